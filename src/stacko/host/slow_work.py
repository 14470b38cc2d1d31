"""The one queue for slow jobs. Urgent ones go first, and the same job is done once."""

import asyncio
import pickle
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from hashlib import sha256
from typing import Any, TypeVar, TypeVarTuple

from stacko.errors import RefusedError
from stacko.host.ports import Workers

T = TypeVar("T")
A = TypeVarTuple("A")


class Urgency(IntEnum):
    """Each leaves one slot free for every kind before it, so those need not wait."""

    ENDING = 0
    MOVE = 1
    """A bot's move, a hint, or a try at a puzzle."""
    REPLAY = 2
    REVIEW = 3
    UPLOAD = 4


_SECONDS_WAITING = {Urgency.MOVE: 3}
_SECONDS = 30
"""The most that a job may wait, and the most that it may run."""
_RESULTS_KEPT = {Urgency.ENDING: 16, Urgency.MOVE: 32, Urgency.REPLAY: 4, Urgency.REVIEW: 64}


@dataclass(eq=False)
class _Job:
    urgency: Urgency
    callers: int = 0
    begun: asyncio.Event = field(default_factory=asyncio.Event)
    task: "asyncio.Task[Any]" = field(init=False)


class SlowWork:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._jobs: dict[bytes, _Job] = {}
        self._results: dict[Urgency, dict[bytes, Any]] = {urgency: {} for urgency in Urgency}

    async def run(
        self,
        urgency: Urgency,
        function: Callable[[*A], T],
        *arguments: *A,
        if_new: Callable[[], None] = lambda: None,
    ) -> T:
        """`if_new` is called, and may refuse, if the work has not been asked for already."""
        key = sha256(pickle.dumps((function.__qualname__, arguments))).digest()
        result: T | None = self._results[urgency].get(key)
        if result is not None:
            return result
        if not (job := self._jobs.get(key)):
            if_new()
            job = self._jobs[key] = _Job(urgency)
            job.task = asyncio.create_task(self._do(job, function, *arguments))
            job.task.add_done_callback(lambda _: self._finish(key, job))
            self._begin_next()
        job.callers += 1
        try:
            return await asyncio.shield(job.task)  # type: ignore[no-any-return]
        finally:
            job.callers -= 1
            # Stopping a job costs a worker, which a short one is not worth.
            short = urgency <= Urgency.MOVE and job.begun.is_set()
            if not (job.callers or short) and job.task.cancel():
                del self._jobs[key]

    async def _do(self, job: _Job, function: Callable[[*A], T], *arguments: *A) -> T:
        try:
            async with asyncio.timeout(_SECONDS_WAITING.get(job.urgency, _SECONDS)):
                await job.begun.wait()
            async with asyncio.timeout(_SECONDS):
                return await self._workers.run(function, *arguments)
        except TimeoutError:
            raise RefusedError("server_busy", "the server is busy: try again soon") from None

    def _finish(self, key: bytes, job: _Job) -> None:
        if self._jobs.get(key) is job:
            del self._jobs[key]
        if not (job.task.cancelled() or job.task.exception()):
            results = self._results[job.urgency]
            results[key] = job.task.result()
            if len(results) > _RESULTS_KEPT.get(job.urgency, 0):
                del results[next(iter(results))]
        self._begin_next()

    def _begin_next(self) -> None:
        jobs = sorted(self._jobs.values(), key=lambda job: job.urgency)
        running = Counter(job.urgency for job in jobs if job.begun.is_set())
        for job in jobs:
            if not job.begun.is_set() and self._has_room(job.urgency, running):
                running[job.urgency] += 1
                job.begun.set()

    def _has_room(self, urgency: Urgency, running: Counter[Urgency]) -> bool:
        return all(
            sum(running[each] for each in Urgency if each >= rank)
            < max(1, self._workers.slots - rank)
            for rank in range(urgency + 1)
        )
