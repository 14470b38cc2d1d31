"""What the owner can ask of the machine: letting phones in, backups, and quitting."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from tempfile import gettempdir

from anyio import open_file
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from stacko.errors import RefusedError
from stacko.host.api import tables
from stacko.protocol.requests import OwnerProof, PhonesChange
from stacko.server.addresses import is_at_home, is_loopback
from stacko.server.http.api import Api
from stacko.server.http.bodies import json_response, read_chunks
from stacko.server.http.twins import has_twin
from stacko.server.phones import PhoneListener
from stacko.server.storage import backups
from stacko.server.storage.sql import SqlStore
from stacko.server.storage.sqlite import SqliteStore
from stacko.server.storage.sqlite_file import explained


class OwnerRoutes:
    def __init__(
        self,
        api: Api,
        store: SqlStore,
        phones: PhoneListener | None,
        stop: Callable[[], None] | None,
    ) -> None:
        self._api, self._host, self._phones, self._stop = api, api.host, phones, stop
        self._store = store if isinstance(store, SqliteStore) and store.folder else None
        self._restoring = asyncio.Lock()

    async def about(self, request: Request) -> Response:
        call = self._api.call(request)
        if self._host.services.site.contained:
            self._learn_link(request, call.caller.owner)
        summary = await tables.about(self._host, call)
        summary = replace(summary, links=True, twin=has_twin(request))
        if not summary.owner:
            return json_response(summary)
        phones = await self._phones.view() if self._phones else None
        summary = replace(summary, phones=phones, backups=bool(self._store), quit=bool(self._stop))
        # Each visit renews the cookie.
        return self._api.as_owner(request, json_response(summary))

    async def become_owner(self, request: Request) -> Response:
        call = self._api.call(request)
        await self._host.limiter.count_read(call.caller.address)
        if not call.caller.owner:
            await self._api.ownership.check(await call.read(OwnerProof))
        return self._api.as_owner(request, json_response({}))

    async def change_phones(self, request: Request) -> Response:
        call = self._api.call(request)
        call.caller.owner_only()
        if not self._phones:
            raise RefusedError("no_network", "this server was started with an address of its own")
        await self._phones.change(await call.read(PhonesChange))
        return json_response(await self._phones.view())

    async def quit(self, request: Request) -> Response:
        self._api.caller(request).owner_only()
        if not self._stop:
            raise RefusedError("not_found", "this server is stopped where it was started")
        self._stop()
        return json_response({})

    async def download(self, request: Request) -> Response:
        _, folder = self._own_store(request)

        async def chunks() -> AsyncIterator[bytes]:
            with explained("cannot make a backup"), backups.scratch(folder) as file:
                await asyncio.to_thread(backups.back_up, folder, file)
                headers["Content-Length"] = str(file.stat().st_size)
                yield b""
                async with await open_file(file, "rb") as opened:
                    while chunk := await opened.read(1_000_000):
                        yield chunk

        name = f"stacko-backup-{self._host.services.clock.today()}.sqlite3"
        headers, stream = {"Content-Disposition": f'attachment; filename="{name}"'}, chunks()
        # Before the answer begins, so that a failure is a refusal and not half a file.
        await anext(stream)
        return StreamingResponse(stream, headers=headers, media_type="application/vnd.sqlite3")

    async def restore(self, request: Request) -> Response:
        store, folder = self._own_store(request)
        # The folder may be what has been lost.
        place = folder if folder.is_dir() else Path(gettempdir())
        with explained("cannot take the backup in"), backups.scratch(place) as file:
            async with await open_file(file, "wb") as opened:
                async for chunk in read_chunks(request, shutil.disk_usage(place).free // 2):
                    await opened.write(chunk)
            overwrite = request.query_params.get("replace") == "true"
            async with self._restoring:
                await asyncio.to_thread(backups.check, file, folder, lambda: overwrite)
                async with self._host.changing_store():
                    await asyncio.to_thread(store.restore, file)
        return json_response({})

    def _learn_link(self, request: Request, owner: bool) -> None:
        """A guest cannot change it, or send others out of the home network."""
        name, known = request.url.hostname or "", self._host.services.site.link
        if is_loopback(name) or name in ("0.0.0.0", "::"):
            return
        if owner or (not known and is_at_home(name)):
            self._host.set_link(f"http://{request.url.netloc}")

    def _own_store(self, request: Request) -> tuple[SqliteStore, Path]:
        self._api.caller(request).owner_only()
        if not (self._store and self._store.folder):
            raise RefusedError("not_found", "PostgreSQL is backed up with pg_dump and pg_restore")
        return self._store, self._store.folder
