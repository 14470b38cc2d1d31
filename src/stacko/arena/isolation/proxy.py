"""The referee's end of a bot's process. Only another process can be stopped whatever it does."""

import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen
from threading import Lock, Thread
from time import monotonic

from msgspec import DecodeError, json

from stacko.arena.isolation.messages import BotReply, BotRequest, ChooseMove, LoadBot, StartGame
from stacko.arena.pipes import kill, send, spawn
from stacko.arena.players import Choice, ForfeitError, overran
from stacko.bots.bot import Feels
from stacko.rules import Game, Move, SetupError

_SECONDS_TO_IMPORT = 30.0
_SECONDS_BEFORE_NOTICE = 5.0
_TICK = 0.05
_WATCHDOG = "import os, sys; sys.stdin.read(); os.killpg(int(sys.argv[1]), 9)"
"""Kills a bot if the referee is killed. The bot's own threads may never get the GIL to do so."""

_decode = json.Decoder(BotReply).decode


class IsolatedPlayer:
    """Its process lasts from game to game, and is replaced after it has hung or ended."""

    def __init__(self, name: str, seconds: float, limit: float, import_seed: int) -> None:
        self._load = LoadBot(name, seconds, import_seed)
        self._limit = limit
        self._process: _BotProcess | None = None

    def load(self) -> None:
        if self._process is None:
            try:
                self._import()
            except ForfeitError as error:
                raise SetupError("bad_bot", str(error)) from None

    def start_game(self, seed: int) -> None:
        if self._process is None or self._process.closed:
            # It has loaded before, so a failure now costs it a game and does not end the match.
            self._import()
        self._ask(StartGame(seed))

    def remember(self, felt: Feels) -> None:
        """A user's bot is given the game alone."""

    def choose(self, game: Game, ranked: bool) -> list[Choice]:
        reply = self._ask(ChooseMove(str(game), ranked))
        try:
            return [
                Choice(Move.parse(move), shown, None if worth is None else float(worth))
                for move, shown, worth in reply.choices
            ]
        except ValueError as error:
            raise ForfeitError(f"gave an answer that cannot be read: {error}") from None

    def check_alive(self) -> None:
        assert self._process
        self._process.check_alive()

    def close(self) -> None:
        if self._process:
            self._process.close()

    def _import(self) -> None:
        self._process = process = _BotProcess()
        limit = max(_SECONDS_TO_IMPORT, self._limit)
        name = self._load.name
        process.send(self._load)
        try:
            if (reply := process.receive(_SECONDS_BEFORE_NOTICE)) is None:
                print(f"Waiting up to {limit:g} s for {name} to import.", file=sys.stderr)
                reply = process.receive(limit - _SECONDS_BEFORE_NOTICE)
        except ForfeitError as error:
            raise ForfeitError(f"cannot load {name}: it {error}") from None
        if reply is None:
            late = f"it was still importing after {limit:g} s. A longer --limit gives it more time"
            reply = BotReply(failure=f"cannot load {name}: {late}")
        if reply.failure is not None:
            process.close()
            raise ForfeitError(reply.failure)

    def _ask(self, request: BotRequest) -> BotReply:
        assert self._process
        self._process.send(request)
        if (reply := self._process.receive(self._limit)) is None:
            self._process.close()
            raise overran(self._limit)
        if reply.failure is not None:
            raise ForfeitError(reply.failure, reply.traceback)
        return reply


class _BotProcess:
    def __init__(self) -> None:
        self.closed = False
        self._lock = Lock()
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._process = spawn("stacko.arena.isolation.host")
        self._watchdog: Popen[bytes] | None = None
        if sys.platform != "win32":
            command = [sys.executable, "-I", "-S", "-c", _WATCHDOG, str(self._process.pid)]
            self._watchdog = Popen(command, stdin=PIPE, start_new_session=True)
        # A thread, because Windows cannot wait on a pipe with a time limit.
        Thread(target=self._read, daemon=True).start()

    def send(self, request: BotRequest) -> None:
        send(self._process.stdin, request)

    def receive(self, seconds: float) -> BotReply | None:
        """The next reply, or None if it is late."""
        while seconds > 0:
            started, line = monotonic(), None
            with suppress(Empty):
                line = self._lines.get(timeout=min(seconds, _TICK))
            # Counted in ticks, so that time spent suspended is held against nobody.
            seconds -= min(monotonic() - started, 2 * _TICK)
            if line is None:
                self.check_alive()
            else:
                try:
                    return _decode(line)
                except (DecodeError, ValueError):
                    self.close()
                    raise ForfeitError("gave an answer that cannot be read") from None
        return None

    def check_alive(self) -> None:
        if (status := self._process.poll()) is not None:
            self.close()
            raise ForfeitError(f"ended its process with status {status}")

    def close(self) -> None:
        with self._lock:
            if self.closed:
                return
            self.closed = True
            kill(self._process)
            if self._watchdog:
                with self._watchdog:
                    self._watchdog.kill()
            assert self._process.stdin
            with suppress(OSError):
                self._process.stdin.close()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._lines.put(line)
