"""Pools of threads and of processes, behind one way of running a job."""

import asyncio
import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from time import monotonic
from typing import Protocol, TypeVar, TypeVarTuple

import psutil

from stacko.errors import RefusedError

T = TypeVar("T")
A = TypeVarTuple("A")

_IDLE_SECONDS = 300
_PR_SET_PDEATHSIG = 1


class Pool(Protocol):
    async def run(self, job: Callable[[*A], T], *arguments: *A) -> T: ...

    def close(self) -> None: ...


class ThreadPool:
    def __init__(self, size: int, note: Callable[[float], None]) -> None:
        """`note` is told when each finished job was asked for."""
        self._threads, self._note = ThreadPoolExecutor(size, "physics"), note

    async def run(self, job: Callable[[*A], T], *arguments: *A) -> T:
        asked = monotonic()
        result = await asyncio.wrap_future(self._threads.submit(job, *arguments))
        self._note(asked)
        return result

    def close(self) -> None:
        self._threads.shutdown()


class ProcessPool:
    """Each job has a process to itself, so stopping it, or its death, harms no other job.

    A job that waits `patience` seconds for a process, or runs for `deadline`, is refused as
    `server_busy`. One whose caller has gone never starts. If it has started it is stopped only
    with `interrupt`, since a new process costs more than a short job.
    """

    def __init__(
        self, size: int, patience: float, deadline: float, interrupt: bool = False
    ) -> None:
        self._patience, self._deadline, self._interrupt = patience, deadline, interrupt
        self._all = [_Process() for _ in range(size)]
        self._free = list(self._all)
        self._turns = asyncio.Semaphore(size)
        self._running: set[asyncio.Task[object]] = set()

    async def run(self, job: Callable[[*A], T], *arguments: *A) -> T:
        try:
            async with asyncio.timeout(self._patience):
                await self._turns.acquire()
        except TimeoutError:
            raise RefusedError("server_busy", "the server is busy: try again soon") from None
        process = self._free.pop()
        task = asyncio.create_task(process.run(self._deadline, job, *arguments))
        self._running.add(task)
        task.add_done_callback(lambda _: self._finish(task, process))
        return await (task if self._interrupt else asyncio.shield(task))

    def close(self) -> None:
        for process in self._all:
            process.close()

    def _finish(self, task: "asyncio.Task[object]", process: "_Process") -> None:
        self._running.discard(task)
        self._free.append(process)
        self._turns.release()
        if not task.cancelled():
            # Marks it as seen, in case the caller has gone.
            task.exception()


class _Process:
    def __init__(self) -> None:
        self._executor: ProcessPoolExecutor | None = None
        self._children: set[multiprocessing.process.BaseProcess] = set()
        self._idle: asyncio.TimerHandle | None = None
        self._closed = False

    async def run(self, deadline: float, job: Callable[[*A], T], *arguments: *A) -> T:
        if self._idle:
            self._idle.cancel()
        try:
            async with asyncio.timeout(deadline):
                try:
                    return await self._submit(job, *arguments)
                except BrokenProcessPool:
                    # It may have died while it was idle, through no fault of this job.
                    self._kill()
                    return await self._submit(job, *arguments)
        except (TimeoutError, BrokenProcessPool, OSError) as error:
            self._kill()
            cause = "took too long" if isinstance(error, TimeoutError) else "failed"
            raise RefusedError("server_busy", f"the server's work on this {cause}") from error
        except asyncio.CancelledError:
            self._kill()
            raise
        finally:
            self._idle = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._kill)

    def close(self) -> None:
        self._closed = True
        self._kill()

    def _submit(self, job: Callable[[*A], T], *arguments: *A) -> "asyncio.Future[T]":
        if self._closed:
            raise BrokenProcessPool
        if self._executor:
            return asyncio.wrap_future(self._executor.submit(job, *arguments))
        # Before Python 3.14 an executor cannot kill its process, or say which it is.
        others = set(multiprocessing.active_children())
        self._executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare)
        future = self._executor.submit(job, *arguments)
        self._children = set(multiprocessing.active_children()) - others
        for child in self._children:
            _lower_priority(child.pid)
        return asyncio.wrap_future(future)

    def _kill(self) -> None:
        for child in self._children:
            child.kill()
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
        self._executor, self._children = None, set()


def _lower_priority(pid: int | None) -> None:
    """Moving towers come first. It is done from outside, so that it covers the imports too."""
    with suppress(psutil.Error):
        psutil.Process(pid).nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        # The thread below needs the GIL, which a job may hold. The kernel does not.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    threading.Thread(target=_exit_with_the_server, daemon=True).start()


def _exit_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
