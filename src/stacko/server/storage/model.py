"""The stored format. A change here needs a step in migrations.py, so no field has a default."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

_Pose = tuple[float, float, float, float, float, float, float]


class StoredSettings(Struct, frozen=True):
    physics: bool
    house_rules: tuple[str, ...]
    first: int | None
    timer: int | None
    hints: bool
    games: int
    together: bool
    blocks: str | tuple[str, ...] | None


class StoredSeat(Struct, frozen=True):
    name: str
    bot: str | None
    hand: str | None
    guest: str | None
    vacated: bool
    wins: int
    topples: int
    id: int
    gentle: bool
    character: str
    colour: str
    points: tuple[int, ...]
    stacked: int
    call: str | None
    call_points: int


class StoredGuest(Struct, frozen=True):
    token_hash: str
    last_id: int
    removed: bool
    name: str


class StoredRoom(Struct, frozen=True):
    code: str
    settings: StoredSettings
    seed: int
    seats: tuple[StoredSeat, ...]
    guests: dict[str, StoredGuest]
    host: str | None
    stage: str
    round: int
    number: int
    start: str | None
    daily: str | None
    waiting: tuple[StoredSeat, ...]
    seats_made: int
    blocks: tuple[str, ...] | None
    trapped: bool
    stood_in: int
    taken_by_stand_in: bool
    gave_way: bool
    played: int
    best_levels: int
    day_fixed: bool


class StoredNudge(Struct, frozen=True):
    block: int
    home: _Pose


class StoredTower(Struct, frozen=True):
    position: str
    seed: int
    physics: bool
    layout: tuple[tuple[int | None, ...], ...]
    held: int | None
    poses: tuple[_Pose, ...]
    stacked: int
    simulated_seconds: float
    feels: dict[int, str]
    nudge: StoredNudge | None
    at_rest: bool
    gentle: tuple[int, ...]


class StoredPlayer(Struct, frozen=True):
    name: str
    bot: str | None
    gentle: bool


class StoredOpening(Struct, frozen=True):
    started: int
    players: tuple[StoredPlayer, ...]
    physics: bool
    position: str
    poses: bytes


class StoredMove(Struct, frozen=True):
    number: int
    seat: int
    move: str
    position: str
    motion: bytes
    stand_in: bool


@dataclass(frozen=True, slots=True)
class Change:
    """Stored whole or not at all."""

    room: StoredRoom
    opening: StoredOpening | None = None
    """Given when a game begins."""
    tower: StoredTower | None = None
    moves: Sequence[StoredMove] = ()
    crash: bytes | None = None
    epoch: int = 0
    """In a shared database, the claim on the table under which it is written."""


@dataclass(frozen=True, slots=True)
class StoredTable:
    room: StoredRoom
    tower: StoredTower | None
    """None until the present game's first move."""
    moves: int
    position: str | None


@dataclass(frozen=True, slots=True)
class StoredGame:
    opening: StoredOpening
    moves: Sequence[StoredMove]
    crash: bytes


@dataclass(frozen=True, slots=True)
class GameEnds:
    """How a game began and where it stands, which can be read without the moves between."""

    round: int
    opening: StoredOpening
    position: str
