"""The store in PostgreSQL, for any number of servers. It needs the `host` extra.

A table's row names its owner, and an epoch that rises at every claim. Each write holds that row and
must give its epoch, so a room that has been replaced can change nothing.
"""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import AbstractContextManager, suppress

from msgspec import Struct, json

from stacko.errors import StoreError
from stacko.host import events
from stacko.host.stored.model import Change
from stacko.server.storage.host_key import new_host_key
from stacko.server.storage.postgres_link import PostgresLink
from stacko.server.storage.postgres_schema import prepare
from stacko.server.storage.sql import Sql, SqlStore, own_thread, write_fact, writes

_HANDOVER_SECONDS, _HANDOVER_POLL = 1.5, 0.1
"""How long a living owner gets to store its tower and let go."""


class _Numbered(Struct):
    number: int = 0


class PostgresStore(SqlStore):
    shared = True
    patience = 6.0
    """Seconds. A database on the network can go silent, and the players must then be told."""
    probe_bytes = 8
    unowned = "(owner IS NULL OR pg_try_advisory_xact_lock(owner))"

    def __init__(self, url: str, thread: Callable[[], Executor] = own_thread) -> None:
        self.server = 1 + secrets.randbits(62)
        self._saved: dict[tuple[str, int], int] = {}
        """The number of the latest change that was stored under each claim, by code and epoch."""
        self._link = PostgresLink(url, self.server, self._give_up_rolled_back)
        super().__init__(thread)
        try:
            prepare(self._link)
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        super().close()
        self._link.close()

    def host_key(self) -> str:
        """The same for every server. One is made if there is none."""
        with self._transaction(write=True) as db:
            write_fact(db, "host key", new_host_key(), replace=False)
            return str(db.execute("SELECT value FROM facts WHERE name = 'host key'").fetchone()[0])

    async def save(self, change: Change) -> None:
        claim, number = (change.room.code, change.epoch), change.room.number
        await super().save(change)
        self._saved[claim] = number

    async def claim(self, code: str, epoch: int | None) -> int:
        now = asyncio.get_running_loop().time
        deadline = now() + _HANDOVER_SECONDS
        while (claimed := await self._try_claim(code, epoch, force=now() > deadline)) is None:
            await asyncio.sleep(_HANDOVER_POLL)
        return claimed

    async def release(self, code: str, epoch: int) -> None:
        """If it fails, the next to want the table waits a moment and takes it."""
        self._saved.pop((code, epoch), None)
        with suppress(StoreError):
            await self.transact(True, lambda db: self._disown(db, code, epoch))

    async def owned(self) -> dict[str, int]:
        query = "SELECT code, epoch FROM tables WHERE owner = ? AND NOT wanted AND NOT expired"
        return dict(await self.transact(True, lambda db: list(db.execute(query, (self.server,)))))

    def _transaction(self, write: bool) -> AbstractContextManager[Sql]:
        return self._link.transaction(write)

    def _claimed(self, epoch: int) -> str:
        return f"owner = {self.server:d} AND epoch = {epoch:d}"

    def _disown(self, db: Sql, code: str, epoch: int) -> None:
        query = f"UPDATE tables SET owner = NULL WHERE code = ? AND {self._claimed(epoch)}"
        db.execute(query, (code,))

    def _give_up_rolled_back(self, db: Sql) -> None:
        """A promoted standby may lack changes. Their rooms must open again from what it has."""
        if not self._saved:
            return
        query = "SELECT code, epoch, party FROM tables WHERE owner = ?"
        for code, epoch, party in db.execute(query, (self.server,)):
            if json.decode(party, type=_Numbered).number < self._saved.get((code, epoch), 0):
                self._disown(db, code, epoch)
                events.note("table_rolled_back", code, warning=True, epoch=epoch)

    @writes
    def _try_claim(self, db: Sql, code: str, epoch: int | None, force: bool) -> int | None:
        """None if a living server has it. That one is then asked to let go."""
        query = f"SELECT owner, epoch, {self.unowned} FROM tables WHERE code = ? FOR UPDATE"
        owner, stored, unowned = db.execute(query, (code,)).fetchone() or (None, 0, True)
        if (owner, stored) == (self.server, epoch):
            return epoch
        if not (unowned or force or owner == self.server):
            db.execute("UPDATE tables SET wanted = true WHERE code = ? AND NOT wanted", (code,))
            return None
        # A promoted standby may lack the room's own claim, whose epoch must not come again.
        claimed = max(int(stored), epoch or 0) + 1
        db.execute(
            "UPDATE tables SET owner = ?, epoch = ?, wanted = false WHERE code = ?",
            (self.server, claimed, code),
        )
        return claimed
