"""Puts the host on this machine, and lists the routes that the machine adds to the host's own."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, nullcontext
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute

from stacko.errors import StackoError
from stacko.host import events
from stacko.host.api import ROUTES
from stacko.host.api.host import Host
from stacko.host.clock import Clock
from stacko.host.config import Limits, Site
from stacko.host.meters import Meters
from stacko.host.services import Services
from stacko.protocol.pages import PAGES
from stacko.server.http.api import Api
from stacko.server.http.owner_routes import OwnerRoutes
from stacko.server.http.page import PageRoutes
from stacko.server.http.security import SecurityMiddleware
from stacko.server.http.twins import TwinRoutes
from stacko.server.http.websocket import serve_table
from stacko.server.phones import PhoneListener
from stacko.server.storage.sql import SqlStore
from stacko.server.workers.machine import MachineWorkers


class App(Starlette):
    def __init__(
        self,
        store: SqlStore,
        site: Site,
        limits: Limits,
        meters: Meters | None = None,
        *,
        phones_port: int | None = None,
        stop: Callable[[], None] | None = None,
        opened: bytes | None = None,
    ) -> None:
        """With `phones_port` the owner can let phones in, and with `stop` they can quit.

        `opened` is `stacko replay`'s record.
        """
        meters = meters or Meters()
        self._store, self._workers = store, MachineWorkers(meters)
        host = Host(Services(Clock(), store, self._workers, limits, site, meters), opened)
        self.api = api = Api(host)
        self.phones = PhoneListener(host, self, phones_port) if phones_port else None
        owner = OwnerRoutes(api, store, self.phones, stop)
        page, twins = PageRoutes(api), TwinRoutes(api)
        meters.watch("tables", lambda: len(host.registry.rooms))
        meters.watch("sockets", lambda: host.limiter.sockets)
        meters.watch("overloaded", lambda: self._workers.full)
        super().__init__(
            routes=[
                Route("/healthz", self._health),
                # The host's own answer, and what the machine adds to it.
                Route("/api/server", owner.about),
                Route("/api/owner", owner.become_owner, methods=["POST"]),
                Route("/api/phones", owner.change_phones, methods=["POST"]),
                Route("/api/quit", owner.quit, methods=["POST"]),
                Route("/api/backup", owner.download),
                Route("/api/backup", owner.restore, methods=["POST"]),
                Route("/api/twin/give", twins.give_pass, methods=["POST"]),
                Route("/api/twin/take", twins.take_pass, methods=["POST"]),
                Route("/api/tables/{code}/qr.svg", api.qr_code),
                *(Route(r.path, partial(api.answer, r), methods=[r.method]) for r in ROUTES),
                *(Route(path, page.index) for path in PAGES.values()),
                WebSocketRoute("/t/{code}/ws", partial(serve_table, api)),
                Route("/assets/{name}", page.files),
                Route("/licences.txt", page.files),
            ],
            middleware=[Middleware(SecurityMiddleware, site=site)],
            exception_handlers={StackoError: page.refusal, HTTPException: page.refusal},
            lifespan=App._running,
        )
        # Its redirect from a last slash would leave the prefix out.
        self.router.redirect_slashes = not site.prefix

    async def _health(self, _: Request) -> Response:
        if trouble := await self._store.trouble():
            return PlainTextResponse(f"{trouble.code}: {trouble}", 503)
        return PlainTextResponse("ok")

    @asynccontextmanager
    async def _running(self) -> AsyncIterator[None]:
        with closing(self._workers) as workers:
            async with (
                self.api.host.running(),
                self.phones.running() if self.phones else nullcontext(),
            ):
                chores = workers.keep_reviewing(), workers.collect_garbage()
                tasks = list(map(asyncio.create_task, chores))
                events.note("server_started")
                yield
                for task in tasks:
                    task.cancel()
        events.note("server_stopped")
