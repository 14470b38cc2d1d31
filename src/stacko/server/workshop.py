"""What all rooms share: the store, threads for physics, processes for thought, and the load."""

import asyncio
import gc
import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic, process_time
from typing import NamedTuple, TypeVar

from stacko.server.limits import Limits
from stacko.server.match import Match, Tick
from stacko.server.site import Site
from stacko.server.store import Change, Store
from stacko.server.thinking import Thinkers

T = TypeVar("T")

_LATE = 0.025
"""Seconds from asking for a tick to having it, past which tables start to feel heavy."""
_MOST_USED = 0.7
"""Of all the cores. Ticks are still on time there, and the next few tables would end that."""
_RECENT = 2.0
_ENOUGH_TICKS = 300
"""Fewer than five tables' worth in `_RECENT` says more about the machine than about the load."""
_COLLECT_EVERY = 60
_COLLECT_PATIENCE = 240
"""Seconds after which garbage is collected even though towers are moving."""


class _Timing(NamedTuple):
    asked: float
    wait: float
    cpu: float


class Workshop:
    def __init__(self, store: Store, site: Site, limits: Limits) -> None:
        self._cores = cores = os.cpu_count() or 1
        self.site = site
        self.limits = limits
        self.thinkers = Thinkers(max(2, min(cores - 1, 8)))
        self._store = store
        self._disk = ThreadPoolExecutor(1, "store")
        # More threads than cores, since each spends much of a tick waiting for the GIL.
        self._physics = ThreadPoolExecutor(min(2 * cores, 8), "physics")
        self._ticks: deque[_Timing] = deque(maxlen=5_000)

    async def stored(self, work: Callable[[Store], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._disk, work, self._store)

    async def save(self, change: Change) -> None:
        await self.stored(lambda store: store.save(change))

    async def step(self, match: Match, seconds: float) -> Tick:
        asked = monotonic()
        tick = await asyncio.get_running_loop().run_in_executor(self._physics, match.step, seconds)
        self._ticks.append(_Timing(asked, monotonic() - asked, process_time()))
        return tick

    @property
    def overloaded(self) -> bool:
        """The cores are nearly used up, or one recent tick in ten was late."""
        now = monotonic()
        ticks = [tick for tick in self._ticks if tick.asked > now - _RECENT]
        if len(ticks) < _ENOUGH_TICKS:
            return False
        used = (process_time() - ticks[0].cpu) / (now - ticks[0].asked) / self._cores
        return used > _MOST_USED or sum(tick.wait > _LATE for tick in ticks) * 10 > len(ticks)

    async def collect_garbage(self) -> None:
        """A full collection stops every table for up to 0.2 s, so it waits until none moves."""
        while True:
            await asyncio.sleep(_COLLECT_EVERY)
            for _ in range(_COLLECT_PATIENCE):
                if not self._ticks or self._ticks[-1].asked < monotonic() - 0.5:
                    break
                await asyncio.sleep(1)
            gc.collect()

    def close(self) -> None:
        self.thinkers.close()
        self._physics.shutdown()
        self._disk.shutdown()
