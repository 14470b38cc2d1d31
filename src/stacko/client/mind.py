"""Asks a bot for its choices, as the arena does."""

from collections.abc import Callable, Hashable
from math import inf
from random import Random

from stacko.arena.loading import can_choose, check_name, load, maker
from stacko.arena.players import ForfeitError, LocalPlayer, decide
from stacko.bots import Bot, check_seconds
from stacko.bots.bot import Weighed
from stacko.errors import StackoError
from stacko.protocol.observation import Sight
from stacko.rules import SetupError
from stacko.rules.errors import quote


class BotError(StackoError):
    """The bot raised an error, which is this one's `__cause__`, or chose an illegal move."""

    position = ""
    traceback: str | None = None


class Mind:
    def __init__(self, bot: str | Bot | type[Bot], seconds: float, seed: int | None) -> None:
        check_seconds(seconds)
        self._player = LocalPlayer(_maker_of(bot, seconds), inf)
        self._chance = Random(seed)
        self._game: Hashable = None

    def think(self, game: Hashable, sight: Sight, physics: bool) -> Weighed:
        """Each new `game` gets a new bot."""
        try:
            if game != self._game:
                self._game = game
                self._player.start_game(self._chance.getrandbits(32))
            if physics:
                self._player.remember(sight.remembered)
            return decide(self._player, sight.game, ranked=physics)
        except ForfeitError as forfeit:
            error = BotError("bot_failed", f"the bot {forfeit}")
            error.position, error.traceback = str(sight.game), forfeit.traceback
            raise error from forfeit.__cause__


def _maker_of(bot: str | Bot | type[Bot], seconds: float) -> Callable[[int], Bot]:
    if isinstance(bot, str):
        check_name(bot)
        try:
            return load(bot, seconds)
        except SetupError as error:
            # In the arena only the bot itself can raise this. Here it is Ctrl-C.
            if isinstance(error.__cause__, KeyboardInterrupt):
                raise error.__cause__ from None
            raise
    if not can_choose(bot):
        raise SetupError("bad_bot", f"{quote(bot)} has no method choose(game)")
    return maker(bot, seconds) if isinstance(bot, type) else lambda _: bot
