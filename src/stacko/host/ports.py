"""What a host is given, besides a `Clock`. Each has a contract suite in tests/contracts."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar, TypeVarTuple

from stacko.host.stored.model import Change, Entry, GameEnds, StoredGame, StoredTable
from stacko.protocol.codes import CloseCode

T = TypeVar("T")
A = TypeVarTuple("A")


class TableMovedError(Exception):
    """A write was refused, because the table has been deleted or claimed by another room."""


class Store(Protocol):
    """Whatever outlives the host. Any call can fail with `StoreError`."""

    shared: bool
    """Other hosts use it too."""

    async def add(self, change: Change, most: int | None) -> bool:
        """Store a new table, if there are fewer than `most`. False if its code is taken."""

    async def save(self, change: Change) -> None:
        """The same change may come twice, if its first answer was lost."""

    async def load(self, code: str) -> StoredTable | None: ...

    async def codes(self, skip: int, most: int) -> list[str]:
        """The latest to change come first."""

    async def games(self, code: str, most: int) -> list[GameEnds]:
        """A table's latest games, oldest first."""

    async def game(self, code: str, number: int) -> StoredGame | None: ...

    async def shared_game(self, share: str) -> StoredGame | None: ...

    async def stale(self, played: int, unplayed: int) -> dict[str, int]:
        """When each table last changed, if before `played`, or `unplayed` where no game began."""

    async def delete(self, code: str, changed: int | None = None) -> None:
        """With `changed`, only if it has not changed since, and no other host is using it."""

    async def entries(self, player: str, prefix: str = "") -> list[Entry]:
        """A player's entries whose keys begin so, the highest rank first."""

    async def holders(self, key: str, skip: int = 0, most: int = 100) -> list[Entry]:
        """Every player's entry with this key, the highest rank first."""

    async def put(self, entries: Sequence[Entry]) -> None:
        """All or none. Those of a player who has no profile are dropped."""

    async def drop(self, player: str, prefix: str = "") -> None: ...

    async def fact(self, name: str) -> str | None:
        """A new store knows its "id"."""

    async def set_fact(self, name: str, value: str, *, replace: bool = True) -> bool:
        """False if there was one already, and it was not to be replaced."""

    async def claim(self, code: str, epoch: int | None) -> int:
        """Own a table, and get the epoch to write under: `epoch`, if that claim still holds."""

    async def release(self, code: str, epoch: int) -> None: ...

    async def owned(self) -> dict[str, int]:
        """In a shared store, the epochs of the tables that this host has and no other wants."""


class Workers(Protocol):
    slots: int
    """How many slow jobs may run at once."""

    @property
    def strain(self) -> int:
        """At 1 watchers get fewer frames, and at 2 so does everyone but the mover."""

    @property
    def overloaded(self) -> bool:
        """There is no room for another table."""

    async def step(self, job: Callable[[*A], T], *arguments: *A, brief: bool = False) -> T:
        """A tick of the physics, on the caller's own objects. A `brief` one is done on the spot."""

    async def run(self, job: Callable[[*A], T], *arguments: *A) -> T:
        """A slow job from `jobs`. Cancelling stops it. A worker that fails gives `server_busy`."""


class Connection(Protocol):
    """A client's line to one table."""

    async def receive(self) -> str | bytes | None:
        """None once the client has gone."""

    async def send(self, data: str | bytes) -> None:
        """Waits while the client is slow. If it has gone, the data is dropped."""

    def send_at_once(self, frame: bytes) -> bool:
        """False if it would have to wait, and then nothing is sent."""

    async def close(self, code: CloseCode) -> None: ...
