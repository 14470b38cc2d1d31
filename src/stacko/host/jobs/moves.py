"""What a bot would play, and what a player should."""

from stacko import bots
from stacko.bots.bot import Feels, Weighed
from stacko.bots.veteran import VeteranBot
from stacko.rules import Game, Move

_BOT_SECONDS = 0.5


def choices(strategy: str, seed: int, game: Game, felt: Feels | None = None) -> Weighed:
    bot = bots.make(strategy, seed=seed, seconds=_BOT_SECONDS)
    if felt and isinstance(bot, VeteranBot):
        bot.remember(felt)
    return bots.weigh(bot, game)


def advice(game: Game, felt: Feels | None, cooperative: bool) -> Move:
    """`felt` is None with steady hands."""
    return bots.hint(game, felt, _BOT_SECONDS, cooperative=cooperative)
