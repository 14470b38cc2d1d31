"""A bot in a process that lasts from game to game, and is replaced after it has hung or ended."""

import sys
from threading import Timer
from typing import Any

from stacko.arena.isolation.process import Process
from stacko.arena.isolation.seeding import Seeder
from stacko.bots.custom.asking import Answer, ForfeitError, LocalPlayer, overran
from stacko.bots.custom.loading import load
from stacko.bots.custom.senses import Senses
from stacko.rules import Game, SetupError

_SECONDS_TO_IMPORT = 30.0
_SECONDS_BEFORE_NOTICE = 5.0


class IsolatedPlayer:
    def __init__(self, name: str, seconds: float, limit: float, import_seed: int) -> None:
        """Raises `SetupError` if the bot cannot be imported."""
        self._name, self._seconds, self._limit, self._seed = name, seconds, limit, import_seed
        self._import()

    def start_game(self, seed: int) -> None:
        if self.process.closed:
            try:
                self._import()
            except SetupError as error:
                # It has loaded before, so this costs it a game and does not end the match.
                self.process.close()
                raise ForfeitError(str(error)) from None
        self._call("start_game", seed, returns=None)

    def choose(self, game: Game, senses: Senses | None) -> Answer:
        answer: Answer = self._call("choose", game, senses, returns=Answer)
        return answer

    def _import(self) -> None:
        name, limit = self._name, max(_SECONDS_TO_IMPORT, self._limit)
        notice = f"Waiting up to {limit:g} s for {name} to import.\n"
        timer = Timer(_SECONDS_BEFORE_NOTICE, sys.stderr.write, [notice])
        self.process = Process(_SeededPlayer)
        timer.start()
        try:
            self.process.call("load", name, self._seconds, self._seed, returns=None, seconds=limit)
        except ForfeitError as error:
            raise SetupError("bad_bot", f"cannot load {name}: it {error}") from None
        except TimeoutError:
            late = f"it was still importing after {limit:g} s. A longer --limit gives it more time"
            raise SetupError("bad_bot", f"cannot load {name}: {late}") from None
        finally:
            timer.cancel()

    def _call(self, method: str, *arguments: object, returns: Any) -> Any:
        try:
            return self.process.call(method, *arguments, returns=returns, seconds=self._limit)
        except TimeoutError:
            raise overran(self._limit) from None


class _SeededPlayer(LocalPlayer):
    """The bot's end. The referee keeps the time."""

    def __init__(self) -> None:
        self._seeder = Seeder()

    def load(self, name: str, seconds: float, seed: int) -> None:
        self._seeder.seed(seed)
        super().__init__(load(name, seconds))
        self._seeder.adopt_generators()

    def start_game(self, seed: int) -> None:
        self._seeder.seed(seed)
        super().start_game(seed)
