"""The routes that give a game as a file or as a replay. Worker processes do the work."""

import asyncio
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
from stacko.server.storage.model import StoredGame, StoredRoom
from stacko.server.workers import jobs

_ENDING_KEPT = 30


class RecordRoutes:
    def __init__(
        self, services: Services, tables: TableRoutes, limiter: RateLimiter, opened: Record | None
    ) -> None:
        self._store, self._workers, self._clock = services.store, services.workers, services.clock
        self._tables, self._limiter, self._opened = tables, limiter, opened
        self._endings: dict[tuple[str, int], asyncio.Task[bytes]] = {}

    async def file(self, request: Request) -> Response:
        name, file = await self._from_store(request, jobs.file_of_game)
        response = json_response(file)
        response.headers["Content-Disposition"] = f'attachment; filename="stacko-{name}.json"'
        return response

    async def replay(self, request: Request) -> Response:
        _, replay = await self._from_store(request, jobs.replay_of_game)
        return json_response(replay)

    async def ending(self, request: Request) -> Response:
        """A whole table asks at once, and often from one address, so they share one answer."""
        room = (await self._tables.find(request)).room
        key = room.code, _round(request)
        if key not in self._endings:
            self._limiter.count_replay(address_of(request))
            self._endings[key] = task = asyncio.create_task(self._ending(room, key[1]))
            task.add_done_callback(lambda _: self._expire(key, task))
        return json_response(await asyncio.shield(self._endings[key]))

    async def review(self, request: Request) -> Response:
        _, review = await self._from_store(request, jobs.review_of_game)
        return json_response(review)

    async def replay_of_upload(self, request: Request) -> Response:
        return await self._from_upload(request, jobs.replay_of_file)

    async def review_of_upload(self, request: Request) -> Response:
        return await self._from_upload(request, jobs.review_of_file)

    async def replay_of_opened(self, request: Request) -> Response:
        return await self._from_opened(request, jobs.replay_of)

    async def review_of_opened(self, request: Request) -> Response:
        return await self._from_opened(request, jobs.review_of)

    async def _from_upload(self, request: Request, job: Callable[[bytes], bytes]) -> Response:
        address = address_of(request)
        self._limiter.count_replay(address)
        with self._limiter.upload_for(address):
            work = self._workers.uploads.run(job, await read_body(request, MAX_RECORD))
            return json_response(await while_connected(request, work))

    async def _from_opened(self, request: Request, job: Callable[[Record], bytes]) -> Response:
        self._limiter.count_replay(address_of(request))
        if self._opened is None:
            raise RefusedError("no_such_game", "no record has been opened")
        work = self._workers.records.run(job, self._opened)
        return json_response(await while_connected(request, work))

    async def _from_store(
        self, request: Request, job: Callable[[Opening, list[Step], bytes], bytes]
    ) -> tuple[str, bytes]:
        room = (await self._tables.find(request)).room
        self._limiter.count_replay(address_of(request))
        number = _round(request)
        work = self._workers.records.run(job, *parts_of(await self._game(room, number)))
        return f"{room.code}-{number}", await while_connected(request, work)

    async def _game(self, room: StoredRoom, number: int) -> StoredGame:
        game = await self._store.game(room.code, number)
        if game is None:
            raise RefusedError("no_such_game", f"this table has had {room.round} games")
        return game

    async def _ending(self, room: StoredRoom, number: int) -> bytes:
        game = await self._game(room, number)
        if not game.crash:
            raise RefusedError("wrong_stage", "that tower has not come down")
        return await self._workers.records.run(jobs.ending_of_game, *parts_of(game))

    def _expire(self, key: tuple[str, int], task: "asyncio.Task[bytes]") -> None:
        if task.cancelled() or task.exception():
            del self._endings[key]
        else:
            self._clock.call_later(_ENDING_KEPT, lambda: self._endings.pop(key))


def _round(request: Request) -> int:
    typed = request.path_params["round"]
    return int(typed) if re.fullmatch("[0-9]{1,15}", typed) else 0
