"""The puzzles that come with the package."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from importlib.resources import files

from msgspec import json

from stacko.puzzles.puzzle import Puzzle

_A_MONDAY = date(2024, 1, 1)


def small() -> Sequence[Puzzle]:
    """Low towers of number blocks, easy to hard. They come before the path."""
    return _read("small.json")


def path() -> Sequence[Puzzle]:
    """A chapter for each of `THEMES` in turn, easy to hard. `themes[0]` names the chapter."""
    return _read("path.json")


def of_day(day: date) -> Puzzle:
    """The puzzle of a date, which no release may change. Monday's is the week's easiest."""
    days = _read("days.json")
    return days[(day.toordinal() - _A_MONDAY.toordinal()) % len(days)]


@cache
def _read(name: str) -> tuple[Puzzle, ...]:
    data = (files("stacko.puzzles") / "data" / name).read_bytes()
    return json.decode(data, type=tuple[Puzzle, ...])
