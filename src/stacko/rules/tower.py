"""The tower as bytes, three to a level and bottom first, and what holds it up.

It comes in three parts: the *reachable* levels, the *cap* (the highest complete level) and the
*top* (the level being filled, which may be empty and is never full).
"""

from itertools import compress, product

from stacko.rules.blocks import EMPTY
from stacko.rules.moves import STACKS

EMPTY_LEVEL = bytes(3)
IS_EMPTY = bytes([1]).ljust(256, b"\0")
"""A table for `bytes.translate` that marks the empty slots."""
STACKS_INTO = {bytes(free): tuple(compress(STACKS, free)) for free in product((0, 1), repeat=3)}


def split(slots: bytes) -> tuple[bytes, bytes, bytes]:
    """The reachable levels, the cap and the top of a tower of whole levels."""
    if EMPTY not in slots[-3:]:
        slots += EMPTY_LEVEL
    return slots[:-6], slots[-6:-3], slots[-3:]


def can_spare(slots: bytes, place: int) -> bool:
    """Steady hands: without this block, does its level keep its centre or both of its sides?"""
    slot = place % 3
    if slot == 1:
        return slots[place - 1] != EMPTY and slots[place + 1] != EMPTY
    return slots[place - slot + 1] != EMPTY


def is_last_of_level(slots: bytes, place: int) -> bool:
    start = place - place % 3
    return slots.count(EMPTY, start, start + 3) == 2
