"""What goes into a store, and what comes out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from stacko.host.stored.state import RoomState
from stacko.record.record import Opening, Step
from stacko.table.snapshot import Snapshot

PROFILE = "profile"
"""The key of the entry that makes a player exist."""


class Entry(NamedTuple):
    """One thing that is known of a player. It never replaces one with a higher rank."""

    player: str
    key: str
    rank: int
    value: bytes
    """JSON."""


@dataclass(frozen=True, slots=True)
class Change:
    """Stored whole or not at all."""

    room: RoomState
    at: int = 0
    """In running time."""
    epoch: int = 0
    """In a shared store, the claim on the table under which it is written."""
    opening: Opening | None = None
    """Given when a game begins."""
    tower: Snapshot | None = None
    steps: Sequence[tuple[int, Step]] = ()
    """With their numbers in the game."""
    crash: bytes | None = None
    entries: Sequence[Entry] = ()
    """What the players have earned by it."""

    @property
    def replaces_tower(self) -> bool:
        """A change of seats in mid-game leaves the stored tower where it is."""
        return bool(self.tower or self.opening or self.room.round.stage != "play")


@dataclass(frozen=True, slots=True)
class StoredTable:
    room: RoomState
    tower: Snapshot | None
    """None until the present game's first move."""
    moves: int
    position: str | None


class StoredGame(NamedTuple):
    """The parts that a record is sealed from."""

    opening: Opening
    steps: Sequence[Step]
    crash: bytes


@dataclass(frozen=True, slots=True)
class GameEnds:
    """How a game began and where it stands, which can be read without the moves between."""

    round: int
    opening: Opening
    position: str
    share: str
