"""Plays games one at a time in a process of its own, which it replaces if a bot hangs or crashes.

Only another process can be stopped whatever a bot is doing. It is a plain subprocess because
Dask's workers may not use `multiprocessing`.
"""

import os
import signal
import sys
from contextlib import suppress
from math import inf
from subprocess import PIPE, Popen
from threading import Event, Lock, Thread

from msgspec import json

from stacko.arena.match import Match, Result
from stacko.arena.reports import GameFinished, Report, SetupFailed, Thinking, overran
from stacko.rules import SetupError

_TICK = 0.05
_GRACE = 0.25
"""The referee times each move exactly. The supervisor acts when one is this late."""

_decode = json.Decoder(Report).decode


class Supervisor:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._process: Popen[bytes] | None = None
        self._clock = 0.0
        self._deadline = inf
        self._overdue = False
        self._closed = Event()
        self._lock = Lock()
        Thread(target=self._watch_the_clock, daemon=True).start()

    def play(self, number: int) -> Result:
        process = self._running()
        assert process.stdin and process.stdout
        with suppress(OSError):
            process.stdin.write(json.encode((self._match, number)) + b"\n")
            process.stdin.flush()
        thinking = None
        for line in process.stdout:
            report = _decode(line)
            thinking = report if isinstance(report, Thinking) else None
            self._deadline = self._clock + self._match.move_limit + _GRACE if thinking else inf
            if isinstance(report, GameFinished):
                return report.result
            if isinstance(report, SetupFailed):
                raise SetupError(report.code, report.message)
        self._deadline, status = inf, process.wait()
        if thinking is None:
            raise SetupError(
                "process_ended", f"the process playing game {number} ended with status {status}"
            )
        crashed = f"ended its process with status {status}"
        return thinking.forfeited(overran(self._match.move_limit) if self._overdue else crashed)

    def stop(self) -> None:
        """End the game in progress and refuse any more. Safe to call from another thread."""
        with self._lock:
            self._closed.set()
            self._kill()

    def close(self) -> None:
        self.stop()
        self._release()

    def _running(self) -> Popen[bytes]:
        with self._lock:
            if self._closed.is_set():
                raise SetupError("stopped", "the match has been stopped")
            if self._process is None or self._overdue or self._process.poll() is not None:
                self._release()
                self._overdue = False
                self._process = Popen(
                    [sys.executable, "-P", "-m", "stacko.arena.worker"],
                    stdin=PIPE,
                    stdout=PIPE,
                    # A fixed hash seed, or a bot that walks a set would differ between processes.
                    env=os.environ
                    | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "0"},
                    start_new_session=True,
                )
            return self._process

    def _watch_the_clock(self) -> None:
        while not self._closed.wait(_TICK):
            # Counted in ticks, so that time spent suspended (Ctrl-Z) is held against nobody.
            self._clock += _TICK
            with self._lock:
                if self._clock > self._deadline:
                    self._overdue = True
                    self._kill()

    def _kill(self) -> None:
        if self._process is None or self._process.returncode is not None:
            return
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                # The whole group, for anything that the bot has started.
                os.killpg(self._process.pid, signal.SIGKILL)

    def _release(self) -> None:
        if self._process:
            # Leaving the block closes the pipes and waits for the process.
            with suppress(OSError), self._process:
                pass
            self._process = None
