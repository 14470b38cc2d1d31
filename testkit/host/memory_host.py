"""The real host, with no socket, thread, process or file. Run it on a `VirtualLoop`."""

import asyncio
import json
import re
from concurrent.futures import Executor, Future
from urllib.parse import parse_qsl

import msgspec

from stacko.errors import StackoError
from stacko.host import upkeep
from stacko.host.api import ROUTES, problem_of
from stacko.host.api.host import ApiCall, Download, Host
from stacko.host.api.socket import TableSocket
from stacko.host.caller import Caller
from stacko.host.config import Limits, Site
from stacko.host.services import Services
from stacko.record.record import seal
from testkit.host.memory_store import MemoryStore
from testkit.host.virtual_time import VirtualClock
from testkit.server.guest import Guest
from testkit.server.tables import Tables

ANYONE = Caller("198.51.100.1", device="anyone's")
OWNER = Caller("198.51.100.2", owner=True, device="the owner's")
_ROOMY = {"tables_per_address": 10_000, "reads_per_second": 1_000, "sockets_per_address": 1_000}


class InlineWorkers:
    """A slow job takes `seconds` of virtual time, and can be made to fail."""

    slots, strain, overloaded = 5, 0, False
    steps, jobs, seconds, refusal = 0, 0, 0.0, None

    async def step(self, job, *arguments, brief=False):
        self.steps += 1
        if not brief:
            await asyncio.sleep(0)
        return job(*arguments)

    async def run(self, job, *arguments):
        self.jobs += 1
        await asyncio.sleep(self.seconds)
        if self.refusal:
            raise self.refusal
        return job(*arguments)


class InlineThread(Executor):
    """For a SQL store on a `VirtualLoop`, which would not wait for a real thread."""

    def submit(self, work, *arguments):
        future = Future()
        try:
            future.set_result(work(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future


class MemoryConnection:
    """The host's end. `client` is the other."""

    def __init__(self, guest):
        self._guest, self._incoming, self._open = guest, asyncio.Queue(), True
        self.client = _ClientEnd(self)

    async def receive(self):
        return await self._incoming.get()

    async def send(self, data):
        self.send_at_once(data)

    def send_at_once(self, frame):
        if self._open:
            self._guest.receive(frame)
        return self._open

    async def close(self, code):
        if self._open:
            self._open = False
            self._incoming.put_nowait(None)
            self._guest.on_close(self.client, code)


class _ClientEnd:
    def __init__(self, connection):
        self._connection = connection

    async def send(self, text):
        self._connection._incoming.put_nowait(text)

    async def close(self):
        await self._connection.close(1000)


class MemoryGuest(Guest):
    def __init__(self, server, code, token=None, caller=ANYONE):
        super().__init__("", code, token)
        self._server, self.caller = server, caller

    async def _connect(self, address):
        connection = MemoryConnection(self)
        serving = TableSocket(await self._server.running(), self.caller, connection).serve(
            self.code
        )
        self.socket, self._reader = connection.client, asyncio.create_task(serving)


class MemoryHost(Tables):
    def __init__(self, site=None, store=None, **limits):
        self.clock, self.store = VirtualClock(), store or MemoryStore()
        self.workers, self._host = InlineWorkers(), None
        self._site, self._limits = site or Site(), Limits(**_ROOMY | limits)

    async def running(self):
        """Its upkeep is left to the test, which can then let months pass in one step."""
        if not self._host:
            self.services = Services(self.clock, self.store, self.workers, self._limits, self._site)
            self._host = Host(self.services)
            await self._host.read_facts()
        return self._host

    async def ask(self, path, body=None, caller=ANYONE, method=None):
        """A request's answer, or its refusal, as plain data. A file stays bytes."""
        (path, _, query), method = (
            path.partition("?"),
            method or ("GET" if body is None else "POST"),
        )
        [(route, found)] = [
            (route, found)
            for route in ROUTES
            if (found := re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path), path))
            and route.method == method
        ]

        async def read():
            return body if isinstance(body, bytes) else json.dumps(body).encode()

        call = ApiCall(caller, read, found.groupdict(), dict(parse_qsl(query)))
        try:
            answer = await route.answer(await self.running(), call)
        except StackoError as error:
            return msgspec.to_builtins(problem_of(error))
        if isinstance(answer, Download):
            return answer.data
        return json.loads(answer if isinstance(answer, bytes) else msgspec.json.encode(answer))

    async def table(self, caller=ANYONE, **options):
        made = await self.ask("/api/tables", options, caller)
        assert "code" in made, made
        return made["code"]

    async def join(self, code, token=None, caller=ANYONE, **hello):
        return await MemoryGuest(self, code, token, caller).join(**hello)

    async def screen(self, code):
        return await self.join(code, screen=True)

    async def record(self, code, number=1):
        return seal(*await self.store.game(code, number))

    async def sweep(self):
        host = await self.running()
        await upkeep.sweep(host.services, host.registry)

    async def hand_over(self):
        await upkeep.hand_over(self.services, self._host.registry)

    async def stop(self):
        """As at Ctrl-C. The next request starts it again."""
        async with self._host.registry.closed():
            self._host = None
        await asyncio.sleep(0.001)

    async def kill(self):
        """End every room at once, with nothing more stored, and start afresh on the same store."""
        tasks, self._host = list(self._host.registry._running.values()) if self._host else [], None
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.sleep(0.001)

    async def aclose(self):
        await self.kill()
        self.store.close()
