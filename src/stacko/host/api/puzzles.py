"""The requests for playing alone with no table: puzzles, and the par of a day's tower."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from stacko import puzzles
from stacko.errors import RefusedError
from stacko.host.api.host import ApiCall, Host
from stacko.host.days import checked_day
from stacko.host.jobs import puzzles as jobs
from stacko.host.players import profiles, puzzle_stars
from stacko.host.slow_work import Urgency
from stacko.protocol.puzzles import DailyPar, PuzzleAnswer, PuzzleEntry, PuzzleList, PuzzleView
from stacko.protocol.requests import PuzzleHint, PuzzleTry


async def listing(host: Host, call: ApiCall) -> PuzzleList:
    await host.limiter.count_read(call.caller.address)
    return PuzzleList(_entries(puzzles.path()), _entries(puzzles.small()))


async def puzzle(host: Host, call: ApiCall) -> PuzzleView:
    await host.limiter.count_read(call.caller.address)
    return jobs.puzzle_view(_find(host, call)[1])


async def answer(host: Host, call: ApiCall) -> PuzzleAnswer:
    await host.limiter.count_try(call.caller.address)
    tried, (name, found) = await call.read(PuzzleTry), _find(host, call)
    store, now = host.services.store, host.services.clock.unix_time()
    if tried.player:
        await profiles.own(store, call.caller.device, tried.player)
    judged = await host.services.work.run(Urgency.MOVE, jobs.answer, found, tried.moves, tried.move)
    if tried.player and judged.kind == "solved":
        return replace(judged, star=await puzzle_stars.note_solved(store, tried.player, name, now))
    if tried.player and judged.kind != "on":
        await puzzle_stars.note_slip(store, tried.player, name, now, hint=False)
    return judged


async def hint(host: Host, call: ApiCall) -> dict[str, int]:
    await host.limiter.count_try(call.caller.address)
    player, (name, found) = (await call.read(PuzzleHint)).player, _find(host, call)
    if player:
        store, now = host.services.store, host.services.clock.unix_time()
        await profiles.own(store, call.caller.device, player)
        await puzzle_stars.note_slip(store, player, name, now, hint=True)
    return {"first": jobs.puzzle_view(found).first}


async def par(host: Host, call: ApiCall) -> DailyPar:
    _day(host, call.params["day"])
    return DailyPar()


def _entries(listed: Sequence[puzzles.Puzzle]) -> tuple[PuzzleEntry, ...]:
    return tuple(PuzzleEntry(each.grade, each.themes, each.takes) for each in listed)


def _find(host: Host, call: ApiCall) -> tuple[str, puzzles.Puzzle]:
    """With its name as it is kept."""
    path = puzzles.path()
    small = {f"s{number}": each for number, each in enumerate(puzzles.small(), 1)}
    if call.params["name"] in small:
        return call.params["name"], small[call.params["name"]]
    if "-" in call.params["name"]:
        day = _day(host, call.params["name"])
        return str(day), puzzles.of_day(day)
    if 1 <= call.number("name") <= len(path):
        return str(call.number("name")), path[call.number("name") - 1]
    names = f"a date, from 1 to {len(path)}, or from s1 to s{len(small)}"
    raise RefusedError("no_such_puzzle", f"a puzzle is {names}")


def _day(host: Host, typed: str) -> date:
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        raise RefusedError("no_such_day", "a day is written like 2026-12-24") from None
    return checked_day(day, host.services.clock.today())
