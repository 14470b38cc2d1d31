"""The routes that make a table and tell of one."""

import asyncio
import io
from functools import lru_cache

import segno
from msgspec import json
from starlette.requests import Request
from starlette.responses import Response

from stacko.errors import RefusedError
from stacko.protocol.requests import TableOptions, decode
from stacko.protocol.responses import GameSummary, PlayerView, TableSummary
from stacko.protocol.sizes import MAX_OPTIONS
from stacko.rules import Game
from stacko.server.http.bodies import json_response, read_body
from stacko.server.http.ratelimit import RateLimiter, address_of
from stacko.server.room.conversion import state_of
from stacko.server.room.registry import Registry, no_such_table
from stacko.server.room.services import Services
from stacko.server.room.setup.options import new_state
from stacko.server.short_codes import new_code, tidy_code
from stacko.server.storage.model import GameEnds, StoredTable

_OPTIONS = json.Decoder(TableOptions)
_LISTED_GAMES = 50


class TableRoutes:
    def __init__(self, services: Services, registry: Registry, limiter: RateLimiter) -> None:
        self._services, self._registry, self._limiter = services, registry, limiter

    async def find(self, request: Request) -> StoredTable:
        address = address_of(request)
        await self._limiter.count_read(address)
        table = await self._services.store.load(tidy_code(request.path_params["code"]))
        self._limiter.count_guess(address, right=table is not None)
        if table is None:
            raise no_such_table()
        return table

    async def make(self, request: Request) -> Response:
        options = decode(await read_body(request, MAX_OPTIONS) or b"{}", _OPTIONS)
        state = new_state(new_code(), options, self._services.clock.today())
        if self._services.workers.load.overloaded:
            raise RefusedError("server_busy", "the server is busy with other games: try again soon")
        self._limiter.count_table(address_of(request))
        return json_response({"code": await self._registry.add(state)})

    async def summary(self, request: Request) -> Response:
        table = await self.find(request)
        state = state_of(table)
        games = await self._services.store.games(state.code, _LISTED_GAMES)
        return json_response(
            TableSummary(
                code=state.code,
                link=self._services.site.table_link(state.code),
                stage=state.stage,
                players=tuple(PlayerView(seat.name, seat.bot, seat.gentle) for seat in state.seats),
                settings=state.settings,
                position=table.position,
                games=tuple(map(_game_summary, games)),
            )
        )

    async def qr_code(self, request: Request) -> Response:
        code = (await self.find(request)).room.code
        link = self._services.site.table_link(code) or f"{request.base_url}t/{code}"
        return Response(await asyncio.to_thread(_qr_code, link), media_type="image/svg+xml")


def _game_summary(game: GameEnds) -> GameSummary:
    opening = game.opening
    players = tuple(PlayerView(each.name, each.bot, each.gentle) for each in opening.players)
    (began, _), (reached, loser) = _progress(opening.position), _progress(game.position)
    return GameSummary(game.round, opening.started, players, reached - began, loser)


@lru_cache(maxsize=2_000)
def _progress(position: str) -> tuple[int, int | None]:
    """How many slots have ever been filled, which each stack raises by one, and the loser."""
    game = Game.parse(position)
    filled = 3 * len(game.levels) - game.levels[-1].count(None)
    return filled, game.outcome.loser if game.outcome else None


@lru_cache(maxsize=200)
def _qr_code(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return picture.getvalue()
