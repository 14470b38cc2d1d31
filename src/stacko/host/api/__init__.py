"""Each request as a plain async function, in one table of routes."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from stacko.host.api import puzzles, records, referee, tables
from stacko.host.api.host import ApiCall, Host
from stacko.protocol.requests import MAX_OPTIONS
from stacko.record.reading import MAX_RECORD


class Route(NamedTuple):
    method: str
    path: str
    answer: Callable[[Host, ApiCall], Awaitable[object]]
    """Gives something to write as JSON, JSON as bytes, or a `Download`."""
    most_bytes: int = MAX_OPTIONS


_GAME, _SHARE = "/api/tables/{code}/games/{round}", "/api/shares/{share}"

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
    Route("GET", "/api/daily/{day}", puzzles.par),
    Route("POST", "/api/referee", referee.rule),
)
