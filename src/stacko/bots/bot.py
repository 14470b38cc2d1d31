"""What a bot is, and how to ask any bot for more than its first choice."""

from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING, Protocol

from stacko.rules import Game, IllegalMoveError, Move

if TYPE_CHECKING:  # The bots load no other library.
    from stacko.protocol.events import Feel

Weighed = list[tuple[Move, float]]
Feels = Mapping[Move, "Feel"]
"""What tests have shown, by the take that would move each block."""


class Bot(Protocol):
    def choose(self, game: Game) -> Move:
        """One of `game.legal_moves`: a take, a stack or a colour, whichever is due."""


def weigh(bot: Bot, game: Game) -> Weighed:
    """The moves that the bot would consider, best first, each with its worth from 0 to 1.

    Unsafe takes are left out unless every take is unsafe, or the bot has chosen one. A bot that can
    only `choose` gives its choice, safe or not, full worth and the other safe moves none.
    """
    if game.outcome:
        return []
    if own := getattr(bot, "weigh", None):
        return list(own(game))
    choice = bot.choose(game)
    choice = choice if isinstance(choice, Move) else Move.parse(choice)
    game.check(choice)
    return led_by(choice, game)


def led_by(choice: Move, game: Game) -> Weighed:
    return [(choice, 1.0), *((move, 0.0) for move in candidates(game) if move != choice)]


def candidates(game: Game) -> list[Move]:
    """The safe moves or, for a player who has none, the fatal ones."""
    if game.outcome:
        raise IllegalMoveError("game_over", "the tower has fallen, so there is no move to choose")
    return list(game.safe_moves or game.legal_moves)


class Weigher:
    """A bot that ranks its moves and plays the first."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = Random(seed).getrandbits(64)

    def weigh(self, game: Game) -> Weighed:
        raise NotImplementedError

    def choose(self, game: Game) -> Move:
        return self.weigh(game)[0][0]

    def _chance(self, game: Game) -> Random:
        # Drawn from the position, so that a copy of the bot in another process plays the same.
        return Random(f"{self._seed} {game}")

    def _ranked(self, game: Game, worths: dict[Move, float]) -> Weighed:
        """Best first, with ties settled by lot."""
        draw = self._chance(game).random
        return sorted(worths.items(), key=lambda weighed: (-weighed[1], draw()))
