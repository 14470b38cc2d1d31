"""Each request as a plain async function, in one table of routes."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from stacko.errors import ProgressError, StackoError
from stacko.host.api import players, puzzles, records, referee, tables, trials
from stacko.host.api.host import ApiCall, Host
from stacko.protocol.requests import MAX_OPTIONS, MAX_PROGRESS
from stacko.protocol.responses import Problem
from stacko.record.reading import MAX_RECORD, RecordError


class Route(NamedTuple):
    method: str
    path: str
    answer: Callable[[Host, ApiCall], Awaitable[object]]
    """Gives something to write as JSON, JSON as bytes, or a `Download`."""
    most_bytes: int = MAX_OPTIONS


_GAME, _SHARE = "/api/tables/{code}/games/{round}", "/api/shares/{share}"
_PLAYER = "/api/players/{player}"

ROUTES = (
    Route("GET", "/api/server", tables.about),
    Route("POST", "/api/tables", tables.make),
    Route("GET", "/api/tables/{code}", tables.summary),
    Route("DELETE", "/api/tables/{code}", tables.delete),
    Route("GET", "/api/owner/tables", tables.listing),
    Route("GET", _GAME, records.file),
    Route("GET", f"{_GAME}/replay", records.replay),
    Route("GET", f"{_GAME}/review", records.review),
    Route("GET", f"{_GAME}/ending", records.ending),
    Route("GET", _SHARE, records.file),
    Route("GET", f"{_SHARE}/replay", records.replay),
    Route("GET", f"{_SHARE}/review", records.review),
    Route("GET", "/api/replay", records.replay),
    Route("GET", "/api/review", records.review),
    Route("POST", "/api/replay", records.replay_of_upload, MAX_RECORD),
    Route("POST", "/api/review", records.review_of_upload, MAX_RECORD),
    Route("GET", "/api/puzzles", puzzles.listing),
    Route("GET", "/api/puzzles/{name}", puzzles.puzzle),
    Route("POST", "/api/puzzles/{name}", puzzles.answer),
    Route("POST", "/api/puzzles/{name}/hint", puzzles.hint),
    Route("GET", "/api/trials", trials.listing),
    Route("GET", "/api/daily/{day}", puzzles.par),
    Route("POST", "/api/referee", referee.rule),
    Route("GET", "/api/players", players.listing),
    Route("POST", "/api/players", players.make),
    Route("GET", "/api/owner/players", players.everyone),
    Route("POST", "/api/claim", players.claim),
    Route("GET", _PLAYER, players.progress),
    Route("POST", _PLAYER, players.change),
    Route("DELETE", _PLAYER, players.delete),
    Route("GET", f"{_PLAYER}/tables", players.tables),
    Route("POST", f"{_PLAYER}/link", players.make_link),
    Route("DELETE", f"{_PLAYER}/link", players.withdraw_link),
    Route("DELETE", f"{_PLAYER}/devices/{{which}}", players.leave_devices),
    Route("GET", f"{_PLAYER}/file", players.save_file),
    Route("POST", f"{_PLAYER}/file", players.load_file, MAX_PROGRESS),
    Route("POST", f"{_PLAYER}/browser", players.take_keys, 200_000),
)


def problem_of(error: StackoError) -> Problem:
    move = error.move if isinstance(error, RecordError) else None
    where = error.where if isinstance(error, ProgressError) else None
    return Problem(error.code, str(error), move, where)
