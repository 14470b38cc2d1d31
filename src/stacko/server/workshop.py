"""What all rooms share: the store, threads for physics, processes for thought, and the load."""

import asyncio
import gc
import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import TypeVar

from stacko.server.limits import Limits
from stacko.server.match import Match, Tick
from stacko.server.site import Site
from stacko.server.store import Change, Store
from stacko.server.thinking import Thinkers

T = TypeVar("T")

_LATE = 0.025
"""Seconds from asking for a tick to having it, past which tables start to feel heavy."""
_RECENT = 2.0
_ENOUGH_TICKS = 300
"""Fewer than five tables' worth in `_RECENT` says more about the machine than about the load."""
_COLLECT_EVERY = 60
_COLLECT_PATIENCE = 240
"""Seconds after which garbage is collected even though towers are moving."""


class Workshop:
    def __init__(self, store: Store, site: Site, limits: Limits) -> None:
        cores = os.cpu_count() or 1
        self.site = site
        self.limits = limits
        self.thinkers = Thinkers(max(2, min(cores - 1, 8)))
        self._store = store
        self._disk = ThreadPoolExecutor(1, "store")
        # More threads than cores, since each spends much of a tick waiting for the GIL.
        self._physics = ThreadPoolExecutor(min(2 * cores, 8), "physics")
        self._ticks: deque[tuple[float, float]] = deque(maxlen=5_000)

    async def stored(self, work: Callable[[Store], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._disk, work, self._store)

    async def save(self, change: Change) -> None:
        await self.stored(lambda store: store.save(change))

    async def step(self, match: Match, seconds: float) -> Tick:
        asked = monotonic()
        tick = await asyncio.get_running_loop().run_in_executor(self._physics, match.step, seconds)
        self._ticks.append((asked, monotonic() - asked))
        return tick

    @property
    def overloaded(self) -> bool:
        """One recent tick in ten was late."""
        since = monotonic() - _RECENT
        waits = [wait for asked, wait in self._ticks if asked > since]
        return len(waits) >= _ENOUGH_TICKS and sum(w > _LATE for w in waits) * 10 > len(waits)

    async def collect_garbage(self) -> None:
        """A full collection stops every table for up to 0.2 s, so it waits until none moves."""
        while True:
            await asyncio.sleep(_COLLECT_EVERY)
            for _ in range(_COLLECT_PATIENCE):
                if not self._ticks or self._ticks[-1][0] < monotonic() - 0.5:
                    break
                await asyncio.sleep(1)
            gc.collect()

    def close(self) -> None:
        self.thinkers.close()
        self._physics.shutdown()
        self._disk.shutdown()
