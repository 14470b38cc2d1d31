"""Every table on the server. Only those with someone at them are in memory."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from stacko.errors import RefusedError, StoreError
from stacko.protocol.requests import TableOptions
from stacko.server import codes, door
from stacko.server.limits import Allowances
from stacko.server.match import Match
from stacko.server.party import new_party
from stacko.server.room import Room
from stacko.server.store import Change, Store, Stored
from stacko.server.workshop import Workshop

log = logging.getLogger(__name__)

_DAY = 86_400
_SWEEP_EVERY = 3_600


class Hall:
    def __init__(self, workshop: Workshop) -> None:
        limits = workshop.limits
        self.workshop = workshop
        self.replays = Allowances(limits.replays_per_minute / 60, limits.replays_per_minute)
        self._tables = Allowances(limits.tables_per_address / _DAY, limits.tables_per_address)
        self._guesses = Allowances(limits.guesses_per_minute / 60, 2 * limits.guesses_per_minute)
        self._sockets: Counter[str] = Counter()
        self._rooms: dict[str, Room] = {}
        self._running: set[asyncio.Task[None]] = set()
        self._opening = asyncio.Lock()

    async def make_table(self, options: TableOptions, address: str) -> str:
        limits = self.workshop.limits
        party = new_party(codes.new_code(), options)
        if self.workshop.overloaded:
            raise RefusedError("server_busy", "the server is busy with other games: try again soon")
        if not self._tables[address].spend():
            raise RefusedError(
                "too_many_tables",
                f"one address can make {limits.tables_per_address} tables in a day",
            )
        opening = Match(party).opening(party) if party.stage == "play" else None

        def add(store: Store) -> None:
            if store.count() >= limits.tables:
                raise RefusedError("server_full", f"this server holds {limits.tables} tables")
            while store.has(party.code):
                party.code = codes.new_code()
            store.save(Change(party, opening))

        await self.workshop.stored(add)
        return party.code

    async def find(self, typed: str, address: str, token: str | None = None) -> Stored:
        """A table by its code. Too many misses shut out all but those who hold a token for it."""
        code, guesses = codes.tidy_code(typed), self._guesses[address]
        stored = await self.workshop.stored(lambda store: store.load(code))
        if stored and (guesses.available() or door.recognise(stored.party, token)):
            return stored
        if not guesses.spend():
            raise RefusedError("too_many_guesses", "too many wrong codes: wait a minute")
        raise RefusedError("no_such_table", "there is no table with that code")

    async def enter(self, typed: str, address: str, token: str | None) -> Room:
        # One at a time, or a room could be opened from what was stored before another closed.
        async with self._opening:
            was = self._rooms.get(codes.tidy_code(typed))
            stored = await self.find(typed, address, token)
            if was and was.open:
                return was
            if was:
                stored = await self.find(typed, address, token)
            room = self._rooms[stored.party.code] = Room(stored, self.workshop)
            task = asyncio.create_task(self._run(room))
            self._running.add(task)
            task.add_done_callback(self._running.discard)
            return room

    @contextmanager
    def socket_for(self, address: str) -> Iterator[None]:
        limits = self.workshop.limits
        if self._sockets[address] >= limits.sockets_per_address:
            raise RefusedError("too_many_sockets", "this address has too many connections open")
        if self._sockets.total() >= limits.sockets:
            raise RefusedError("server_busy", "the server has all the connections it can take")
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    async def sweep(self) -> None:
        """Delete old tables, now and every hour."""
        while days := self.workshop.limits.keep_days:
            async with self._opening:
                try:
                    await self._sweep_once(days, list(self._rooms))
                except StoreError as error:
                    log.error("Old tables were not deleted: %s", error)
            await asyncio.sleep(_SWEEP_EVERY)

    async def close(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    async def _sweep_once(self, days: int, spared: list[str]) -> None:
        await self.workshop.stored(lambda store: store.sweep(days, spared))

    async def _run(self, room: Room) -> None:
        try:
            await room.run()
        finally:
            if self._rooms.get(room.party.code) is room:
                del self._rooms[room.party.code]
