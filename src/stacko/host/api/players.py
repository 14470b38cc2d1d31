"""The requests about players. All but the owner's are for the device that holds the player."""

from contextlib import suppress
from datetime import date

from msgspec.structs import asdict, replace

from stacko.errors import RefusedError, StoreError
from stacko.host.api.host import ApiCall, Download, Host
from stacko.host.api.tables import summary_of
from stacko.host.players import files, profiles
from stacko.host.players.entries import Mix, TableVisit, entry, mix_key, read
from stacko.host.players.progress import progress_of
from stacko.host.seating.identity import recognise
from stacko.host.seating.names import checked_name
from stacko.host.slow_work import Urgency
from stacko.host.stored.model import PROFILE
from stacko.protocol import players as wire
from stacko.protocol.responses import TableSummary
from stacko.rules.sets import block_set

_LISTED, _TABLES_LISTED, _GAMES_LISTED, _MIXES = 50, 8, 20, 20
_LOOK = ("character", "colour", "hat", "scene")


async def listing(host: Host, call: ApiCall) -> wire.PlayerList:
    await host.limiter.count_read(call.caller.address)
    # A socket learns its device as it opens, which may be before the first player is made.
    call.device_noted = True
    return wire.PlayerList(tuple(await profiles.on_device(host.services.store, call.caller.device)))


async def everyone(host: Host, call: ApiCall) -> wire.PlayerList:
    if not host.shows_players_to(call.caller):
        raise RefusedError("not_owner", "only the owner of a family's server can see its players")
    found = await profiles.every(host.services.store, call.number("skip"), _LISTED + 1)
    return wire.PlayerList(tuple(found[:_LISTED]), len(found) > _LISTED)


async def make(host: Host, call: ApiCall) -> wire.PlayerCard:
    """With `first` in the query, a device that has a player gets that one: two tabs make one."""
    wanted, services = await call.read(wire.PlayerChange), host.services
    most = services.limits.tables
    host.limiter.count_player(call.caller.address)
    if most is not None and (not most or await services.store.holders(PROFILE, most - 1, 1)):
        raise RefusedError("server_full", f"this server holds {most} players")
    call.device_noted = True
    async with host.changing_players:
        first = call.query.get("first") == "true"
        if first and (held := await profiles.on_device(services.store, call.caller.device)):
            return held[0]
        return await profiles.make(services.store, call.caller.device, wanted, _now(host))


async def progress(host: Host, call: ApiCall) -> wire.Progress:
    """`today` in the query is the player's own date."""
    player, today = await _player(host, call), host.services.clock.today()
    with suppress(ValueError):
        theirs = date.fromisoformat(call.query.get("today", ""))
        today = theirs if abs((theirs - today).days) <= 1 else today
    return await progress_of(host.services.store, player, today)


async def change(host: Host, call: ApiCall) -> wire.Progress:
    player, wanted = await _player(host, call), await call.read(wire.PlayerChange)
    store, profile = host.services.store, await profiles.profile_of(host.services.store, player)
    await profiles.require_unlocked(store, player, wanted)
    look = {name: v for name, v in asdict(wanted).items() if name in _LOOK and v}
    name = profile.name if wanted.name is None else checked_name(wanted.name)
    changed = [entry(player, PROFILE, replace(profile, name=name, **look))]
    if wanted.family:
        changed.append(entry(player, "family.usual", wanted.family))
    if wanted.mix is not None:
        blocks = tuple(map(str, block_set(wanted.mix)))
        mixes = await read(store, player, "mix.")
        if len(mixes.keys() - {key := f"mix.{mix_key(blocks)}"}) >= _MIXES:
            raise RefusedError("too_many_mixes", f"a player keeps {_MIXES} mixes: forget one first")
        latest = max([_now(host), *(mix.at + 1 for mix in mixes.values())])
        changed.append(entry(player, key, Mix(blocks, latest)))
    if wanted.dismiss:
        key = f"table.{wanted.dismiss}"
        if visit := (await read(store, player, "table.")).get(key):
            changed.append(entry(player, key, replace(visit, dismissed=True)))
    await store.put(changed)
    if wanted.forget_mix:
        await store.drop(player, f"mix.{mix_key(wanted.forget_mix)}")
    return await progress(host, call)


