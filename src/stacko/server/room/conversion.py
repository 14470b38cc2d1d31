"""Between live types and stored ones."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import ValidationError, convert

from stacko.errors import StoreError
from stacko.record.record import Opening, Step
from stacko.server.room.state import RoomState
from stacko.server.storage.model import (
    Change,
    StoredGame,
    StoredMove,
    StoredOpening,
    StoredRoom,
    StoredTable,
    StoredTower,
)
from stacko.table.snapshot import Snapshot

T = TypeVar("T")


def change_of(
    state: RoomState,
    opening: Opening | None = None,
    snapshot: Snapshot | None = None,
    steps: Sequence[tuple[int, Step]] = (),
    crash: bytes | None = None,
) -> Change:
    return Change(
        _as(state, StoredRoom),
        _as(opening, StoredOpening) if opening else None,
        _as(snapshot, StoredTower) if snapshot else None,
        [StoredMove(n, s.seat, s.move, s.position, s.motion, s.stand_in) for n, s in steps],
        crash,
    )


def state_of(table: StoredTable) -> RoomState:
    return _as(table.room, RoomState)


def snapshot_of(table: StoredTable) -> Snapshot | None:
    return _as(table.tower, Snapshot) if table.tower else None


def parts_of(game: StoredGame) -> tuple[Opening, list[Step], bytes]:
    """What a record is sealed from."""
    steps = [Step(m.seat, m.move, m.position, m.motion, stand_in=m.stand_in) for m in game.moves]
    return _as(game.opening, Opening), steps, game.crash


def _as(value: object, kind: type[T]) -> T:
    try:
        return convert(value, kind, from_attributes=True)
    except ValidationError as error:
        raise StoreError("damaged_table", f"the stored table is damaged: {error}") from error
