"""The processes that do the slow jobs. Each does one at a time, so stopping it harms no other."""

import asyncio
import ctypes
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from math import inf
from threading import Thread
from typing import TypeVar, TypeVarTuple

import psutil
from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from stacko.errors import RefusedError

T = TypeVar("T")
A = TypeVarTuple("A")

_SPARE_AFTER = 0.25
"""Seconds of one job, after which another process is made ready for whatever is more urgent."""
_PR_SET_PDEATHSIG = 1


class Processes:
    def __init__(self) -> None:
        self._spare: asyncio.Task[None] | None = None
        self._idle: asyncio.Handle | None = None

    async def run(self, job: Callable[[*A], T], *arguments: *A) -> T:
        later = asyncio.get_running_loop().call_later
        slow = later(_SPARE_AFTER, self._wake_spare)
        try:
            # Twice, since a process may have died through no fault of this job.
            for _ in range(2):
                with suppress(BrokenWorkerProcess, OSError):
                    return await _in_a_process(job, *arguments)
            raise RefusedError("server_busy", "the server's work on this failed")
        finally:
            slow.cancel()
            if self._idle:
                self._idle.cancel()
            # anyio ends idle processes only when it is next used, and then keeps one.
            self._idle = later(to_process.WORKER_MAX_IDLE_TIME + 1, self._wake_spare)

    def _wake_spare(self) -> None:
        async def wake() -> None:
            with suppress(BrokenWorkerProcess, OSError):
                await _in_a_process(_load_jobs)

        if not self._spare or self._spare.done():
            self._spare = asyncio.create_task(wake())


async def _in_a_process(job: Callable[[*A], T], *arguments: *A) -> T:
    # The host's queue does the limiting.
    no_limit = CapacityLimiter(inf)
    return await to_process.run_sync(
        _work, os.getpid(), job, arguments, cancellable=True, limiter=no_limit
    )


def _work(server: int, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
    _prepare(server)
    return job(*arguments)


@cache
def _prepare(server: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Moving towers come first.
    with suppress(psutil.Error):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    else:
        Thread(target=_end_with, args=(server,), daemon=True).start()


def _end_with(server: int) -> None:
    with suppress(psutil.NoSuchProcess):
        psutil.Process(server).wait()
    os._exit(1)


def _load_jobs() -> None:
    import_module("stacko.host.jobs.records")
