"""One process that does one job at a time, and can be killed at any moment."""

import asyncio
import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, Protocol, TypeVar, TypeVarTuple

import psutil

from stacko.errors import RefusedError

T = TypeVar("T")
A = TypeVarTuple("A")

_IDLE_SECONDS = 300
_PR_SET_PDEATHSIG = 1


class _Pipe(Protocol):
    """Its class differs between systems."""

    def send(self, obj: Any) -> None: ...

    def recv(self) -> Any: ...

    def close(self) -> None: ...


class WorkerProcess:
    """It starts at its first job, and ends when it has long had none."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, _Pipe] | None = None
        self._thread = ThreadPoolExecutor(1, "worker")
        """Waits on the pipe. The process's death ends any wait, since only it has the other end."""
        self._idle: asyncio.TimerHandle | None = None
        self._closed = False

    async def run(self, deadline: float, job: Callable[[*A], T], *arguments: *A) -> T:
        if self._idle:
            self._idle.cancel()
        try:
            async with asyncio.timeout(deadline):
                try:
                    succeeded, result = await self._ask((job, arguments))
                except (EOFError, OSError):
                    # It may have died while it was idle, through no fault of this job.
                    self._kill()
                    succeeded, result = await self._ask((job, arguments))
        except (EOFError, OSError) as error:
            self._kill()
            cause = "took too long" if isinstance(error, TimeoutError) else "failed"
            raise RefusedError("server_busy", f"the server's work on this {cause}") from error
        except asyncio.CancelledError:
            self._kill()
            raise
        self._idle = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._kill)
        if not succeeded:
            raise result
        answer: T = result
        return answer

    def close(self) -> None:
        self._closed = True
        self._kill()
        self._thread.shutdown()

    async def _ask(self, request: object) -> Any:
        if self._closed:
            raise EOFError
        _, pipe = self._running = self._running or _start()

        def exchange() -> Any:
            pipe.send(request)
            return pipe.recv()

        return await asyncio.wrap_future(self._thread.submit(exchange))

    def _kill(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            process.kill()
            # After whatever the thread is doing with them.
            self._thread.submit(pipe.close)
            self._thread.submit(process.join)


def _start() -> tuple[BaseProcess, _Pipe]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    with theirs:
        process = context.Process(target=_work, args=(theirs,), daemon=True)
        process.start()
    # Moving towers come first. It is done from outside, so that it covers the imports too.
    with suppress(psutil.Error):
        psutil.Process(process.pid).nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))
    return process, ours


def _work(pipe: _Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        # The thread below needs the GIL, which a job may hold. The kernel does not.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    threading.Thread(target=_exit_with_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(*pipe.recv()))


def _outcome(job: Callable[..., object], arguments: tuple[object, ...]) -> tuple[bool, object]:
    try:
        return True, job(*arguments)
    except Exception as error:
        return False, error


def _exit_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
