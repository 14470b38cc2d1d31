"""The database as the event loop uses it: a thread for writes, one for reads, and its health."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from math import inf
from typing import TypeVar

from stacko.errors import StoreError
from stacko.server.clock import Clock
from stacko.server.meters import Meters
from stacko.server.storage.database import Database, SharedDatabase
from stacko.server.storage.model import Change, GameEnds, StoredGame, StoredTable

T = TypeVar("T")

_DAY = 86_400
_HEALTH_SECONDS = 2.0
"""For how long a failed write, or a probe, says how the store is. Rooms retry each second."""
_PURGE_SHARE = 0.2
"""Of the writing thread's time."""
_SHARED_PATIENCE = 6.0
"""Seconds. A database on the network can go silent, and the players must then be told."""
_HANDOVER_SECONDS, _HANDOVER_POLL = 1.5, 0.1
"""How long a living owner gets to store its tower and let go."""


class Store:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        thread: Callable[[], Executor] = lambda: ThreadPoolExecutor(1, "store"),
        meters: Meters | None = None,
    ) -> None:
        self._shared = database if isinstance(database, SharedDatabase) else None
        self._patience = _SHARED_PATIENCE if self._shared else None
        self._meters = meters or Meters()
        self._database, self._clock = database, clock
        self._writer = thread()
        self._reader = thread() if database.reads_beside_writes else self._writer
        self._failure: StoreError | None = None
        self._failed = self._probed = -inf

    @property
    def shared(self) -> bool:
        return self._shared is not None

    def close(self) -> None:
        self._reader.shutdown()
        self._writer.shutdown()

    async def add(self, change: Change, most: int) -> bool:
        """Store a new table, if there are fewer than `most`. False if its code is taken."""
        return await self._write(self._database.add, change, self._clock.unix_time(), most)

    async def save(self, change: Change) -> None:
        began = self._clock.now()
        await self._write(self._database.save, change, self._clock.unix_time())
        self._meters.save(self._clock.now() - began)

    async def claim(self, code: str, epoch: int | None) -> int:
        """Own a table, and get the epoch to write under: `epoch`, if that claim still holds."""
        if not self._shared:
            return 0
        deadline = self._clock.now() + _HANDOVER_SECONDS
        while True:
            force = self._clock.now() > deadline
            if (claimed := await self._write(self._shared.claim, code, epoch, force)) is not None:
                return claimed
            await self._clock.sleep(_HANDOVER_POLL)

    async def release(self, code: str, epoch: int) -> None:
        """If it fails, the next to want the table waits a moment and takes it."""
        if self._shared:
            with suppress(StoreError):
                await self._write(self._shared.release, code, epoch)

    async def owned(self) -> dict[str, int]:
        assert self._shared
        return await self._write(self._shared.owned)

    async def load(self, code: str) -> StoredTable | None:
        return await self._read(self._database.load, code)

    async def games(self, code: str, most: int) -> list[GameEnds]:
        return await self._read(self._database.games, code, most)

    async def game(self, code: str, number: int) -> StoredGame | None:
        return await self._read(self._database.game, code, number)

    async def stale(self, keep_days: int) -> list[str]:
        """Tables unchanged for `keep_days`, or for a day if no game ever began there."""
        return await self._read(self._database.stale, *self._cut_offs(keep_days))

    async def expire(self, code: str, keep_days: int) -> None:
        await self._write(self._database.expire, code, *self._cut_offs(keep_days))

    async def purge(self) -> None:
        """Delete expired tables a little at a time, with pauses in which moves are saved."""
        began = self._clock.now()
        while await self._write(self._database.purge):
            await self._clock.sleep((self._clock.now() - began) * (1 / _PURGE_SHARE - 1))
            began = self._clock.now()

    async def trouble(self) -> StoreError | None:
        """Why writes fail just now, if they do."""
        if self._clock.now() > max(self._probed, self._failed) + _HEALTH_SECONDS:
            began = self._probed = self._clock.now()
            with suppress(StoreError):
                await self._write(self._database.probe)
            if self._failed < began:
                self._failure = None
        return self._failure

    def _cut_offs(self, keep_days: int) -> tuple[int, int]:
        now = self._clock.unix_time()
        return now - keep_days * _DAY, now - _DAY

    async def _write(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            return await self._within_patience(self._writer.submit(work, *arguments))
        except StoreError as error:
            if error.code != "server_full":
                self._failure, self._failed = error, self._clock.now()
            raise

    async def _read(self, work: Callable[..., T], *arguments: object) -> T:
        return await self._within_patience(self._reader.submit(work, *arguments))

    async def _within_patience(self, work: "Future[T]") -> T:
        try:
            async with asyncio.timeout(self._patience):
                return await asyncio.wrap_future(work)
        except TimeoutError:
            raise StoreError("store_failed", "the server's database does not answer") from None
