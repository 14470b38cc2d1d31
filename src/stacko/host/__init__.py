"""Runs tables, with no socket, thread, process or disk. `ports` lists what it needs."""
