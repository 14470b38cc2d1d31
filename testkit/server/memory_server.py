"""The real rooms and store, with no socket, thread or process. Run it on a `VirtualLoop`."""

import asyncio
import json
from concurrent.futures import Executor, Future

import msgspec

from stacko.errors import StackoError, StoreError
from stacko.protocol.codes import CloseCode
from stacko.protocol.requests import ClientMessage, Hello, TableOptions
from stacko.record.record import seal
from stacko.server.config import Limits, Site
from stacko.server.room.conversion import parts_of
from stacko.server.room.outbox import Outbox
from stacko.server.room.registry import Registry
from stacko.server.room.services import Services
from stacko.server.room.setup.options import new_state
from stacko.server.short_codes import new_code
from stacko.server.storage.sqlite import SqliteDatabase
from stacko.server.storage.store import Store
from stacko.server.workers import Workers
from stacko.server.workers.load import LoadMeter
from testkit.server.guest import Guest
from testkit.server.tables import Tables
from testkit.server.virtual_time import VirtualClock


class InlinePool:
    def __init__(self):
        self.jobs, self.refusal = 0, None

    async def run(self, job, *arguments):
        self.jobs += 1
        await asyncio.sleep(0)
        if self.refusal:
            raise self.refusal
        return job(*arguments)


class InlineThread(Executor):
    def submit(self, work, *arguments):
        future = Future()
        try:
            future.set_result(work(*arguments))
        except StoreError as error:
            future.set_exception(error)
        return future


class WatchedStore(Store):
    """Counts its saves, and can make them slow or fail."""

    saves, seconds, failure = 0, 0.0, None

    async def save(self, change):
        await asyncio.sleep(self.seconds)
        if self.failure:
            raise StoreError(self.failure, "made to fail")
        await super().save(change)
        self.saves += 1


class _Socket:
    def __init__(self, server, guest):
        self._server, self._guest = server, guest
        self._outbox, self._room = Outbox(lambda frame: guest.receive(frame) or True), None
        self.reading = asyncio.create_task(self._read())

    async def send(self, text):
        message = msgspec.json.decode(text, type=ClientMessage)
        if not isinstance(message, Hello):
            self._room.hear(self._outbox, message)
            return
        try:
            self._room = await self._server.registry.enter(self._guest.code, lambda _: None)
            self._room.arrive(self._outbox, message.token, message.screen)
        except StackoError as error:
            self._outbox.turn_away(error.code, str(error))

    async def close(self):
        self._outbox.close(CloseCode.TRY_AGAIN)

    async def _read(self):
        while not isinstance(item := await self._outbox.next(), CloseCode):
            self._guest.receive(item)
        if self._room:
            self._room.depart(self._outbox)
        self._guest.on_close(self, item)


class MemoryGuest(Guest):
    def __init__(self, server, code, token=None):
        super().__init__("", code, token)
        self._server = server

    async def _connect(self, address):
        self.socket = _Socket(self._server, self)
        self._reader = self.socket.reading


class MemoryServer(Tables):
    def __init__(self, site=None, folder=None, database=None, **limits):
        self.clock, self.database = VirtualClock(), database or SqliteDatabase(folder)
        self.store = WatchedStore(self.database, self.clock, InlineThread)
        self.workers = Workers(LoadMeter(1), *(InlinePool() for _ in range(8)))
        self.services = Services(
            self.clock, self.store, self.workers, Limits(**limits), site or Site()
        )
        self.registry = Registry(self.services)

    async def table(self, **options):
        options = msgspec.json.decode(json.dumps(options), type=TableOptions)
        return await self.registry.add(new_state(new_code(), options, self.clock.today()))

    async def join(self, code, token=None):
        return await MemoryGuest(self, code, token).join()

    async def screen(self, code):
        return await MemoryGuest(self, code).join(screen=True)

    def record(self, code, number=1):
        return seal(*parts_of(self.database.game(code, number)))

    async def kill(self):
        """End every room at once, with nothing more stored, and start afresh on the same store."""
        tasks, self.registry = list(self.registry._running), Registry(self.services)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.sleep(0.001)

    async def aclose(self):
        await self.kill()
        self.database.close()
