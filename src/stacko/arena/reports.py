"""What a worker tells its supervisor about the game that it was asked to play."""

from msgspec import Struct

from stacko.arena.match import Result


class GameFinished(Struct, tag=True):
    result: Result


class SetupFailed(Struct, tag=True):
    """The match cannot be played at all."""

    code: str
    message: str


Report = GameFinished | SetupFailed
