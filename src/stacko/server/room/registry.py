"""Every table on the server. Only those with someone at them have a room in memory."""

import asyncio
import logging
from collections.abc import Callable
from weakref import WeakValueDictionary

from stacko.errors import RefusedError, StoreError
from stacko.server.room import conversion
from stacko.server.room.play.live_game import LiveGame
from stacko.server.room.room import Room
from stacko.server.room.services import Services
from stacko.server.room.state import RoomState
from stacko.server.short_codes import new_code

log = logging.getLogger(__name__)

_SWEEP_EVERY = 3_600


class Registry:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._rooms: dict[str, Room] = {}
        self._running: set[asyncio.Task[None]] = set()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def add(self, state: RoomState) -> str:
        """Store a new table, under another code if its own is taken. Returns the code."""
        services, opening = self._services, None
        if state.stage == "play":
            opening = LiveGame(state).opening(state, services.clock.unix_time())
        while not await services.store.add(
            conversion.change_of(state, opening), services.limits.tables
        ):
            state.code = new_code()
        return state.code

    async def enter(self, code: str, check: Callable[[RoomState | None], None]) -> Room:
        """A table's room. `check` is shown its state, or None if it has none, and may refuse."""
        async with self._lock(code):
            if (room := self._rooms.get(code)) and room.open:
                check(room.state)
                return room
            table = await self._services.store.load(code)
            check(conversion.state_of(table) if table else None)
            if table is None:
                raise no_such_table()
            room = self._rooms[code] = Room(table, self._services)
            task = asyncio.create_task(self._run(room))
            self._running.add(task)
            task.add_done_callback(self._running.discard)
            return room

    async def sweep(self) -> None:
        """Delete old tables, except those in use."""
        store, days = self._services.store, self._services.limits.keep_days
        for code in await store.stale(days):
            async with self._lock(code):
                if code not in self._rooms:
                    await store.expire(code, days)
            await store.purge()

    async def keep_sweeping(self) -> None:
        while self._services.limits.keep_days:
            try:
                await self.sweep()
            except StoreError as error:
                log.error("Old tables were not deleted: %s", error)
            await self._services.clock.sleep(_SWEEP_EVERY)

    async def close(self) -> None:
        for room in self._rooms.values():
            room.stop()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _lock(self, code: str) -> asyncio.Lock:
        """Held while a table is opened or expired, so that the two cannot cross."""
        return self._locks.setdefault(code, asyncio.Lock())

    async def _run(self, room: Room) -> None:
        try:
            await room.run()
        finally:
            if self._rooms.get(room.state.code) is room:
                del self._rooms[room.state.code]


def no_such_table() -> RefusedError:
    return RefusedError("no_such_table", "there is no table with that code")
