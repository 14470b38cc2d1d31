"""Copies a SQLite store into PostgreSQL, whole or not at all."""

import sqlite3
from contextlib import closing
from pathlib import Path

from stacko.errors import StoreError
from stacko.server.storage import host_key, sqlite_file
from stacko.server.storage.postgres_link import PostgresLink, Session
from stacko.server.storage.postgres_schema import prepare
from stacko.server.storage.sql import write_fact
from stacko.server.storage.sqlite import SqliteStore

_COLUMNS = {
    "tables": "code, changed, party, snapshot",
    "games": "code, round, opening, crash, share",
    "moves": "code, round, number, seat, move, position, motion, stand_in",
    "entries": "player, key, rank, value",
}
_AS_STORED = {
    "party": "CAST(party AS BLOB)",
    "snapshot": "CAST(snapshot AS BLOB)",
    "opening": "CAST(opening AS BLOB)",
    "stand_in": "coalesce(stand_in, 0)",
    # Each store has a running time of its own, so the tables' ages are what is kept.
    "changed": "changed - (SELECT value FROM facts WHERE name = 'time') + :time",
}
_KEPT = "code IN (SELECT code FROM tables WHERE NOT expired)"


def copy_store(folder: Path, url: str) -> dict[str, int]:
    """The number of rows of each kind. The store is upgraded first, as at any start."""
    path = folder / sqlite_file.FILE
    if not path.is_file():
        raise StoreError("bad_store", f"there is no {sqlite_file.FILE} in {folder}")
    with closing(PostgresLink(url, 1)) as link:
        prepare(link)
        # The first holds the folder's lock, so that no server writes meanwhile.
        with closing(SqliteStore(folder)), closing(sqlite3.connect(path)) as source:
            try:
                with link.transaction(write=True) as db:
                    db.connection.patience = None
                    db.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
                    _refuse_clashes(source, db)
                    # A database that already has tables keeps its own key, and its cookies' name.
                    if not db.execute("SELECT 1 FROM tables LIMIT 1").fetchone():
                        [(name,)] = source.execute("SELECT value FROM facts WHERE name = 'id'")
                        write_fact(db, "id", name)
                        write_fact(db, "host key", host_key.load_host_key(folder))
                    return {table: _copy(source, db, table) for table in _COLUMNS}
            except (StoreError, sqlite3.Error) as error:
                cause = " ".join(str(error.__cause__ or error).split())
                raise StoreError("store_failed", f"nothing was copied: {cause}") from None


def _refuse_clashes(source: sqlite3.Connection, db: Session) -> None:
    codes = [code for (code,) in source.execute("SELECT code FROM tables WHERE NOT expired")]
    [(clashes,)] = db.execute("SELECT count(*) FROM tables WHERE code = ANY(?)", (codes,))
    if clashes:
        raise StoreError(
            "store_failed",
            f"{clashes} of these {len(codes)} tables' codes are in that database already",
        )


def _copy(source: sqlite3.Connection, db: Session, table: str) -> int:
    read = ", ".join(_AS_STORED.get(column, column) for column in _COLUMNS[table].split(", "))
    [(time,)] = db.execute("SELECT value::bigint FROM facts WHERE name = 'time'")
    kept = "true" if table == "entries" else _KEPT
    with db.connection.cursor() as cursor:
        with cursor.copy(f"COPY {table} ({_COLUMNS[table]}) FROM STDIN") as copy:
            for row in source.execute(f"SELECT {read} FROM {table} WHERE {kept}", {"time": time}):
                copy.write_row(row)
        return cursor.rowcount
