"""The routes for playing alone with no table: puzzles, and the par of a day's tower."""

import asyncio
import re
from contextlib import suppress
from datetime import date

from msgspec import json
from starlette.requests import Request
from starlette.responses import Response

from stacko import puzzles
from stacko.errors import RefusedError
from stacko.protocol.puzzles import DailyPar, PuzzleEntry, PuzzleList
from stacko.protocol.requests import PuzzleTry, decode
from stacko.protocol.sizes import MAX_OPTIONS
from stacko.server.days import checked_day, seed_of
from stacko.server.http.bodies import json_response, read_body, while_connected
from stacko.server.http.ratelimit import RateLimiter, address_of
from stacko.server.room.services import Services
from stacko.server.workers import par, puzzle_jobs

_TRY = json.Decoder(PuzzleTry)


class PuzzleRoutes:
    def __init__(self, services: Services, limiter: RateLimiter) -> None:
        self._clock, self._workers, self._limiter = services.clock, services.workers, limiter
        self._path = puzzles.path()
        self._pars: dict[date, asyncio.Task[int]] = {}

    async def listing(self, request: Request) -> Response:
        await self._limiter.count_read(address_of(request))
        entries = (PuzzleEntry(each.grade, each.themes, each.takes) for each in self._path)
        return json_response(PuzzleList(tuple(entries)))

    async def puzzle(self, request: Request) -> Response:
        await self._limiter.count_read(address_of(request))
        return json_response(puzzle_jobs.puzzle_view(self._find(request)))

    async def answer(self, request: Request) -> Response:
        await self._limiter.count_try(address_of(request))
        tried = decode(await read_body(request, MAX_OPTIONS), _TRY)
        work = self._workers.puzzles.run(puzzle_jobs.answer, self._find(request), tried)
        return json_response(await while_connected(request, work))

    async def par(self, request: Request) -> Response:
        await self._limiter.count_read(address_of(request))
        day = self._day(request.path_params["day"])
        task = self._pars.get(day)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            self._limiter.count_replay(address_of(request))
            work = self._workers.pars.run(par.par_of, seed_of(day))
            task = self._pars[day] = asyncio.create_task(work)
        return json_response(DailyPar(await asyncio.shield(task)))

    def _find(self, request: Request) -> puzzles.Puzzle:
        name = request.path_params["name"]
        if "-" in name:
            return puzzles.of_day(self._day(name))
        if re.fullmatch("[0-9]{1,4}", name) and 1 <= int(name) <= len(self._path):
            return self._path[int(name) - 1]
        raise RefusedError("no_such_puzzle", f"a puzzle is a date, or from 1 to {len(self._path)}")

    def _day(self, typed: str) -> date:
        day = None
        with suppress(ValueError):
            day = date.fromisoformat(typed)
        if day is None:
            raise RefusedError("no_such_day", "a day is written like 2026-12-24")
        return checked_day(day, self._clock.today())
