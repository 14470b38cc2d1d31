"""The threads that step the physics."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread
from time import monotonic
from typing import Any, TypeVar, TypeVarTuple

T = TypeVar("T")
A = TypeVarTuple("A")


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

    async def run(self, job: Callable[[*A], T], *arguments: *A, brief: bool = False) -> T:
        asked, loop = monotonic(), asyncio.get_running_loop()
        if brief:
            # Noted behind all else that is ready, so that a crowded loop shows as lateness.
            loop.call_soon(self._note, asked)
            return job(*arguments)
        answer: asyncio.Future[T] = loop.create_future()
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
