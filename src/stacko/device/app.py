"""The host's requests and sockets for its one caller, who owns everything on the device."""

import re
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Any
from urllib.parse import parse_qsl, unquote

from msgspec import json
from msgspec.structs import replace
from pyodide.ffi import to_js

from stacko.device.connection import PortConnection
from stacko.device.database import Database
from stacko.device.store import DeviceStore
from stacko.device.workers import DeviceWorkers
from stacko.errors import RefusedError, StackoError
from stacko.host.api import ROUTES, Route, problem_of, tables
from stacko.host.api.host import ApiCall, Download, Host
from stacko.host.api.socket import TableSocket
from stacko.host.caller import Caller
from stacko.host.clock import Clock
from stacko.host.config import Limits
from stacko.host.services import Services
from stacko.host.stored.model import PROFILE
from stacko.protocol.codes import CloseCode

CALLER = Caller(owner=True, device="this")
_PLENTY = 100_000
LIMITS = Limits(
    tables_per_address=_PLENTY,
    reads_per_second=_PLENTY,
    messages_per_second=_PLENTY,
    changes_per_second=_PLENTY,
    guesses_per_minute=_PLENTY,
    replays_per_minute=_PLENTY,
)
"""There is nobody else to be fair to."""


class Device:
    def __init__(self, host: Host, database: Database) -> None:
        self.host, self._database = host, database
        self._running = AsyncExitStack()

    @classmethod
    async def start(cls, indexed_db: Any, start_job: Callable[[Any], Any]) -> "Device":
        """It runs until its worker is ended, which can be at any moment."""
        database = Database(indexed_db)
        store, workers = await DeviceStore.open(database), DeviceWorkers(start_job)
        device = cls(Host(Services(Clock(), store, workers, LIMITS)), database)
        await device._running.enter_async_context(device.host.running())
        return device

    async def ask(self, method: str, address: str, body: Any) -> Any:
        """`body` is a Blob. Gives a Blob or an array of bytes, or else a `Problem` as text."""
        path, _, query = address.partition("?")
        try:
            return await self._answer(method, path, dict(parse_qsl(query)), body)
        except StackoError as error:
            return json.encode(problem_of(error)).decode()

    async def serve(self, code: str, port: Any) -> None:
        connection = PortConnection(port)
        try:
            await TableSocket(self.host, CALLER, connection).serve(code)
        finally:
            await connection.close(CloseCode.TRY_AGAIN)

    async def _answer(self, method: str, path: str, query: dict[str, str], body: Any) -> Any:
        if (method, path) == ("GET", "/api/backup"):
            return await self._database.back_up()
        if (method, path) == ("POST", "/api/backup"):
            return await self._restore(body, overwrite=query.get("replace") == "true")
        route, params = _route_for(method, path)

        async def read() -> bytes:
            if body.size > (most := route.most_bytes):
                raise RefusedError("too_large", f"the request is larger than {most:,} bytes")
            return bytes((await body.arrayBuffer()).to_bytes())

        answer: Any = await route.answer(self.host, ApiCall(CALLER, read, params, query))
        if route.answer is tables.about:
            answer = replace(answer, backups=True)
        answer = answer.data if isinstance(answer, Download) else answer
        return to_js(answer if isinstance(answer, bytes) else json.encode(answer))

    async def _restore(self, file: Any, overwrite: bool) -> Any:
        backup, store = await self._database.read_backup(file), self.host.services.store
        if not overwrite and (await store.codes(0, 1) or await store.holders(PROFILE)):
            raise RefusedError("has_games", "this device already holds games")
        async with self.host.changing_store():
            await self._database.restore(backup)
        return to_js(b"{}")


def _route_for(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for route in ROUTES:
        if route.method == method and path.startswith(route.path.partition("{")[0]):
            pattern = re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path)
            if found := re.fullmatch(pattern, path):
                return route, {name: unquote(part) for name, part in found.groupdict().items()}
    raise RefusedError("not_found", "there is no such request")
