"""The routes."""

import asyncio
import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec
import segno
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from stacko.errors import RefusedError, StoreError
from stacko.protocol.codes import HTTP_STATUS
from stacko.protocol.requests import TableOptions, decode
from stacko.protocol.responses import PlayerView, Problem, ServerSummary, TableSummary
from stacko.protocol.sizes import MAX_OPTIONS
from stacko.record import Record, RecordError, write_record
from stacko.record.reading import MAX_RECORD
from stacko.rules import RulesError
from stacko.server import replays
from stacko.server.guard import Guard
from stacko.server.hall import Hall
from stacko.server.limits import household
from stacko.server.page import Page, wants_page
from stacko.server.sockets import attend
from stacko.server.store import Stored
from stacko.server.thinking import Thinkers
from stacko.server.workshop import Workshop

_OPTIONS = msgspec.json.Decoder(TableOptions)
_LISTED_GAMES = 50
_UPLOADS_AT_ONCE = 4
_UPLOAD_SECONDS = 120


def create_app(workshop: Workshop, page: Page, opened: Record | None = None) -> Starlette:
    """`opened` is the record that `stacko replay` shows."""
    hall = Hall(workshop)
    routes = _Routes(hall, page, opened)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        chores = [asyncio.create_task(work()) for work in (hall.sweep, workshop.collect_garbage)]
        yield
        for chore in chores:
            chore.cancel()
        await hall.close()
        routes.readers.close()

    game = "/api/tables/{code}/games/{round:int}"
    return Starlette(
        routes=[
            Route("/healthz", lambda _: PlainTextResponse("ok")),
            Route("/api/server", routes.server),
            Route("/api/tables", routes.make_table, methods=["POST"]),
            Route("/api/tables/{code}", routes.table),
            Route("/api/tables/{code}/qr.svg", routes.qr),
            Route(game, routes.record),
            Route(f"{game}/replay", routes.replay),
            Route("/api/replay", routes.replay_file, methods=["GET", "POST"]),
            Route("/", routes.index),
            Route("/replay", routes.index),
            Route("/t/{code}", routes.table_page),
            Route("/t/{code}/games/{round:int}", routes.table_page),
            WebSocketRoute("/t/{code}/ws", routes.socket),
            Route("/assets/{name}", routes.asset),
            Route("/licences.txt", routes.asset),
        ],
        middleware=[Middleware(Guard, site=workshop.site)],
        exception_handlers={
            **dict.fromkeys((RefusedError, RulesError, StoreError, RecordError), routes.refusal),
            HTTPException: routes.no_route,
        },
        lifespan=lifespan,
    )


class _Routes:
    def __init__(self, hall: Hall, page: Page, opened: Record | None) -> None:
        self.readers = Thinkers(1)
        """Records have a process of their own, so that they never keep a bot waiting."""
        self._hall = hall
        self._workshop = hall.workshop
        self._page = page
        self._opened = opened
        self._uploads = asyncio.Semaphore(_UPLOADS_AT_ONCE)

    async def index(self, request: Request) -> Response:
        return self._page.serve(request)

    async def asset(self, request: Request) -> Response:
        return self._page.serve(request, request.scope["path"].removeprefix("/"))

    async def table_page(self, request: Request) -> Response:
        try:
            await self._find(request)
        except (RefusedError, StoreError) as error:
            # The page explains in the player's language, and may hold a token that still works.
            return self._page.serve(request, status=HTTP_STATUS[error.code])
        return self._page.serve(request)

    async def refusal(self, request: Request, error: Exception) -> Response:
        assert isinstance(error, RefusedError | RulesError | StoreError | RecordError)
        status = HTTP_STATUS.get(error.code, 400)
        if wants_page(request):
            return self._page.serve(request, status=status)
        move = error.move if isinstance(error, RecordError) else None
        return _json(Problem(error.code, str(error), move), status)

    async def no_route(self, request: Request, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        if wants_page(request):
            return self._page.serve(request, status=error.status_code)
        code = "not_found" if error.status_code == 404 else "bad_method"
        response = _json(Problem(code, error.detail.lower()), error.status_code)
        response.headers.update(error.headers or {})
        return response

    async def socket(self, socket: WebSocket) -> None:
        await attend(socket, self._hall, _address(socket))

    async def server(self, _: Request) -> Response:
        return _json(ServerSummary(self._workshop.limits.keep_days, self._workshop.site.link))

    async def make_table(self, request: Request) -> Response:
        options = decode(await _body(request, MAX_OPTIONS) or b"{}", _OPTIONS)
        return _json({"code": await self._hall.make_table(options, _address(request))})

    async def table(self, request: Request) -> Response:
        stored = await self._find(request)
        party = stored.party
        games = await self._workshop.stored(lambda store: store.games(party.code, _LISTED_GAMES))
        return _json(
            TableSummary(
                code=party.code,
                link=self._workshop.site.table_link(party.code),
                stage=party.stage,
                players=tuple(PlayerView(seat.name, seat.bot) for seat in party.seats),
                settings=party.settings,
                position=stored.position,
                games=tuple(games),
            )
        )

    async def qr(self, request: Request) -> Response:
        code = (await self._find(request)).party.code
        link = self._workshop.site.table_link(code) or f"{request.base_url}t/{code}"
        picture = io.BytesIO()
        qr = await asyncio.to_thread(segno.make_qr, link)
        qr.save(picture, kind="svg", light="#fff", border=3, omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    async def record(self, request: Request) -> Response:
        code, number, record = await self._record(request)
        return Response(
            await self.readers.run(write_record, record),
            media_type="application/json",
            headers={"Content-Disposition": f'attachment; filename="stacko-{code}-{number}.json"'},
        )

    async def replay(self, request: Request) -> Response:
        _, _, record = await self._record(request)
        return _encoded(await self.readers.run(replays.replay_of, record))

    async def replay_file(self, request: Request) -> Response:
        self._count_replay(request)
        if request.method != "POST":
            if self._opened is None:
                raise RefusedError("no_such_game", "no record has been opened")
            return _encoded(await self.readers.run(replays.replay_of, self._opened))
        if self._uploads.locked():
            raise RefusedError("server_busy", "other records are being opened: try again soon")
        async with self._uploads:
            data = await _body(request, MAX_RECORD)
            return _encoded(await self.readers.run(replays.replay_of_file, data))

    async def _find(self, request: Request) -> Stored:
        return await self._hall.find(request.path_params["code"], _address(request))

    async def _record(self, request: Request) -> tuple[str, int, Record]:
        party = (await self._find(request)).party
        self._count_replay(request)
        number = min(request.path_params["round"], party.round + 1)
        record = await self._workshop.stored(lambda store: store.record(party.code, number))
        if record is None:
            raise RefusedError("no_such_game", f"this table has had {party.round} games")
        return party.code, number, record

    def _count_replay(self, request: Request) -> None:
        if not self._hall.replays[_address(request)].spend():
            most = self._workshop.limits.replays_per_minute
            raise RefusedError("too_fast", f"one address can open {most} records a minute")


async def _body(request: Request, most: int) -> bytes:
    too_large = RefusedError("too_large", f"the request is larger than {most:,} bytes")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(_UPLOAD_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise RefusedError("too_slow", "the request did not arrive whole") from None
    return bytes(body)


def _address(connection: HTTPConnection) -> str:
    return household(connection.client.host if connection.client else "")


def _json(body: object, status: int = 200) -> Response:
    return _encoded(msgspec.json.encode(body), status)


def _encoded(body: bytes, status: int = 200) -> Response:
    return Response(body, status, media_type="application/json")
