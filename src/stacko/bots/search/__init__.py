"""Searching ahead with steady hands: a compact state, an exact solver and a tree search."""
