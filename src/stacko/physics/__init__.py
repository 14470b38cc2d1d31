"""Blocks as rigid bodies, a hand to move them, and the watch for rest and fall.

It knows bodies by number, and nothing of colours or turns.
"""
