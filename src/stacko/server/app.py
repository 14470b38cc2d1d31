"""Puts the server together, and lists its routes."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute

from stacko.errors import StackoError
from stacko.protocol.responses import ServerSummary
from stacko.record import Record
from stacko.server import events
from stacko.server.clock import Clock
from stacko.server.config import Limits, Site
from stacko.server.http.bodies import json_response
from stacko.server.http.pages import PageRoutes
from stacko.server.http.puzzles import PuzzleRoutes
from stacko.server.http.ratelimit import RateLimiter
from stacko.server.http.records import RecordRoutes
from stacko.server.http.referee import RefereeRoute
from stacko.server.http.security import SecurityMiddleware
from stacko.server.http.static import StaticFiles
from stacko.server.http.tables import TableRoutes
from stacko.server.http.websocket import SocketRoute
from stacko.server.meters import Meters
from stacko.server.room.registry import Registry
from stacko.server.room.services import Services
from stacko.server.storage.database import Database
from stacko.server.storage.store import Store
from stacko.server.workers import start_workers

_PAGES = ("/", "/replay", "/daily", "/ladder", "/puzzles", "/puzzles/{name}", "/referee", "/family")


@contextmanager
def open_services(
    database: Database, site: Site, limits: Limits, meters: Meters | None = None
) -> Iterator[Services]:
    """The real clock, threads and processes. Leaving ends the threads and processes."""
    clock, meters = Clock(), meters or Meters()
    with (
        closing(Store(database, clock, meters=meters)) as store,
        closing(start_workers(meters)) as workers,
    ):
        yield Services(clock, store, workers, limits, site, meters)


def create_app(services: Services, files: StaticFiles, opened: Record | None = None) -> Starlette:
    """`opened` is the record that `stacko replay` shows."""
    registry, limiter = Registry(services), RateLimiter(services.clock, services.limits)
    tables = TableRoutes(services, registry, limiter)
    records, pages = (
        RecordRoutes(services, tables, limiter, opened),
        PageRoutes(files, tables, services.meters),
    )
    puzzles = PuzzleRoutes(services, limiter)
    load = services.workers.load
    services.meters.watch("tables", lambda: len(registry))
    services.meters.watch("sockets", lambda: limiter.sockets)
    services.meters.watch("overloaded", lambda: load.full)

    async def health(_: Request) -> Response:
        if trouble := await services.store.trouble():
            return PlainTextResponse(f"{trouble.code}: {trouble}", 503)
        return PlainTextResponse("ok")

    async def about(_: Request) -> Response:
        return json_response(
            ServerSummary(services.limits.keep_days, services.site.link, load.full)
        )

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        background = (
            registry.keep_sweeping(),
            registry.keep_handing_over(),
            load.keep_reviewing(),
            load.collect_garbage(),
        )
        tasks = list(map(asyncio.create_task, background))
        events.note("server_started")
        yield
        for task in tasks:
            task.cancel()
        await registry.close()
        events.note("server_stopped")

    game = "/api/tables/{code}/games/{round}"
    app = Starlette(
        routes=[
            Route("/healthz", health),
            Route("/api/server", about),
            Route("/api/tables", tables.make, methods=["POST"]),
            Route("/api/tables/{code}", tables.summary),
            Route("/api/tables/{code}/qr.svg", tables.qr_code),
            Route(game, records.file),
            Route(f"{game}/replay", records.replay),
            Route(f"{game}/ending", records.ending),
            Route("/api/replay", records.replay_of_opened),
            Route("/api/replay", records.replay_of_upload, methods=["POST"]),
            Route(f"{game}/review", records.review),
            Route("/api/review", records.review_of_opened),
            Route("/api/review", records.review_of_upload, methods=["POST"]),
            Route("/api/puzzles", puzzles.listing),
            Route("/api/puzzles/{name}", puzzles.puzzle),
            Route("/api/puzzles/{name}", puzzles.answer, methods=["POST"]),
            Route("/api/daily/{day}", puzzles.par),
            Route("/api/referee", RefereeRoute(limiter).rule, methods=["POST"]),
            *(Route(path, pages.index) for path in _PAGES),
            Route("/t/{code}", pages.table),
            Route("/t/{code}/screen", pages.table),
            Route("/t/{code}/games/{round}", pages.table),
            Route("/t/{code}/games/{round}/review", pages.table),
            WebSocketRoute("/t/{code}/ws", SocketRoute(services, registry, limiter).serve),
            Route("/assets/{name}", pages.asset),
            Route("/licences.txt", pages.asset),
        ],
        middleware=[Middleware(SecurityMiddleware, site=services.site)],
        exception_handlers={StackoError: pages.refusal, HTTPException: pages.refusal},
        lifespan=lifespan,
    )
    # Its redirect from a last slash would leave the prefix out.
    app.router.redirect_slashes = not services.site.prefix
    return app
