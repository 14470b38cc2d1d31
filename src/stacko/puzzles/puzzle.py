"""What a puzzle is, and how a list of them is written."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass

from stacko.rules import Game, Move

THEMES = ("count", "skip", "draw-two", "wild", "dry")
"""The ideas, in the order in which the path teaches them."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: str
    solution: tuple[str, ...]
    """Both players' moves, from the winning take until the opponent has no safe match."""
    grade: int
    """From 1 to 5."""
    themes: tuple[str, ...]
    """From `THEMES`, the most advanced first."""
    takes: int
    """The player's own takes against the best defence."""


def steps(game: Game, moves: Iterable[Move | str]) -> Iterator[tuple[Game, Move]]:
    """Each move, with the position in which it is played."""
    for move in moves:
        yield game, move if isinstance(move, Move) else Move.parse(move)
        game = game.play(move)


def to_json(puzzles: Iterable[Puzzle]) -> str:
    """A list of objects, one on each line."""
    return "[\n" + ",\n".join(json.dumps(asdict(puzzle)) for puzzle in puzzles) + "\n]"
