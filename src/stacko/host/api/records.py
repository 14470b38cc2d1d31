"""The requests that give a game as a file, a replay, a review or an ending."""

from collections.abc import Callable
from datetime import UTC, datetime

from stacko.errors import RefusedError
from stacko.host.api.host import ApiCall, Download, Host
from stacko.host.api.tables import find
from stacko.host.jobs import records
from stacko.host.slow_work import Urgency
from stacko.host.stored.model import StoredGame

_Job = Callable[[records.GameSource], bytes]


async def file(host: Host, call: ApiCall) -> Download:
    game = await _stored(host, call)
    # Files are passed on, so the name holds no table's code.
    name = f"stacko-{datetime.fromtimestamp(game.opening.started, UTC):%Y-%m-%d-%H%M}.json"
    return Download(name, await _work(host, call, Urgency.REPLAY, records.file_of, game))


async def replay(host: Host, call: ApiCall) -> bytes:
    return await _work(host, call, Urgency.REPLAY, records.replay_of, await _named(host, call))


async def review(host: Host, call: ApiCall) -> bytes:
    return await _work(host, call, Urgency.REVIEW, records.review_of, await _named(host, call))


async def ending(host: Host, call: ApiCall) -> bytes:
    game = await _stored(host, call)
    if not game.crash:
        raise RefusedError("wrong_stage", "that tower has not come down")
    return await _work(host, call, Urgency.ENDING, records.ending_of, game)


async def replay_of_upload(host: Host, call: ApiCall) -> bytes:
    return await _uploaded(host, call, records.replay_of)


async def review_of_upload(host: Host, call: ApiCall) -> bytes:
    return await _uploaded(host, call, records.review_of)


async def _uploaded(host: Host, call: ApiCall, job: _Job) -> bytes:
    host.limiter.count_replay(call.caller.address)
    with host.limiter.upload_for(call.caller.address):
        return await host.services.work.run(Urgency.UPLOAD, job, await call.body())


async def _work(
    host: Host, call: ApiCall, urgency: Urgency, job: _Job, source: records.GameSource
) -> bytes:
    """A whole table asks at once, often from one address, so only new work is counted."""
    return await host.services.work.run(
        urgency, job, source, if_new=lambda: host.limiter.count_replay(call.caller.address)
    )


async def _named(host: Host, call: ApiCall) -> records.GameSource:
    if call.params:
        return await _stored(host, call)
    if host.opened is None:
        raise RefusedError("no_such_game", "no record has been opened")
    return host.opened


async def _stored(host: Host, call: ApiCall) -> StoredGame:
    if "share" in call.params:
        await host.limiter.count_read(call.caller.address)
        if game := await host.services.store.shared_game(call.params["share"]):
            return game
        raise RefusedError("no_such_game", "no game has that link")
    room = (await find(host, call)).room
    if game := await host.services.store.game(room.code, call.number("round")):
        return game
    raise RefusedError("no_such_game", f"this table has had {room.round.number} games")
