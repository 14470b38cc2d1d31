"""Reads a trial's tower, which is drawn as text with its top level first."""

import re
from dataclasses import dataclass

from stacko.geometry import HEIGHT, UNEVENNESS
from stacko.rules.errors import quote
from stacko.table.layout import Build

GOLD, SLEEPER, THIN, THICK = "*", "z", "~", "!"
MOST_SHIFT = 12
"""In mm, from one level to the next."""

_SLOT = re.compile(r"(-|W|[RYGB][1-4DRS])([~!]?[*z]?)")
_SHIFT = re.compile(r"([xz])([+-][0-9]{1,3})")


@dataclass(frozen=True, slots=True)
class Drawing:
    levels: str
    """As a position has them."""
    marks: tuple[str, ...]
    """By block number."""
    build: Build

    def marked(self, mark: str) -> tuple[int, ...]:
        return tuple(block for block, marks in enumerate(self.marks) if mark in marks)


def read_drawing(text: str) -> Drawing:
    """Raises `ValueError` with the level and the cause."""
    levels, marks, shifts = list[str](), list[str](), list[tuple[float, float]]()
    x = z = 0.0
    for number, row in enumerate(reversed(text.strip().splitlines()), 1):
        try:
            slots, shift = _slots(row.split()[:3]), _shift(row.split()[3:])
        except ValueError as error:
            raise ValueError(f"level {number}: {error}") from None
        levels.append(",".join(block for block, _ in slots))
        marks += [mark for block, mark in slots if block != "-"]
        x, z = x + shift["x"], z + shift["z"]
        shifts.append((x, z))
    build = Build(tuple(map(_thickness, marks)), tuple(shifts))
    return Drawing("/".join(levels), tuple(marks), build)


def _slots(words: list[str]) -> list[tuple[str, str]]:
    if len(words) < 3:
        raise ValueError(f"a level has three slots, and this has {len(words)}")
    slots = []
    for word in words:
        if not (slot := _SLOT.fullmatch(word)):
            raise ValueError(f"{quote(word)} is not a block like R1 or W, then ~ or !, then * or z")
        if slot[1] == "-" and slot[2]:
            raise ValueError("an empty slot cannot be marked")
        slots.append((slot[1], slot[2]))
    return slots


def _shift(words: list[str]) -> dict[str, float]:
    shift = {"x": 0.0, "z": 0.0}
    for word in words:
        if not (given := _SHIFT.fullmatch(word)):
            raise ValueError(f"only a shift like x+4 can follow the three slots, not {quote(word)}")
        if abs(int(given[2])) > MOST_SHIFT:
            raise ValueError(f"a level is shifted by at most {MOST_SHIFT} mm, not {quote(word)}")
        shift[given[1]] = int(given[2]) / 10
    return shift


def _thickness(marks: str) -> float:
    """A thin block is thin enough to be loose under a light load too."""
    return HEIGHT - UNEVENNESS * (3 if THIN in marks else 0 if THICK in marks else 1.5)
