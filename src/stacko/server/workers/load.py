"""How hard the server is working, judged by its physics ticks."""

import asyncio
import gc
from collections import deque
from itertools import takewhile
from math import inf
from time import monotonic, process_time
from typing import NamedTuple

from stacko.host import events
from stacko.host.meters import Meters

_LATE = 0.025
"""Seconds from asking for a tick to having it, past which tables start to feel heavy."""
_MOST_USED = 0.7
"""Of all the cores. Ticks are still on time there, and the next few tables would end that."""
_RECENT = 2.0
_CPU_EVERY = 0.02
_ENOUGH_TICKS = 300
"""Fewer than five tables' worth in `_RECENT` says more about the machine than about the load."""
_CALM_REVIEWS = 10
"""Seconds without late ticks before frames are given back, which brings some load back too."""
_COLLECT_EVERY = 60
_COLLECT_PATIENCE = 240
"""Seconds after which garbage is collected even though towers are moving."""


class _Timing(NamedTuple):
    asked: float
    wait: float
    cpu: float


def _late(ticks: list[_Timing]) -> bool:
    return sum(tick.wait > _LATE for tick in ticks) * 10 > len(ticks)


class LoadMeter:
    def __init__(self, cores: int, meters: Meters | None = None) -> None:
        self.strain = 0
        """At 1 watchers get fewer frames, and at 2 so does everyone but the mover."""
        self.full = False
        """`overloaded`, as of the last review."""
        self._cores, self._meters, self._calm = cores, meters or Meters(), 0
        self._ticks: deque[_Timing] = deque(maxlen=5_000)
        self._cpu_at, self._cpu = -inf, 0.0

    def note_tick(self, asked: float) -> None:
        now = monotonic()
        # Reading the CPU clock is a system call, made with the GIL held.
        if now - self._cpu_at > _CPU_EVERY:
            self._cpu_at, self._cpu = now, process_time()
        self._meters.tick(now - asked)
        self._ticks.append(_Timing(asked, now - asked, self._cpu))

    @property
    def overloaded(self) -> bool:
        """The cores are nearly full, one recent tick in ten was late, or frames are held back."""
        if not (ticks := self._recent()):
            return self.strain > 0
        used = (process_time() - ticks[0].cpu) / (monotonic() - ticks[0].asked) / self._cores
        return used > _MOST_USED or _late(ticks) or self.strain > 0

    def review(self) -> None:
        before = self.full, self.strain
        self._calm = 0 if _late(self._recent()) else self._calm + 1
        if not self._calm:
            self.strain = min(2, self.strain + 1)
        elif self._calm % _CALM_REVIEWS == 0:
            self.strain = max(0, self.strain - 1)
        self.full = self.overloaded
        if (self.full, self.strain) != before:
            events.note("load", warning=self.full, full=self.full, strain=self.strain)

    async def keep_reviewing(self) -> None:
        while True:
            await asyncio.sleep(1)
            self.review()

    def _recent(self) -> list[_Timing]:
        since = monotonic() - _RECENT
        ticks = list(takewhile(lambda tick: tick.asked > since, reversed(self._ticks)))[::-1]
        return ticks if len(ticks) >= _ENOUGH_TICKS else []

    async def collect_garbage(self) -> None:
        """A full collection stops every table for up to 0.2 s, so it waits until none moves."""
        while True:
            await asyncio.sleep(_COLLECT_EVERY)
            for _ in range(_COLLECT_PATIENCE):
                if not self._ticks or self._ticks[-1].asked < monotonic() - 0.5:
                    break
                await asyncio.sleep(1)
            gc.collect()
