"""Referees and users' bots, each in a process of its own, where it can always be stopped."""
