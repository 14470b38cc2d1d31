"""How hard the server is working, judged by its physics ticks."""

import asyncio
import gc
from collections import deque
from math import inf
from time import monotonic, process_time
from typing import NamedTuple

_LATE = 0.025
"""Seconds from asking for a tick to having it, past which tables start to feel heavy."""
_MOST_USED = 0.7
"""Of all the cores. Ticks are still on time there, and the next few tables would end that."""
_RECENT = 2.0
_CPU_EVERY = 0.02
_ENOUGH_TICKS = 300
"""Fewer than five tables' worth in `_RECENT` says more about the machine than about the load."""
_COLLECT_EVERY = 60
_COLLECT_PATIENCE = 240
"""Seconds after which garbage is collected even though towers are moving."""


class _Timing(NamedTuple):
    asked: float
    wait: float
    cpu: float


class LoadMeter:
    def __init__(self, cores: int) -> None:
        self._cores = cores
        self._ticks: deque[_Timing] = deque(maxlen=5_000)
        self._cpu_at, self._cpu = -inf, 0.0

    def note_tick(self, asked: float) -> None:
        now = monotonic()
        # Reading the CPU clock is a system call, made with the GIL held.
        if now - self._cpu_at > _CPU_EVERY:
            self._cpu_at, self._cpu = now, process_time()
        self._ticks.append(_Timing(asked, now - asked, self._cpu))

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
