"""Pools of threads and of processes, behind one way of running a job."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import Protocol, TypeVar, TypeVarTuple

from stacko.errors import RefusedError
from stacko.server.workers.process import WorkerProcess

T = TypeVar("T")
A = TypeVarTuple("A")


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
        self._all = [WorkerProcess() for _ in range(size)]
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

    def _finish(self, task: "asyncio.Task[object]", process: WorkerProcess) -> None:
        self._running.discard(task)
        self._free.append(process)
        self._turns.release()
        if not task.cancelled():
            # Marks it as seen, in case the caller has gone.
            task.exception()
