"""Tables and their games in SQLite. Every call blocks. One thread may write while one reads."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from msgspec import json

from stacko.errors import StoreError
from stacko.server.storage import sqlite_file
from stacko.server.storage.migrations import read_opening, read_room, read_tower, write_room
from stacko.server.storage.model import (
    Change,
    GameEnds,
    StoredGame,
    StoredMove,
    StoredTable,
)

MOVES_PER_PURGE = 32
_LAST_MOVE = (
    "SELECT number, position FROM moves WHERE code = ? AND round = ? ORDER BY number DESC LIMIT 1"
)
_STALE = (
    "SELECT code FROM tables WHERE (changed < :played "
    "OR changed < :unplayed AND NOT EXISTS (SELECT 1 FROM games WHERE code = tables.code))"
)


class SqliteDatabase:
    def __init__(self, folder: Path | None) -> None:
        """Open or create the store in a folder. With None, nothing outlives the process."""
        path = folder / sqlite_file.FILE if folder else None
        self.reads_beside_writes = path is not None
        try:
            with ExitStack() as stack:
                if path:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    sqlite_file.inspect(path)
                    stack.enter_context(closing(sqlite_file.lock(path.parent)))
                self._writer = self._reader = stack.enter_context(
                    closing(sqlite_file.connect(path))
                )
                sqlite_file.upgrade(self._writer)
                # It writes nothing, so a full disk passes, but a file that cannot be written fails.
                self._writer.executescript("BEGIN IMMEDIATE; DELETE FROM probe WHERE 0; ROLLBACK")
                if path:
                    self._reader = stack.enter_context(closing(sqlite_file.connect(path)))
                self._open = stack.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise StoreError("store_failed", f"cannot keep games in {path}: {error}") from None

    def close(self) -> None:
        # Closing does the same only if nothing else, such as a backup, has the file open.
        with suppress(sqlite3.Error):
            self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._open.close()

    def add(self, change: Change, now: int, most: int) -> bool:
        """Store a new table. False if its code is taken."""
        with _transaction(self._writer) as db:
            if db.execute("SELECT count(*) FROM tables").fetchone()[0] >= most:
                raise StoreError("server_full", f"this server holds {most} tables")
            if db.execute("SELECT 1 FROM tables WHERE code = ?", (change.room.code,)).fetchone():
                return False
            _write(db, change, now)
            return True

    def save(self, change: Change, now: int) -> None:
        with _transaction(self._writer) as db:
            _write(db, change, now)

    def probe(self) -> None:
        """Write about as much as a move, and keep nothing of use."""
        with _transaction(self._writer) as db:
            db.execute("REPLACE INTO probe VALUES (0, randomblob(32768))")

    def load(self, code: str) -> StoredTable | None:
        with _transaction(self._reader) as db:
            row = db.execute(
                "SELECT party, snapshot FROM tables WHERE code = ? AND code NOT IN expired", (code,)
            ).fetchone()
            if row is None:
                return None
            room = read_room(row[0])
            last = db.execute(_LAST_MOVE, (code, room.round)).fetchone()
            moves, position = last if last and room.stage == "play" else (0, room.start)
            tower = read_tower(row[1]) if row[1] else None
            return StoredTable(room, tower, moves, position)

    def games(self, code: str, most: int) -> list[GameEnds]:
        """The latest games at a table, oldest first."""
        with _transaction(self._reader) as db:
            rows = db.execute(
                "SELECT round, opening, (SELECT position FROM moves WHERE code = games.code "
                "AND round = games.round ORDER BY number DESC LIMIT 1) "
                "FROM games WHERE code = ? ORDER BY round DESC LIMIT ?",
                (code, most),
            ).fetchall()
            return [
                GameEnds(number, opening, position or opening.position)
                for number, text, position in reversed(rows)
                for opening in [read_opening(text)]
            ]

    def game(self, code: str, number: int) -> StoredGame | None:
        with _transaction(self._reader) as db:
            game = db.execute(
                "SELECT opening, crash FROM games WHERE code = ? AND round = ?", (code, number)
            ).fetchone()
            if game is None:
                return None
            rows = db.execute(
                "SELECT number, seat, move, position, motion, stand_in FROM moves "
                "WHERE code = ? AND round = ? ORDER BY number",
                (code, number),
            )
            moves = [StoredMove(r[0], r[1], r[2], r[3], r[4], bool(r[5])) for r in rows]
            return StoredGame(read_opening(game[0]), moves, game[1])

    def stale(self, played: int, unplayed: int) -> list[str]:
        """Tables unchanged since `played`, or since `unplayed` if no game ever began there."""
        with _transaction(self._reader) as db:
            return [
                code for (code,) in db.execute(_STALE, {"played": played, "unplayed": unplayed})
            ]

    def expire(self, code: str, played: int, unplayed: int) -> None:
        """Put a table out of reach at once, if it is still stale. `purge` deletes it."""
        with _transaction(self._writer) as db:
            db.execute(
                f"INSERT OR IGNORE INTO expired {_STALE} AND code = :code",
                {"played": played, "unplayed": unplayed, "code": code},
            )

    def purge(self) -> bool:
        """Delete a little of an expired table. False if there is none."""
        with _transaction(self._writer) as db:
            code = db.execute("SELECT code FROM expired LIMIT 1").fetchone()
            if code is None:
                return False
            for table, rows in (("moves", MOVES_PER_PURGE), ("games", 4), ("tables", 1)):
                some = f"SELECT rowid FROM {table} WHERE code = ? LIMIT {rows}"
                if (
                    db.execute(f"DELETE FROM {table} WHERE rowid IN ({some})", code).rowcount
                    == rows
                ):
                    break
            return True


def _write(db: sqlite3.Connection, change: Change, now: int) -> None:
    room = change.room
    game = (room.code, room.round)
    db.execute(
        "INSERT INTO tables (code, changed, party) VALUES (?, ?, ?) ON CONFLICT (code) "
        "DO UPDATE SET changed = excluded.changed, party = excluded.party",
        (room.code, now, write_room(room)),
    )
    if change.tower or change.opening or room.stage != "play":
        tower = json.encode(change.tower) if change.tower else None
        db.execute("UPDATE tables SET snapshot = ? WHERE code = ?", (tower, room.code))
    if change.opening:
        db.execute(
            "INSERT INTO games (code, round, opening) VALUES (?, ?, ?)",
            (*game, json.encode(change.opening)),
        )
    db.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [(*game, m.number, m.seat, m.move, m.position, m.motion, m.stand_in) for m in change.moves],
    )
    if change.crash is not None:
        db.execute("UPDATE games SET crash = ? WHERE code = ? AND round = ?", (change.crash, *game))


@contextmanager
def _transaction(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        with db:
            db.execute("BEGIN")
            yield db
    except sqlite3.Error as error:
        cause = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if cause == sqlite3.SQLITE_FULL:
            raise StoreError("disk_full", "the server's disk is full") from error
        if cause == sqlite3.SQLITE_CORRUPT:
            raise StoreError("damaged_table", f"the store is damaged: {error}") from error
        raise StoreError("store_failed", f"the server cannot use its disk: {error}") from error
    except StoreError:
        raise
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise StoreError("damaged_table", f"the stored table is damaged: {error}") from error
