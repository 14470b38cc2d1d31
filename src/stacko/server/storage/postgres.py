"""The store in PostgreSQL, for any number of servers. It needs the `host` extra.

A table's row names its owner, and an epoch that rises at every claim. Each write holds that row and
must give its epoch, so a room that has been replaced can change nothing.
"""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import AbstractContextManager, suppress

from stacko.errors import StoreError
from stacko.server.storage.host_key import new_host_key
from stacko.server.storage.postgres_link import PostgresLink
from stacko.server.storage.sql import Sql, SqlStore, own_thread, write_fact, writes

_HANDOVER_SECONDS, _HANDOVER_POLL = 1.5, 0.1
"""How long a living owner gets to store its tower and let go."""


class PostgresStore(SqlStore):
    shared = True
    patience = 6.0
    """Seconds. A database on the network can go silent, and the players must then be told."""
    probe_bytes = 8
    unowned = "(owner IS NULL OR pg_try_advisory_xact_lock(owner))"

    def __init__(self, url: str, thread: Callable[[], Executor] = own_thread) -> None:
        self.server = 1 + secrets.randbits(62)
        self._links = {write: PostgresLink(url, self.server, write) for write in (False, True)}
        super().__init__(thread)
        try:
            self._links[True].upgrade()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        super().close()
        for link in self._links.values():
            link.close()

    def host_key(self) -> str:
        """The same for every server. One is made if there is none."""
        with self._transaction(write=True) as db:
            write_fact(db, "host key", new_host_key(), replace=False)
            return str(db.execute("SELECT value FROM facts WHERE name = 'host key'").fetchone()[0])

    async def claim(self, code: str, epoch: int | None) -> int:
        now = asyncio.get_running_loop().time
        deadline = now() + _HANDOVER_SECONDS
        while (claimed := await self._try_claim(code, epoch, force=now() > deadline)) is None:
            await asyncio.sleep(_HANDOVER_POLL)
        return claimed

    async def release(self, code: str, epoch: int) -> None:
        """If it fails, the next to want the table waits a moment and takes it."""
        query = "UPDATE tables SET owner = NULL WHERE code = ? AND epoch = ?"
        with suppress(StoreError):
            await self.transact(True, lambda db: db.execute(query, (code, epoch)))

    async def owned(self) -> dict[str, int]:
        query = "SELECT code, epoch FROM tables WHERE owner = ? AND NOT wanted AND NOT expired"
        return dict(await self.transact(True, lambda db: list(db.execute(query, (self.server,)))))

    def _transaction(self, write: bool) -> AbstractContextManager[Sql]:
        return self._links[write].transaction()

    def _claimed(self, epoch: int) -> str:
        return f"owner = {self.server:d} AND epoch = {epoch:d}"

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
        db.execute(
            "UPDATE tables SET owner = ?, epoch = epoch + 1, wanted = false WHERE code = ?",
            (self.server, code),
        )
        return int(stored) + 1
