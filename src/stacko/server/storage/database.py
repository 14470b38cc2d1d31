"""What a database must do. Every call blocks, and fails with `StoreError`."""

from typing import Protocol, runtime_checkable

from stacko.server.storage.model import Change, GameEnds, StoredGame, StoredTable


class TableMovedError(Exception):
    """A write was refused, because another room has claimed the table since."""


class Database(Protocol):
    reads_beside_writes: bool

    def close(self) -> None: ...

    def add(self, change: Change, now: int, most: int) -> bool: ...

    def save(self, change: Change, now: int) -> None: ...

    def probe(self) -> None: ...

    def load(self, code: str) -> StoredTable | None: ...

    def games(self, code: str, most: int) -> list[GameEnds]: ...

    def game(self, code: str, number: int) -> StoredGame | None: ...

    def stale(self, played: int, unplayed: int) -> list[str]: ...

    def expire(self, code: str, played: int, unplayed: int) -> None: ...

    def purge(self) -> bool: ...


@runtime_checkable
class SharedDatabase(Database, Protocol):
    """One that several servers use. It decides which of them owns a table."""

    def claim(self, code: str, epoch: int | None, force: bool) -> int | None: ...

    def release(self, code: str, epoch: int) -> None: ...

    def owned(self) -> dict[str, int]: ...
