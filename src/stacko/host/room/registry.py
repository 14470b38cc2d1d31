"""Every table on the host. Only those with someone at them have a room in memory."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from stacko.errors import RefusedError, StoreError
from stacko.host import events
from stacko.host.play.live_game import LiveGame
from stacko.host.players.stakes import settle
from stacko.host.room.room import Room
from stacko.host.services import Services
from stacko.host.short_codes import new_code
from stacko.host.stored.model import Change
from stacko.host.stored.state import RoomState


class Registry:
    def __init__(self, services: Services) -> None:
        self.rooms: dict[str, Room] = {}
        self._services, self._store = services, services.store
        self._running: dict[Room, asyncio.Task[None]] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._closings = 0
        """Odd while the registry is closed."""

    async def add(self, state: RoomState) -> str:
        """Store a new table, under another code if its own is taken. Returns the code."""
        services, now = self._services, self._services.clock.unix_time()
        opening = LiveGame(state).opening(state, now) if state.round.stage == "play" else None
        await settle(self._store, state, now)
        change = Change(state, services.running_time.now(), opening=opening)
        while not await self._store.add(change, services.limits.tables):
            state.code = new_code()
        events.note("table_made", state.code)
        return state.code

    async def enter(self, code: str, check: Callable[[RoomState | None], None]) -> Room:
        """A table's room. `check` is shown its state, or None if it has none, and may refuse."""
        async with self._lock(code):
            store, room, closings = self._store, self.rooms.get(code), self._closings
            room = room if room and room.open else None
            table = None if room else await store.load(code)
            check(room.state if room else table.room if table else None)
            if not (room or table):
                raise no_such_table()
            try:
                # Even with a room here: this server may have been frozen, and replaced meanwhile.
                epoch = await store.claim(code, room.epoch if room else None)
            except StoreError:
                if not room:
                    raise
                return room
            if room and room.epoch == epoch:
                return room
            if room:
                room.stop()
            # The last owner may have written until the moment of the claim.
            if (table := await store.load(code) if store.shared else table) is None:
                raise no_such_table()
            if closings % 2 or closings != self._closings:
                raise RefusedError("server_busy", "the server is closing its tables")
            room = self.rooms[code] = Room(table, self._services, epoch)
            events.note("table_opened", code, epoch=epoch)
            self._running[room] = asyncio.create_task(self._run(room))
            return room

    async def delete(self, code: str) -> None:
        async with self._lock(code):
            await self._stop([room for room in self._running if room.state.code == code])
            await self._store.delete(code)
        events.note("table_deleted", code)

    async def expire(self, code: str, changed: int) -> None:
        async with self._lock(code):
            if code not in self.rooms:
                await self._store.delete(code, changed)

    @asynccontextmanager
    async def closed(self) -> AsyncIterator[None]:
        """Every room stores its tower and ends, and none opens until this is left."""
        self._closings += 1
        try:
            await self._stop(list(self._running))
            yield
        finally:
            self._closings += 1

    async def _stop(self, rooms: list[Room]) -> None:
        for room in rooms:
            room.stop()
        await asyncio.gather(*(self._running[room] for room in rooms), return_exceptions=True)

    def _lock(self, code: str) -> asyncio.Lock:
        """Held while a table is opened or deleted, so that the two cannot cross."""
        return self._locks.setdefault(code, asyncio.Lock())

    async def _run(self, room: Room) -> None:
        try:
            try:
                await room.run()
            finally:
                if self.rooms.get(room.state.code) is room:
                    del self.rooms[room.state.code]
            events.note("table_closed", room.state.code)
            await self._store.release(room.state.code, room.epoch)
        finally:
            del self._running[room]


def no_such_table() -> RefusedError:
    return RefusedError("no_such_table", "there is no table with that code")
