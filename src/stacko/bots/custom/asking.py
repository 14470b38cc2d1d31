"""Asks a bot for its choices, and trusts nothing that it says."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic

from stacko.bots.bot import Bot, Feels, Weighed, led_by
from stacko.bots.custom.tracebacks import describe, trace
from stacko.bots.veteran import VeteranBot
from stacko.rules import Game, Move, RulesError
from stacko.rules.errors import quote

Answer = list[tuple[str, float | None]]
"""Moves, best first. A bot that was asked to weigh them and cannot gives one with no worth."""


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

    def choose(self, game: Game, felt: Feels | None) -> Answer:
        """`felt` is None with steady hands, where only the first choice counts."""
        with self._guarded():
            if felt is None or not hasattr(self._bot, "weigh"):
                return [(str(self._bot.choose(game)), 1.0 if felt is None else None)]
            if isinstance(self._bot, VeteranBot):
                self._bot.remember(felt)
            return [(str(move), float(worth)) for move, worth in self._bot.weigh(game)]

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


def overran(limit: float) -> ForfeitError:
    return ForfeitError(f"overran its time of {limit:g} s for a move")


def checked(answer: Answer, game: Game) -> Weighed:
    """A hand may fall back on a later choice, so each of them has to be legal."""
    if not answer:
        raise ForfeitError("weighed no moves")
    choices = []
    for text, worth in answer:
        try:
            game.check(move := Move.parse(text))
        except RulesError as error:
            raise ForfeitError(f"played {quote(text)}, which is illegal: {error}") from None
        choices.append((move, worth or 0.0))
    return led_by(choices[0][0], game) if answer[0][1] is None else choices
