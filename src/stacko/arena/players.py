"""A bot as the referee sees it, and the way to ask one that is in the same process."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple, Protocol, TypeVar

from stacko.arena.tracebacks import describe, trace
from stacko.bots.bot import Bot, Feels, Weighed, led_by, weigh
from stacko.bots.veteran import VeteranBot
from stacko.rules import Game, Move, RulesError
from stacko.rules.errors import quote

T = TypeVar("T")


class ForfeitError(Exception):
    """The bot loses the game, for the reason in the message."""

    def __init__(self, reason: str, traceback: str | None = None) -> None:
        super().__init__(reason)
        self.traceback = traceback


class Choice(NamedTuple):
    move: Move
    shown: str
    """As the bot gave it, for a message."""
    worth: float | None
    """None from a bot that was not asked to weigh its moves, or cannot."""


class Contestant(Protocol):
    """During a game, each method raises `ForfeitError` if the bot has misbehaved."""

    def load(self) -> None:
        """Import the bot if that has not been done, or raise `SetupError`."""

    def start_game(self, seed: int) -> None: ...

    def remember(self, felt: Feels) -> None:
        """Before each choice at a table with physics."""

    def choose(self, game: Game, ranked: bool) -> list[Choice]:
        """Best first, and not yet known to be legal."""

    def check_alive(self) -> None: ...

    def close(self) -> None: ...


class LocalPlayer:
    """Calls the bot directly, so it can time a move but cannot cut one short."""

    def __init__(self, make: Callable[[int], Bot], limit: float) -> None:
        self._make = make
        self._limit = limit
        self._bot: Bot

    def load(self) -> None:
        """It was given a bot that is already imported."""

    def start_game(self, seed: int) -> None:
        self._bot = self._timed(lambda: self._make(seed))

    def remember(self, felt: Feels) -> None:
        if isinstance(self._bot, VeteranBot):
            self._bot.remember(felt)

    def choose(self, game: Game, ranked: bool) -> list[Choice]:
        def ask() -> list[Choice]:
            if ranked and hasattr(self._bot, "weigh"):
                return [_choice(move, float(worth)) for move, worth in weigh(self._bot, game)]
            return [_choice(self._bot.choose(game), None)]

        return self._timed(ask)

    def check_alive(self) -> None:
        """It has no process of its own to lose."""

    def close(self) -> None:
        """Nothing is held open."""

    def _timed(self, call: Callable[[], T]) -> T:
        started = monotonic()
        try:
            answer = call()
        except (ForfeitError, KeyboardInterrupt):
            raise
        except BaseException as error:
            raise raised(error) from error
        if monotonic() - started > self._limit:
            raise overran(self._limit)
        return answer


def decide(player: Contestant, game: Game, ranked: bool) -> Weighed:
    """The player's choices, all of them legal."""
    choices = player.choose(game, ranked)
    if not choices:
        raise ForfeitError("weighed no moves")
    # A hand may fall back on a later choice, so each of them has to be legal.
    for choice in choices:
        try:
            game.check(choice.move)
        except RulesError as error:
            raise illegal(choice.shown, error) from None
    if ranked and choices[0].worth is None:
        return led_by(choices[0].move, game)
    return [(choice.move, choice.worth or 0.0) for choice in choices]


def raised(error: BaseException) -> ForfeitError:
    return ForfeitError(f"raised {describe(error)}", trace(error))


def overran(limit: float) -> ForfeitError:
    return ForfeitError(f"overran its time of {limit:g} s for a move")


def illegal(shown: str, error: RulesError) -> ForfeitError:
    return ForfeitError(f"played {shown}, which is illegal: {error}")


def _choice(given: Move | str, worth: float | None) -> Choice:
    if isinstance(given, Move):
        return Choice(given, str(given), worth)
    try:
        return Choice(Move.parse(given), quote(given), worth)
    except RulesError as error:
        raise illegal(quote(given), error) from None
