"""What a referee's process tells its supervisor, one line of JSON at a time."""

from msgspec import Struct
from msgspec.structs import replace

from stacko.arena.match import Forfeit, Result


class Thinking(Struct, tag=True):
    """A bot's own code is about to run, and may never return."""

    at_stake: Result
    """The result if it does not."""
    position: str

    def forfeited(self, reason: str) -> Result:
        return replace(self.at_stake, forfeit=Forfeit(reason, self.position))


class Answered(Struct, tag=True):
    """The bot's clock has stopped."""


class GameFinished(Struct, tag=True):
    result: Result


class SetupFailed(Struct, tag=True):
    """The match cannot be played at all."""

    code: str
    message: str


Report = Thinking | Answered | GameFinished | SetupFailed


def overran(limit: float) -> str:
    return f"overran its time of {limit:g} s for a move"
