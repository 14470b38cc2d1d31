"""The best move in a position."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from stacko.bots.bot import Feels, candidates
from stacko.bots.expert import first_moves, think
from stacko.bots.search.budget import Budget
from stacko.bots.search.hazards import Hazards
from stacko.bots.search.state import SearchSpace
from stacko.bots.search.together import longest_lasting
from stacko.bots.veteran import VeteranBot
from stacko.rules import Game, Move


@dataclass(frozen=True, slots=True)
class Analysis:
    best: Move
    result: Literal["win", "loss"] | None
    """For the player to move, in a game of two, if it was proved."""


def analyse(game: Game, seconds: float = 1.0) -> Analysis:
    """Search with steady hands for about `seconds`, or until the result is proved."""
    fallback = candidates(game)[0]
    found = think(game, Budget.of(seconds), Random(0), 0.8 if game.players == 2 else 0.4)
    worths = first_moves(found.worths)
    best = max(worths, key=worths.__getitem__, default=fallback)
    if game.players != 2 or found.survives is None:
        return Analysis(best, None)
    return Analysis(best, "win" if found.survives else "loss")


def hint(
    game: Game, felt: Feels | None = None, seconds: float = 0.5, *, cooperative: bool = False
) -> Move:
    """`felt` is None with steady hands. A `cooperative` hint keeps the tower going longest."""
    if cooperative and game.safe_moves:
        space = SearchSpace(game)
        hazards = None if felt is None else Hazards(space, felt)
        return longest_lasting(space, hazards, Budget.of(seconds))[0]
    if felt is None:
        return analyse(game, seconds).best
    bot = VeteranBot(0, seconds)
    bot.remember(felt)
    return bot.choose(game)
