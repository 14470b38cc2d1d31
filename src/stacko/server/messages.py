"""All that the server sends as JSON. Poses go in binary frames."""

from typing import Literal

from msgspec import Struct

from stacko.record.record import Player
from stacko.server.requests import Emoji, HandName, Level, Settings
from stacko.table.events import Event, Feel
from stacko.table.sight import Layout, Pose

Stage = Literal["lobby", "build", "play"]


class SeatView(Struct, frozen=True):
    name: str
    """Empty for a person who gave none."""
    bot: Level | None
    hand: HandName | None
    guest: str | None
    present: bool
    stand_in: bool
    """A bot is moving for this person."""
    wins: int
    topples: int
    id: int
    """Stays with the seat when others come and go."""
    vacated: bool
    """Its player has gone, and a bot finishes the game."""


class GuestView(Struct, frozen=True):
    """Someone at the table who has no seat in its game."""

    guest: str
    number: int
    """Tells guests with no name apart."""
    name: str
    present: bool
    removed: bool
    """They cannot sit until the host allows it."""


class GameView(Struct, frozen=True):
    position: str
    moves: int
    blocks: tuple[str, ...]
    """By block number."""
    layout: Layout
    to_move: int
    players: int
    clockwise: bool
    previous: int | None
    demand: str
    demand_dropped: bool
    held: int | None
    matches: tuple[int, ...]
    """The blocks that may be taken."""
    fatal: tuple[int, ...]
    """The matches whose level cannot spare them."""
    feels: dict[int, Feel]
    spots: dict[str, Pose]
    stacked: int
    loser: int | None
    winner: int | None
    trapped: bool
    """The present take, or else the latest, had no safe match."""
    stood_in: int
    """How many of the stacked blocks a bot took or stacked for a person."""


class Countdown(Struct, frozen=True):
    kind: Literal["timer", "grace", "tray"]
    seconds: float


class RoomView(Struct, frozen=True):
    code: str
    link: str | None
    """Where others join. None when only this machine can reach the server."""
    stage: Stage
    round: int
    """How many games have begun here."""
    host: str | None
    seats: tuple[SeatView, ...]
    watchers: int
    settings: Settings
    daily: str | None
    game: GameView | None
    countdown: Countdown | None
    trouble: str | None
    """Why play is paused: the code of a failure to save."""
    deputy: bool
    """`host` has the role only while the table's own host is away."""
    waiting: tuple[SeatView, ...]
    """Seats for the next game."""
    guests: tuple[GuestView, ...]


class _Message(Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class Welcome(_Message, frozen=True):
    guest: str
    token: str
    last_id: int


class Update(_Message, frozen=True):
    number: int
    """Rises by one with each stored change."""
    events: tuple[Event, ...]
    room: RoomView


class Done(_Message, frozen=True):
    id: int


class Refused(_Message, frozen=True):
    id: int | None
    code: str
    message: str


class Advice(_Message, frozen=True):
    position: str
    move: str
    block: int | None


class Reaction(_Message, frozen=True):
    seat: int | None
    emoji: Emoji


class Pong(_Message, frozen=True):
    pass


ServerMessage = Welcome | Update | Done | Refused | Advice | Reaction | Pong


class GameSummary(Struct, frozen=True):
    round: int
    started: int
    players: tuple[Player, ...]
    stacked: int
    loser: int | None


class TableSummary(Struct, frozen=True):
    code: str
    link: str | None
    stage: Stage
    players: tuple[Player, ...]
    settings: Settings
    position: str | None
    games: tuple[GameSummary, ...]


class ServerSummary(Struct, frozen=True):
    keep_days: int
    link: str | None


class ReplayStep(Struct, frozen=True):
    seat: int
    move: str
    block: str | None
    motion: bytes
    stand_in: bool


class Replay(Struct, frozen=True):
    players: tuple[Player, ...]
    blocks: tuple[str, ...]
    poses: bytes
    steps: tuple[ReplayStep, ...]
    crash: bytes
    loser: int | None
    turning_point: int | None
    """The number of the step after which the loser was provably lost. 0 is the start."""


class Problem(Struct, frozen=True):
    """The body of an HTTP refusal."""

    error: str
    message: str
    move: int | None = None