async def delete(host: Host, call: ApiCall) -> dict[str, str]:
    await host.services.store.drop(await _player(host, call))
    return {}


async def tables(host: Host, call: ApiCall) -> wire.PlayerTables:
    player, store, skip = await _player(host, call), host.services.store, call.number("skip")
    found, dismissed = list[TableSummary](), list[str]()
    visits = list((await read(store, player, "table.")).items())
    for key, visit in visits[skip:]:
        code = key.removeprefix("table.")
        # One damaged table must not hide the others.
        with suppress(StoreError):
            if not (table := await store.load(code)):
                await store.drop(player, key)
            elif len(found) == _TABLES_LISTED:
                return wire.PlayerTables(tuple(found), tuple(dismissed), more=True)
            else:
                found.append(await summary_of(host, call.caller, table, _GAMES_LISTED))
                dismissed += [code] * visit.dismissed
    return wire.PlayerTables(tuple(found), tuple(dismissed), more=False)


async def make_link(host: Host, call: ApiCall) -> wire.PlayerLink:
    secret = await profiles.new_link(host.services.store, await _player(host, call), _now(host))
    return wire.PlayerLink(secret)


async def withdraw_link(host: Host, call: ApiCall) -> dict[str, str]:
    await host.services.store.drop(await _player(host, call), "link.")
    return {}


async def claim(host: Host, call: ApiCall) -> wire.PlayerCard:
    await host.limiter.count_read(call.caller.address)
    secret, call.device_noted = (await call.read(wire.PlayerClaim)).secret, True
    async with host.changing_players:
        return await profiles.claim(host.services.store, call.caller.device, secret, _now(host))


async def leave_devices(host: Host, call: ApiCall) -> dict[str, str]:
    """`which` is "this" or "others". A player always stays on one."""
    player = await _player(host, call)
    store = host.services.store
    own = f"device.{call.caller.device}"
    held = await read(store, player, "device.")
    going = {"this": {own}, "others": held.keys() - {own}}.get(call.params["which"])
    if going is None or not held.keys() - going:
        raise RefusedError("bad_options", "a player must stay on some device: delete them instead")
    # The link too, or whoever had it could come straight back.
    for key in going if own in going else (*going, "link."):
        await store.drop(player, key)
    return {}


async def save_file(host: Host, call: ApiCall) -> Download:
    data = await files.saved(host.services.store, await _player(host, call))
    return Download(f"stacko-progress-{host.services.clock.today()}.json", data)


async def load_file(host: Host, call: ApiCall) -> wire.Progress:
    player = await _player(host, call)
    host.limiter.count_replay(call.caller.address)
    with host.limiter.upload_for(call.caller.address):
        contents = await host.services.work.run(Urgency.UPLOAD, files.read_file, await call.body())
    await files.load(host.services.store, player, *contents)
    return await progress(host, call)


async def take_keys(host: Host, call: ApiCall) -> wire.KeysTaken:
    player, store = await _player(host, call), host.services.store
    given, visits = await call.read(wire.BrowserKeys), {}
    for code, seen in given.tables.items():
        with suppress(StoreError):
            if (table := await store.load(code)) and recognise(table.room.roster, seen.token):
                visits[f"table.{code}"] = TableVisit(
                    min(seen.seen // 1000, _now(host)), seen.dismissed
                )
    values = files.from_browser(given.keys, [key.removeprefix("table.") for key in visits])
    await files.merge(store, player, values | visits)
    return wire.KeysTaken((*values, *visits))


async def _player(host: Host, call: ApiCall) -> str:
    await host.limiter.count_read(call.caller.address)
    player, store = call.params["player"], host.services.store
    if host.shows_players_to(call.caller):
        await profiles.profile_of(store, player)
    else:
        await profiles.own(store, call.caller.device, player)
    return player


def _now(host: Host) -> int:
    return host.services.clock.unix_time()
