"""An object in a child process. Not by `multiprocessing`, which Dask's workers may not use."""

import json
import os
import pickle
import signal
import sys
from contextlib import suppress
from math import inf
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen
from threading import Lock, Thread
from time import monotonic
from typing import Any

import psutil
from msgspec import Struct, convert

from stacko.bots.custom.asking import ForfeitError
from stacko.rules import SetupError

_TICK = 0.05
_WATCHDOG = "import os, sys; sys.stdin.read(); os.killpg(int(sys.argv[1]), 9)"
"""Kills the child if its parent is killed. Its own threads may never get the GIL to do so."""


class Reply(Struct):
    value: Any = None
    failure: str | None = None
    code: str | None = None
    """If the failure is a `SetupError`."""
    traceback: str | None = None


class Process:
    def __init__(self, served: type) -> None:
        self.closed = False
        self._lock = Lock()
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._child = Popen(
            [sys.executable, "-P", "-m", "stacko.arena.isolation.child"],
            stdin=PIPE,
            stdout=PIPE,
            # A fixed hash seed, or a bot that walks a set would differ between processes.
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "0"},
            start_new_session=True,
        )
        self._started = [self._child]
        self._family = psutil.Process(self._child.pid)
        if sys.platform != "win32":
            command = [sys.executable, "-I", "-S", "-c", _WATCHDOG, str(self._child.pid)]
            self._started.append(Popen(command, stdin=PIPE, start_new_session=True))
        # A thread, because Windows cannot wait on a pipe with a time limit.
        Thread(target=self._read, daemon=True).start()
        self._send(served)

    def call(self, method: str, *arguments: object, returns: Any, seconds: float = inf) -> Any:
        """Raises the method's `SetupError`, or else `TimeoutError` or `ForfeitError`."""
        self._send((method, arguments))
        line = self._receive(seconds)
        try:
            reply = convert(json.loads(line), Reply)
            if reply.failure is None:
                return convert(reply.value, returns)
        except (ValueError, RecursionError):
            self.close()
            raise ForfeitError("gave an answer that cannot be read") from None
        if reply.code:
            raise SetupError(reply.code, reply.failure)
        raise ForfeitError(reply.failure, reply.traceback)

    def check_alive(self) -> None:
        if (status := self._child.poll()) is not None:
            self.close()
            raise ForfeitError(f"ended its process with status {status}")

    def close(self) -> None:
        """End the child and whatever it has started. Safe to call from another thread."""
        with self._lock:
            if self.closed:
                return
            self.closed, doomed = True, [each.pid for each in self._started]
            with suppress(psutil.Error):
                doomed += [each.pid for each in self._family.children(recursive=True)]
            for pid in doomed:
                with suppress(OSError):
                    if sys.platform == "win32":
                        os.kill(pid, signal.SIGTERM)
                    else:
                        os.killpg(pid, signal.SIGKILL)
            for each in self._started:
                each.wait()
                assert each.stdin
                with suppress(OSError):
                    each.stdin.close()

    def _send(self, message: object) -> None:
        assert self._child.stdin
        # `_receive` finds out that the child has gone, or that another thread has closed it.
        with suppress(OSError, ValueError):
            self._child.stdin.write(pickle.dumps(message))
            self._child.stdin.flush()

    def _receive(self, seconds: float) -> bytes:
        while seconds > 0:
            started = monotonic()
            with suppress(Empty):
                return self._lines.get(timeout=min(seconds, _TICK))
            # Counted in ticks, so that time spent suspended is held against nobody.
            seconds -= min(monotonic() - started, 2 * _TICK)
            self.check_alive()
        self.close()
        raise TimeoutError

    def _read(self) -> None:
        assert self._child.stdout
        with self._child.stdout as lines:
            for line in lines:
                self._lines.put(line)
