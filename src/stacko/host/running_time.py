"""The time by which tables age. It passes only while a host runs, so no wrong date can move it."""

from stacko.host.clock import Clock
from stacko.host.ports import Store


class RunningTime:
    def __init__(self, clock: Clock, store: Store) -> None:
        self._clock, self._store, self._offset = clock, store, 0.0

    def now(self) -> int:
        return int(self._clock.now() + self._offset)

    async def load(self) -> None:
        self._offset = await self._stored_offset()

    async def save(self) -> None:
        """Hosts that share a store all follow the one that is furthest on."""
        self._offset = max(self._offset, await self._stored_offset())
        await self._store.set_fact("time", str(self.now()))

    async def _stored_offset(self) -> float:
        return int(await self._store.fact("time") or 0) - self._clock.now()
