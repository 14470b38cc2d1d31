"""The most that a client may send."""

MAX_MESSAGE = 2_000
"""Bytes in one message on a socket."""
MAX_OPTIONS = 16_000
"""Bytes in a new table's options."""
MAX_NAME = 20
"""Characters in a player's name."""
