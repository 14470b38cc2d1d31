"""The requests for playing alone with no table: puzzles, and the par of a day's tower."""

from datetime import date

from stacko import puzzles
from stacko.errors import RefusedError
from stacko.host.api.host import ApiCall, Host
from stacko.host.days import checked_day, seed_of
from stacko.host.jobs import puzzles as jobs
from stacko.host.jobs.par import par_of
from stacko.host.slow_work import Urgency
from stacko.protocol.puzzles import DailyPar, PuzzleEntry, PuzzleList, PuzzleView
from stacko.protocol.requests import PuzzleTry


async def listing(host: Host, call: ApiCall) -> PuzzleList:
    await host.limiter.count_read(call.caller.address)
    entries = (PuzzleEntry(each.grade, each.themes, each.takes) for each in puzzles.path())
    return PuzzleList(tuple(entries))


async def puzzle(host: Host, call: ApiCall) -> PuzzleView:
    await host.limiter.count_read(call.caller.address)
    return jobs.puzzle_view(_find(host, call))


async def answer(host: Host, call: ApiCall) -> bytes:
    await host.limiter.count_try(call.caller.address)
    tried = await call.read(PuzzleTry)
    return await host.services.work.run(Urgency.MOVE, jobs.answer, _find(host, call), tried)


async def par(host: Host, call: ApiCall) -> DailyPar:
    await host.limiter.count_read(call.caller.address)
    seed = seed_of(_day(host, call.params["day"]))
    return DailyPar(await host.services.work.run(Urgency.REVIEW, par_of, seed))


def _find(host: Host, call: ApiCall) -> puzzles.Puzzle:
    path = puzzles.path()
    if "-" in call.params["name"]:
        return puzzles.of_day(_day(host, call.params["name"]))
    if 1 <= call.number("name") <= len(path):
        return path[call.number("name") - 1]
    raise RefusedError("no_such_puzzle", f"a puzzle is a date, or from 1 to {len(path)}")


def _day(host: Host, typed: str) -> date:
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        raise RefusedError("no_such_day", "a day is written like 2026-12-24") from None
    return checked_day(day, host.services.clock.today())
