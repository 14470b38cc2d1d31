"""What a bot can know of the tower besides the position."""

from dataclasses import dataclass

from stacko.bots.bot import Feels
from stacko.rules import Game


@dataclass(frozen=True, slots=True)
class Senses:
    felt: Feels
    """What anyone's test has shown of each block, by its take, until its level changes."""
    lean: tuple[float, float]
    """The worst overhang of the odd levels, and of the even ones, each from -1 to 1."""
    overhangs: tuple[float, ...]
    """For each level, how far towards slot c the weight above lies. At 1 it is over the edge."""
    physics: bool = True


def steady_senses(game: Game) -> Senses:
    """So that a bot which is written for physics also plays without."""
    return Senses(all_loose(game), (0.0, 0.0), (0.0,) * len(game.levels), physics=False)


def all_loose(game: Game) -> Feels:
    return {move: "loose" for move in game.legal_moves if move.kind == "take"}
