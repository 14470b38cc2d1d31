"""The game that a supervisor asks its worker to play, and what the worker tells of it."""

from msgspec import Struct

from stacko.arena.match import Match, Result


class Order(Struct):
    match: Match
    number: int
    recorded: bool


class GameFinished(Struct, tag=True):
    result: Result
    record: bytes | None = None


class SetupFailed(Struct, tag=True):
    """The match cannot be played at all."""

    code: str
    message: str


Report = GameFinished | SetupFailed
Filled = tuple[Order, GameFinished]
