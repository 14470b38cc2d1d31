"""Every table on the server. Only those with someone at them have a room in memory."""

import asyncio
import logging
from collections.abc import Callable
from weakref import WeakValueDictionary

from stacko.errors import RefusedError, StoreError
from stacko.server import events
from stacko.server.room import conversion
from stacko.server.room.play.live_game import LiveGame
from stacko.server.room.room import Room
from stacko.server.room.services import Services
from stacko.server.room.state import RoomState
from stacko.server.short_codes import new_code

log = logging.getLogger(__name__)

_SWEEP_EVERY = 3_600
_HAND_OVER_EVERY = 0.5


class Registry:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._rooms: dict[str, Room] = {}
        self._running: set[asyncio.Task[None]] = set()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __len__(self) -> int:
        return len(self._rooms)

    async def add(self, state: RoomState) -> str:
        """Store a new table, under another code if its own is taken. Returns the code."""
        services, opening = self._services, None
        if state.stage == "play":
            opening = LiveGame(state).opening(state, services.clock.unix_time())
        while not await services.store.add(
            conversion.change_of(state, opening), services.limits.tables
        ):
            state.code = new_code()
        events.note("table_made", state.code)
        return state.code

    async def enter(self, code: str, check: Callable[[RoomState | None], None]) -> Room:
        """A table's room. `check` is shown its state, or None if it has none, and may refuse."""
        async with self._lock(code):
            store, room = self._services.store, self._rooms.get(code)
            room = room if room and room.open else None
            table = None if room else await store.load(code)
            check(room.state if room else conversion.state_of(table) if table else None)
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
            room = self._rooms[code] = Room(table, self._services, epoch)
            events.note("table_opened", code, epoch=epoch)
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

    async def hand_over(self) -> None:
        """Close the rooms whose tables another server wants or has taken."""
        rooms = list(self._rooms.values())
        owned = await self._services.store.owned()
        for room in rooms:
            if room.open and owned.get(room.state.code) != room.epoch:
                events.note("table_handed_over", room.state.code, epoch=room.epoch)
                room.stop()

    async def keep_handing_over(self) -> None:
        away = False
        while self._services.store.shared:
            try:
                await self.hand_over()
                if away:
                    events.note("database_back", warning=True)
                away = False
            except StoreError as error:
                if not away:
                    events.note("database_away", warning=True, cause=str(error.__cause__ or error))
                away = True
            await self._services.clock.sleep(_HAND_OVER_EVERY)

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
            events.note("table_closed", room.state.code)
        finally:
            if self._rooms.get(room.state.code) is room:
                del self._rooms[room.state.code]
        await self._services.store.release(room.state.code, room.epoch)


def no_such_table() -> RefusedError:
    return RefusedError("no_such_table", "there is no table with that code")
