"""The routes that give a game as a file or as a replay. Worker processes do the work."""

import re
from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response

from stacko.errors import RefusedError
from stacko.record import Record
from stacko.record.reading import MAX_RECORD
from stacko.record.record import Opening, Step
from stacko.server.http.bodies import json_response, read_body, while_connected
from stacko.server.http.ratelimit import RateLimiter, address_of
from stacko.server.http.tables import TableRoutes
from stacko.server.room.conversion import parts_of
from stacko.server.room.services import Services
from stacko.server.workers import jobs


class RecordRoutes:
    def __init__(
        self, services: Services, tables: TableRoutes, limiter: RateLimiter, opened: Record | None
    ) -> None:
        self._store, self._workers = services.store, services.workers
        self._tables, self._limiter, self._opened = tables, limiter, opened

    async def file(self, request: Request) -> Response:
        name, file = await self._from_store(request, jobs.file_of_game)
        response = json_response(file)
        response.headers["Content-Disposition"] = f'attachment; filename="stacko-{name}.json"'
        return response

    async def replay(self, request: Request) -> Response:
        _, replay = await self._from_store(request, jobs.replay_of_game)
        return json_response(replay)

    async def replay_of_upload(self, request: Request) -> Response:
        address = address_of(request)
        self._limiter.count_replay(address)
        with self._limiter.upload_for(address):
            work = self._workers.uploads.run(
                jobs.replay_of_file, await read_body(request, MAX_RECORD)
            )
            return json_response(await while_connected(request, work))

    async def replay_of_opened(self, request: Request) -> Response:
        self._limiter.count_replay(address_of(request))
        if self._opened is None:
            raise RefusedError("no_such_game", "no record has been opened")
        work = self._workers.records.run(jobs.replay_of, self._opened)
        return json_response(await while_connected(request, work))

    async def _from_store(
        self, request: Request, job: Callable[[Opening, list[Step], bytes], bytes]
    ) -> tuple[str, bytes]:
        room = (await self._tables.find(request)).room
        self._limiter.count_replay(address_of(request))
        typed = request.path_params["round"]
        number = int(typed) if re.fullmatch("[0-9]{1,15}", typed) else 0
        game = await self._store.game(room.code, number)
        if game is None:
            raise RefusedError("no_such_game", f"this table has had {room.round} games")
        work = self._workers.records.run(job, *parts_of(game))
        return f"{room.code}-{number}", await while_connected(request, work)
