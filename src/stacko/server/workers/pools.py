"""Pools of threads and of processes, behind one way of running a job."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread
from time import monotonic
from typing import Any, Protocol, TypeVar, TypeVarTuple

from stacko.errors import RefusedError
from stacko.server.workers.process import WorkerProcess

T = TypeVar("T")
A = TypeVarTuple("A")


class Pool(Protocol):
    async def run(self, job: Callable[[*A], T], *arguments: *A) -> T: ...

    def close(self) -> None: ...


class ThreadPool:
    """For a thousand short jobs a second, where the standard executor's futures cost too much."""

    def __init__(self, size: int, note: Callable[[float], None]) -> None:
        """`note` is told when each finished job was asked for."""
        self._note = note
        self._jobs: SimpleQueue[tuple[asyncio.Future[Any], Callable[[], object]] | None]
        self._jobs = SimpleQueue()
        self._threads = [
            Thread(target=self._work, name="physics", daemon=True) for _ in range(size)
        ]
        for thread in self._threads:
            thread.start()

    async def run(self, job: Callable[[*A], T], *arguments: *A) -> T:
        asked = monotonic()
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put((answer, partial(job, *arguments)))
        result = await answer
        self._note(asked)
        return result

    def close(self) -> None:
        for _ in self._threads:
            self._jobs.put(None)
        for thread in self._threads:
            thread.join()

    def _work(self) -> None:
        while item := self._jobs.get():
            _answer(*item)
            # Or an idle thread would keep its last table alive.
            del item


def _answer(answer: "asyncio.Future[Any]", job: Callable[[], object]) -> None:
    try:
        settle = partial(answer.set_result, job())
    except BaseException as error:
        settle = partial(answer.set_exception, error)
    # The caller, and even its loop, may have gone.
    with suppress(RuntimeError):
        answer.get_loop().call_soon_threadsafe(lambda: answer.done() or settle())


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
