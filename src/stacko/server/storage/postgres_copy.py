"""Copies a SQLite store into PostgreSQL, whole or not at all."""

import sqlite3
from contextlib import closing
from pathlib import Path

from stacko.errors import StoreError
from stacko.server.storage import host_key, sqlite_file
from stacko.server.storage.postgres_link import PostgresConnection, PostgresLink, set_fact
from stacko.server.storage.sqlite import SqliteDatabase

_COLUMNS = {
    "tables": "code, changed, party, snapshot",
    "games": "code, round, opening, crash",
    "moves": "code, round, number, seat, move, position, motion, stand_in",
}
_AS_STORED = {
    "party": "CAST(party AS BLOB)",
    "snapshot": "CAST(snapshot AS BLOB)",
    "opening": "CAST(opening AS BLOB)",
    "stand_in": "coalesce(stand_in, 0)",
}


def copy_store(folder: Path, url: str) -> dict[str, int]:
    """The number of tables, games and moves. The store is upgraded first, as at any start."""
    path = folder / sqlite_file.FILE
    if not path.is_file():
        raise StoreError("bad_store", f"there is no {sqlite_file.FILE} in {folder}")
    with closing(PostgresLink(url, 0)) as link:
        link.upgrade()
        # The first holds the folder's lock, so that no server writes meanwhile.
        with closing(SqliteDatabase(folder)), closing(sqlite3.connect(path)) as source:
            try:
                with link.transaction() as db:
                    db.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
                    _refuse_clashes(source, db)
                    # A database that already has tables keeps its own key.
                    if (folder / host_key.FILE).exists() and not db.execute(
                        "SELECT 1 FROM tables LIMIT 1"
                    ).fetchone():
                        set_fact(db, "host key", host_key.load_host_key(folder))
                    return {table: _copy(source, db, table) for table in _COLUMNS}
            except (StoreError, sqlite3.Error) as error:
                cause = " ".join(str(error.__cause__ or error).split())
                raise StoreError("store_failed", f"nothing was copied: {cause}") from None


def _refuse_clashes(source: sqlite3.Connection, db: PostgresConnection) -> None:
    codes = [
        code for (code,) in source.execute("SELECT code FROM tables WHERE code NOT IN expired")
    ]
    [(clashes,)] = db.execute("SELECT count(*) FROM tables WHERE code = ANY(%s)", (codes,))
    if clashes:
        raise StoreError(
            "store_failed",
            f"{clashes} of these {len(codes)} tables' codes are in that database already",
        )


def _copy(source: sqlite3.Connection, db: PostgresConnection, table: str) -> int:
    read = ", ".join(_AS_STORED.get(column, column) for column in _COLUMNS[table].split(", "))
    with db.cursor() as cursor:
        with cursor.copy(f"COPY {table} ({_COLUMNS[table]}) FROM STDIN") as copy:
            for row in source.execute(f"SELECT {read} FROM {table} WHERE code NOT IN expired"):
                copy.write_row(row)
        return cursor.rowcount
