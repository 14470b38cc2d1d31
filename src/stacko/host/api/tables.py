"""The requests that make a table, tell of one, and delete it."""

from contextlib import suppress
from functools import lru_cache

from stacko.errors import RefusedError, StoreError
from stacko.host.api.host import ApiCall, Host
from stacko.host.caller import Caller
from stacko.host.players import profiles
from stacko.host.room.new_table import new_state
from stacko.host.room.registry import no_such_table
from stacko.host.short_codes import tidy_code
from stacko.host.stored.model import GameEnds, StoredTable
from stacko.protocol.requests import TableOptions
from stacko.protocol.responses import (
    GameSummary,
    PlayerView,
    ServerSummary,
    TableList,
    TableSummary,
)
from stacko.protocol.views import filled_slots
from stacko.rules import Game

_LISTED = 50


async def find(host: Host, call: ApiCall) -> StoredTable:
    await host.limiter.count_read(call.caller.address)
    table = await host.services.store.load(tidy_code(call.params["code"]))
    host.limiter.count_guess(call.caller.address, right=table is not None)
    if table is None:
        raise no_such_table()
    return table


async def about(host: Host, call: ApiCall) -> ServerSummary:
    services = host.services
    return ServerSummary(
        keep_days=services.limits.keep_days or 0,
        link=services.site.link,
        store=host.store_id,
        full=services.workers.overloaded,
        owner=call.caller.owner,
        phones=None,
        quit=False,
        backups=False,
        players=host.shows_players_to(call.caller),
    )


async def make(host: Host, call: ApiCall) -> dict[str, str]:
    options, store = await call.read(TableOptions), host.services.store
    named = [seat.player for seat in options.seats or () if seat.player]
    players = {each: await profiles.own(store, call.caller.device, each) for each in named}
    state = new_state(options, host.services.clock.today(), players)
    if host.services.workers.overloaded:
        raise RefusedError("server_busy", "the server is busy with other games: try again soon")
    host.limiter.count_table(call.caller.address)
    state.maker, call.device_noted = call.caller.device, True
    return {"code": await host.registry.add(state)}


async def summary(host: Host, call: ApiCall) -> TableSummary:
    return await summary_of(host, call.caller, await find(host, call), _LISTED)


async def delete(host: Host, call: ApiCall) -> dict[str, str]:
    table = await find(host, call)
    if not _may_delete(call.caller, table):
        raise RefusedError("not_owner", "only its maker or the server's owner can delete a table")
    await host.registry.delete(table.room.code)
    return {}


async def listing(host: Host, call: ApiCall) -> TableList:
    call.caller.owner_only()
    store, found = host.services.store, []
    codes = await store.codes(call.number("skip"), _LISTED + 1)
    for code in codes[:_LISTED]:
        # One damaged table must not hide the others.
        with suppress(StoreError):
            if table := await store.load(code):
                found.append(await summary_of(host, call.caller, table, 1))
    return TableList(tuple(found), len(codes) > _LISTED)


def _may_delete(caller: Caller, table: StoredTable) -> bool:
    return caller.owner or caller.device == table.room.maker


async def summary_of(host: Host, caller: Caller, table: StoredTable, games: int) -> TableSummary:
    state, site = table.room, host.services.site
    played = await host.services.store.games(state.code, games)
    return TableSummary(
        code=state.code,
        link=site.table_link(state.code),
        stage=state.round.stage,
        players=tuple(PlayerView(seat.name, seat.bot, seat.gentle) for seat in state.roster.seats),
        settings=state.settings,
        position=table.position,
        games=tuple(_game_summary(game, site.prefix) for game in played),
        may_delete=_may_delete(caller, table),
    )


def _game_summary(game: GameEnds, prefix: str) -> GameSummary:
    opening = game.opening
    players = tuple(PlayerView(each.name, each.bot, each.gentle) for each in opening.players)
    (began, _), (reached, loser) = _progress(opening.position), _progress(game.position)
    share = None if loser is None else f"{prefix}/r/{game.share}"
    return GameSummary(game.round, opening.started, players, reached - began, loser, share)


@lru_cache(maxsize=2_000)
def _progress(position: str) -> tuple[int, int | None]:
    """The filled slots, and the loser."""
    game = Game.parse(position)
    return filled_slots(game), game.outcome.loser if game.outcome else None
