"""Work that holds the GIL for long, done in other processes."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

from stacko import bots
from stacko.rules import Game, Move

P = ParamSpec("P")
T = TypeVar("T")

_BOT_SECONDS = 0.5


class Thinkers:
    def __init__(self, processes: int) -> None:
        self._processes = processes
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return await asyncio.wrap_future(self._open().submit(work, *args, **kwargs))
        except BrokenProcessPool:
            self.close()
            return await asyncio.wrap_future(self._open().submit(work, *args, **kwargs))

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None

    def _open(self) -> ProcessPoolExecutor:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(
                self._processes, multiprocessing.get_context("spawn"), _settle_in
            )
        return self._pool


def choices(strategy: str, seed: int, game: Game) -> list[tuple[Move, float]]:
    return bots.weigh(bots.make(strategy, seed=seed, seconds=_BOT_SECONDS), game)


def advice(game: Game) -> Move:
    return bots.analyse(game, _BOT_SECONDS).best


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        # Moving towers come first.
        os.nice(5)
    threading.Thread(target=_die_with_the_server, daemon=True).start()


def _die_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
