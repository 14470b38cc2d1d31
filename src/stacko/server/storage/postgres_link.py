"""Two connections to PostgreSQL's primary, which come back by themselves."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from psycopg import errors
from psycopg.abc import ConnDict

from stacko.errors import StoreError
from stacko.server.storage.postgres_primary import PostgresConnection, PrimaryFinder

_SESSION = """
    SET search_path = stacko;
    -- Whatever the database's own defaults, a commit must last, and we must hear if it may not.
    SET synchronous_commit = on;
    SET client_min_messages = warning;
    -- A frozen server must not keep a table's row locked.
    SET idle_in_transaction_session_timeout = '2s';
    SET lock_timeout = '3s';
"""
_STUCK_COMMIT = """
    SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
    AND wait_event = 'SyncRep' AND query_start < now() - interval '3s'
"""


class Session:
    """Takes queries as SQLite does, with a question mark for each value."""

    def __init__(self, connection: PostgresConnection) -> None:
        self.connection = connection

    def execute(self, query: str, values: Sequence[Any] = (), /) -> Any:
        return self.connection.execute(query.replace("?", "%s"), values, binary=True)


class PostgresLink:
    """One thread writes while one reads. The writer finds the primary, and the reader follows."""

    def __init__(
        self, url: str, server: int, before_writing: Callable[[Session], None] = lambda _: None
    ) -> None:
        """`before_writing` is given each new connection of the writer's."""
        self._finder = PrimaryFinder(url, f"stacko {server}")
        self._server, self._before_writing = server, before_writing
        self._writer: PostgresConnection | None = None
        self._reader: PostgresConnection | None = None
        self._writing_at: ConnDict | None = None
        """A new object for each connection, since one address can lead to another database."""
        self._reading_at: ConnDict | None = None

    def close(self) -> None:
        for db in filter(None, (self._writer, self._reader)):
            db.close()

    @contextmanager
    def transaction(self, write: bool) -> Iterator[Session]:
        with _explained():
            db = self._connected_writer() if write else self._connected_reader()
            db.patience = PostgresConnection.patience
            with db.transaction():
                yield Session(db)

    def refuse_pooler(self) -> None:
        """One that shares sessions out would lose our settings and our lock now and then."""
        with _explained():
            address = self._finder.find()
            with PostgresConnection.to(address) as one, PostgresConnection.to(address) as other:
                turns = (one, one, other, other) * 2
                ids = [db.execute("SELECT pg_backend_pid()").fetchone() for db in turns]
        # Each must keep one session, which the other never gets.
        if ids[0] == ids[2] or ids != [ids[0], ids[0], ids[2], ids[2]] * 2:
            raise StoreError(
                "bad_store",
                "a pooler shares its sessions between clients. Connect to PostgreSQL itself, or "
                "set PgBouncer's pool_mode to session.",
            )

    def _connected_writer(self) -> PostgresConnection:
        if self._writer and _is_open(self._writer):
            return self._writer
        self._writing_at = None
        address = self._finder.find()
        with _new_session(address) as db:
            # Each such commit keeps its process, so more tries would use up max_connections.
            if db.execute(_STUCK_COMMIT).fetchone():
                raise psycopg.OperationalError("commits are waiting for a synchronous standby")
            # It shows that this server lives. Shared, since our last session may not have ended.
            db.execute("SELECT pg_advisory_lock_shared(%s)", (self._server,))
            self._before_writing(Session(db))
        self._writer, self._writing_at = db, dict(address)
        return db

    def _connected_reader(self) -> PostgresConnection:
        if (address := self._writing_at) is None:
            raise psycopg.OperationalError("no primary has been found")
        if self._reader:
            if self._reading_at is address and _is_open(self._reader):
                return self._reader
            self._reader.close()
        with _new_session(address) as db:
            # A table and its moves as of one moment, though another server may be writing.
            db.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        self._reader, self._reading_at = db, address
        return db


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except errors.DiskFull as error:
        raise StoreError("disk_full", "the database's disk is full") from error
    except psycopg.Error as error:
        # Players are shown this, and libpq's words name the database's host.
        raise StoreError("store_failed", "the server cannot use its database") from error


@contextmanager
def _new_session(address: ConnDict) -> Iterator[PostgresConnection]:
    """It stays open, unless setting it up fails."""
    db = PostgresConnection.to(address)
    try:
        db.execute(_SESSION)
        yield db
    except BaseException:
        db.close()
        raise


def _is_open(db: PostgresConnection) -> bool:
    # One that was ended while idle shows it only when read: a notice, then the end.
    with suppress(psycopg.Error):
        db.pgconn.consume_input()
        db.pgconn.consume_input()
    return not db.closed
