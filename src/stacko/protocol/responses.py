"""The bodies of the HTTP routes' answers."""

from typing import Literal

from msgspec import Struct

from stacko.protocol.requests import Settings
from stacko.protocol.views import ParsedMove, Stage


class PlayerView(Struct, frozen=True):
    name: str
    bot: str | None
    gentle: bool


class GameSummary(Struct, frozen=True):
    round: int
    started: int
    players: tuple[PlayerView, ...]
    stacked: int
    loser: int | None


class TableSummary(Struct, frozen=True):
    code: str
    link: str | None
    stage: Stage
    players: tuple[PlayerView, ...]
    settings: Settings
    position: str | None
    games: tuple[GameSummary, ...]


class ServerSummary(Struct, frozen=True):
    keep_days: int
    link: str | None
    full: bool = False
    """New tables are being turned away just now."""


class ReplayStep(Struct, frozen=True):
    seat: int
    move: str
    block: str | None
    motion: bytes
    stand_in: bool
    parsed: ParsedMove | None
    """None for the fall."""


class Replay(Struct, frozen=True):
    players: tuple[PlayerView, ...]
    blocks: tuple[str, ...]
    poses: bytes
    steps: tuple[ReplayStep, ...]
    crash: bytes
    loser: int | None
    turning_point: int | None
    """The number of the step after which the loser was provably lost. 0 is the start."""


class Highlight(Struct, frozen=True):
    kind: Literal["trap", "boldest", "closest", "last_match"]
    seat: int
    block: str
    amount: float
    """The blocks that lay on the boldest pull, or the mm that the closest call moved the tower."""
    stand_in: bool
    """A bot made the take for the seat's person."""


class Ending(Struct, frozen=True):
    story: tuple[Highlight, ...]
    fall: Replay
    """The last moves alone."""


class Problem(Struct, frozen=True):
    """The body of an HTTP refusal."""

    error: str
    message: str
    move: int | None = None
