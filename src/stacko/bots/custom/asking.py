"""Asks a bot for its choices, and trusts nothing that it says."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import signature
from math import inf
from time import monotonic
from typing import Any, NamedTuple

from stacko.bots.bot import Bot, Weighed, led_by
from stacko.bots.custom.senses import Senses, steady_senses
from stacko.bots.custom.tracebacks import describe, trace
from stacko.bots.veteran import VeteranBot
from stacko.errors import StackoError
from stacko.rules import Game, Move, RulesError
from stacko.rules.errors import quote

Answer = list[tuple[str, float | None]]
"""Moves, best first. A bot that was asked to weigh them and cannot gives one with no worth."""

_TEST = "test "


class Decision(NamedTuple):
    choices: Weighed
    test: bool = False
    """The first choice is only to be tested, and the bot is then asked again."""

    @property
    def move(self) -> Move:
        return self.choices[0][0]


class BotError(StackoError):
    """The bot raised an error, which is this one's `__cause__`, or chose an illegal move."""

    position = ""
    traceback: str | None = None


class ForfeitError(Exception):
    """The bot has misbehaved, in the way that the message says."""

    def __init__(self, reason: str, traceback: str | None = None) -> None:
        super().__init__(reason)
        self.traceback = traceback


class LocalPlayer:
    """Calls the bot directly, so it can time a move but cannot cut one short."""

    def __init__(self, make: Callable[[int], Bot], limit: float = inf) -> None:
        self._make = make
        self._limit = limit

    def start_game(self, seed: int) -> None:
        with self._guarded():
            self._bot = self._make(seed)
            self._sensing = {name for name in ("choose", "weigh") if _has_senses(self._bot, name)}

    def choose(self, game: Game, senses: Senses | None) -> Answer:
        """`senses` is None with steady hands, where only the first choice counts."""
        with self._guarded():
            if senses is None or not hasattr(self._bot, "weigh"):
                return [(str(self._ask("choose", game, senses)), None if senses else 1.0)]
            if isinstance(self._bot, VeteranBot):
                self._bot.remember(senses.felt)
            weighed = self._ask("weigh", game, senses)
            return [(str(move), float(worth)) for move, worth in weighed]

    def _ask(self, method: str, game: Game, senses: Senses | None) -> Any:
        offered = {"senses": senses or steady_senses(game)} if method in self._sensing else {}
        return getattr(self._bot, method)(game, **offered)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        started = monotonic()
        try:
            yield
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise ForfeitError(f"raised {describe(error)}", trace(error)) from error
        if monotonic() - started > self._limit:
            raise overran(self._limit)


def _has_senses(bot: Bot, method: str) -> bool:
    try:
        return "senses" in signature(getattr(bot, method)).parameters
    except (AttributeError, TypeError, ValueError):
        # It has no such method, or a compiled one with no signature.
        return False


@contextmanager
def forfeit_as_error(game: Game) -> Iterator[None]:
    """Outside the arena, a bot that misbehaves stops the program that has seated it."""
    try:
        yield
    except ForfeitError as forfeit:
        error = BotError("bot_failed", f"the bot {forfeit}")
        error.position, error.traceback = str(game), forfeit.traceback
        raise error from forfeit.__cause__


def overran(limit: float) -> ForfeitError:
    return ForfeitError(f"overran its time of {limit:g} s for a move")


def checked(answer: Answer, game: Game, senses: Senses | None) -> Decision:
    """A hand may fall back on a later choice, so each of them has to be legal."""
    if not answer:
        raise ForfeitError("weighed no moves")
    first, first_worth = answer[0]
    if first.startswith(_TEST):
        return Decision([(_to_test(first, game, senses or steady_senses(game)), 1.0)], test=True)
    choices = [(_legal(text, game), worth or 0.0) for text, worth in answer]
    return Decision(led_by(choices[0][0], game) if first_worth is None else choices)


def _legal(text: str, game: Game, prefix: str = "") -> Move:
    try:
        game.check(move := Move.parse(text.removeprefix(prefix)))
    except RulesError as error:
        raise ForfeitError(f"played {quote(text)}, which is illegal: {error}") from None
    return move


def _to_test(text: str, game: Game, senses: Senses) -> Move:
    move = _legal(text, game, _TEST)
    if move.kind != "take":
        raise ForfeitError(f"played {quote(text)}, but only a take can be tested")
    # Or a bot could test for ever.
    if move in senses.felt:
        raise ForfeitError(f"played {quote(text)}, but that block is already in senses.felt")
    return move
