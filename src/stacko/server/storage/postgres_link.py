"""A connection to PostgreSQL that comes back by itself, and the schema behind it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict

from stacko.errors import StoreError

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


class PostgresLink:
    """Use it from one thread at a time."""

    def __init__(self, url: str, server: int, *, sign_of_life: bool = False) -> None:
        """With `sign_of_life` it holds a lock on the server's number, which dies with it."""
        try:
            given = conninfo_to_dict(url)
        except psycopg.Error:
            # Its own message would repeat the address, and so perhaps a password.
            raise StoreError(
                "bad_store", "the database's address is not like postgresql://USER@HOST/NAME"
            ) from None
        self._options: dict[str, Any] = {
            **_DEFAULTS,
            **given,
            "application_name": f"stacko {server}",
        }
        self._lock = server if sign_of_life else None
        self._connection: PostgresConnection | None = None

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    @contextmanager
    def transaction(self) -> Iterator[PostgresConnection]:
        try:
            with (db := self._connected()).transaction():
                yield db
        except errors.DiskFull as error:
            raise StoreError("disk_full", "the database's disk is full") from error
        except psycopg.Error as error:
            # Players are shown this, and libpq's words name the database's host.
            raise StoreError("store_failed", "the server cannot use its database") from error
        except StoreError:
            raise
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise StoreError("damaged_table", f"the stored table is damaged: {error}") from error

    def upgrade(self) -> None:
        try:
            with self.transaction() as db:
                _upgrade(db)
        except StoreError as error:
            cause = " ".join(str(error.__cause__ or error).split())
            raise StoreError("bad_store", f"cannot keep games in PostgreSQL: {cause}") from None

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
                if self._lock is not None:
                    # Shared, since the database may not yet know that our last connection is gone.
                    db.execute("SELECT pg_advisory_lock_shared(%s)", (self._lock,))
            except psycopg.Error:
                db.close()
                raise
            self._connection = db
        return self._connection


def _upgrade(db: PostgresConnection) -> None:
    db.execute("SELECT pg_advisory_xact_lock(%s)", (_UPGRADE_LOCK,))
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
        db.execute(step)
    set_fact(db, "schema", str(len(SCHEMA_STEPS)))


def set_fact(db: PostgresConnection, name: str, value: str) -> None:
    db.execute(
        "INSERT INTO facts VALUES (%s, %s) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        (name, value),
    )
