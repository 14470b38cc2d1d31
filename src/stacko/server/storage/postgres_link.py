"""A connection to PostgreSQL that comes back by itself, and the schema behind it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict

from stacko.errors import StoreError
from stacko.server.storage.sql import write_fact

PostgresConnection = psycopg.Connection[tuple[Any, ...]]

SCHEMA_STEPS = (
    """
    CREATE TABLE stacko.tables (
        code text PRIMARY KEY, changed bigint NOT NULL, party bytea NOT NULL, snapshot bytea,
        expired boolean NOT NULL DEFAULT false,
        owner bigint, epoch bigint NOT NULL DEFAULT 0, wanted boolean NOT NULL DEFAULT false
    ) WITH (fillfactor = 70);
    CREATE INDEX ON stacko.tables (owner) WHERE owner IS NOT NULL;
    CREATE INDEX ON stacko.tables (code) WHERE expired;
    CREATE TABLE stacko.games (
        code text NOT NULL REFERENCES stacko.tables ON DELETE CASCADE, round bigint NOT NULL,
        opening bytea NOT NULL, crash bytea NOT NULL DEFAULT '',
        PRIMARY KEY (code, round)
    );
    CREATE TABLE stacko.moves (
        code text NOT NULL, round bigint NOT NULL, number integer NOT NULL, seat integer NOT NULL,
        move text NOT NULL, position text NOT NULL, motion bytea NOT NULL,
        stand_in boolean NOT NULL,
        PRIMARY KEY (code, round, number),
        FOREIGN KEY (code, round) REFERENCES stacko.games ON DELETE CASCADE
    );
    """,
    """
    -- With a default, since servers of the last release still write during a rolling upgrade.
    ALTER TABLE stacko.games ADD share text NOT NULL UNIQUE
        DEFAULT left(md5(gen_random_uuid()::text), 20);
    INSERT INTO stacko.facts VALUES ('id', left(md5(gen_random_uuid()::text), 12));
    -- Running time goes on from the last change, so that no table ages by the upgrade.
    INSERT INTO stacko.facts
    SELECT 'time', least(extract(epoch FROM now())::bigint, coalesce(max(changed), 0))
    FROM stacko.tables;
    """,
    """
    CREATE TABLE stacko.entries (
        player text COLLATE "C" NOT NULL, key text COLLATE "C" NOT NULL, rank bigint NOT NULL,
        value bytea NOT NULL,
        PRIMARY KEY (player, key)
    );
    CREATE INDEX ON stacko.entries (key);
    """,
)
"""Step n leads from schema n to n + 1. The JSON in it is the SQLite store's, with its format."""

_DEFAULTS = {"connect_timeout": 3, "tcp_user_timeout": 5_000, "keepalives_idle": 5}
_SESSION = """
    SET search_path = stacko;
    -- A frozen server must not keep a table's row locked.
    SET idle_in_transaction_session_timeout = '2s';
    SET lock_timeout = '4s';
"""
_UPGRADE_LOCK = 0


class Session:
    """Takes queries as SQLite does, with a question mark for each value."""

    def __init__(self, connection: PostgresConnection) -> None:
        self.connection = connection

    def execute(self, query: str, values: Sequence[Any] = (), /) -> Any:
        return self.connection.execute(query.replace("?", "%s"), values, binary=True)


class PostgresLink:
    """Use it from one thread at a time."""

    def __init__(self, url: str, server: int, write: bool) -> None:
        """A writer holds a lock on its server's number, which dies with it."""
        self._options = {**_DEFAULTS, **_read_address(url), "application_name": f"stacko {server}"}
        self._server, self._write = server, write
        self._connection: PostgresConnection | None = None

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    @contextmanager
    def transaction(self) -> Iterator[Session]:
        try:
            with (db := self._connected()).transaction():
                yield Session(db)
        except errors.DiskFull as error:
            raise StoreError("disk_full", "the database's disk is full") from error
        except psycopg.Error as error:
            # Players are shown this, and libpq's words name the database's host.
            raise StoreError("store_failed", "the server cannot use its database") from error

    def upgrade(self) -> None:
        try:
            with self.transaction() as db:
                _upgrade(db)
        except StoreError as error:
            raise StoreError(
                "bad_store", f"cannot keep games in PostgreSQL: {error.detail}"
            ) from None

    def _connected(self) -> PostgresConnection:
        if self._connection:
            # One that was ended while idle shows it only when read: a notice, then the end.
            with suppress(psycopg.Error):
                self._connection.pgconn.consume_input()
                self._connection.pgconn.consume_input()
        if self._connection is None or self._connection.closed:
            db = psycopg.connect(autocommit=True, **self._options)
            try:
                db.execute(_SESSION)
                if self._write:
                    # Shared, since the database may not yet know that our last connection is gone.
                    db.execute("SELECT pg_advisory_lock_shared(%s)", (self._server,))
                else:
                    # A table and its moves as of one moment, though another server may be writing.
                    db.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
            except psycopg.Error:
                db.close()
                raise
            self._connection = db
        return self._connection


def _read_address(url: str) -> dict[str, Any]:
    """Errors quote the host, the port and the name, so none may hold part of a password."""
    with suppress(psycopg.Error, UnicodeError):
        given = conninfo_to_dict(url)
        if not any("@" in str(given.get(part, ""))[1:] for part in ("host", "port", "dbname")):
            return given
    raise StoreError(
        "bad_store",
        "the database's address is not like postgresql://USER@HOST/NAME. In a password, "
        "write an at sign as %40, a slash as %2F and a per cent sign as %25.",
    )


def _upgrade(db: Session) -> None:
    db.execute("SELECT pg_advisory_xact_lock(?)", (_UPGRADE_LOCK,))
    if not db.execute("SELECT 1 FROM pg_namespace WHERE nspname = 'stacko'").fetchone():
        db.execute("CREATE SCHEMA stacko")
    db.execute(
        "CREATE TABLE IF NOT EXISTS stacko.facts (name text PRIMARY KEY, value text NOT NULL)"
    )
    found = db.execute("SELECT value FROM facts WHERE name = 'schema'").fetchone()
    if (version := int(found[0]) if found else 0) > len(SCHEMA_STEPS):
        raise StoreError(
            "bad_store", f"it is from a newer Stacko (schema {version}), and is untouched"
        )
    for step in SCHEMA_STEPS[version:]:
        db.connection.execute(step)
    write_fact(db, "schema", str(len(SCHEMA_STEPS)))
