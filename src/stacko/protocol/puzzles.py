"""Puzzles and the daily, as the page is shown them."""

from typing import Literal

from msgspec import Struct

from stacko.protocol.observation import Layout
from stacko.protocol.views import DemandView, ParsedMove


class Board(Struct, frozen=True):
    """A position with steady hands. Its fields are those of a table's game."""

    position: str
    blocks: tuple[str, ...]
    layout: Layout
    held: int | None
    asked: DemandView
    demand_dropped: bool
    matches: tuple[int, ...]
    fatal: tuple[int, ...]
    mine: bool
    """The solver is to move, or has knocked the tower over."""
    fallen: bool


class PuzzleEntry(Struct, frozen=True):
    grade: int
    themes: tuple[str, ...]
    takes: int


class PuzzleList(Struct, frozen=True):
    path: tuple[PuzzleEntry, ...]
    small: tuple[PuzzleEntry, ...]
    """They come before the path, and are named "s1", "s2" and so on."""


class PuzzleView(PuzzleEntry, frozen=True):
    board: Board
    first: int
    """The block of the winning take."""


class PuzzleStep(Struct, frozen=True):
    move: str
    parsed: ParsedMove
    block: str | None
    mine: bool
    board: Board
    """After the move."""


class PuzzleAnswer(Struct, frozen=True):
    kind: Literal["on", "solved", "wrong", "slow"]
    steps: tuple[PuzzleStep, ...]
    """The move that was tried, and all that follows from it."""
    left: int
    star: bool = False
    """The player has this puzzle's star."""


class DailyPar(Struct, frozen=True):
    """The blocks that each medal takes. Silver is par."""

    par: int = 30
    bronze: int = 20
    gold: int = 40
