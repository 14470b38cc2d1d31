"""Tables and their games in SQLite. Every call blocks, and one thread makes them all."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec import json

from stacko.errors import StoreError
from stacko.protocol.responses import GameSummary, PlayerView
from stacko.record.record import FALL, Opening, Record, Step, seal
from stacko.rules import Game
from stacko.server.party import Party
from stacko.table import Snapshot

FILE = "stacko.sqlite3"
VERSION = 2
_APPLICATION = int.from_bytes(b"Stko")
_DAY = 86_400

_SCHEMA = f"""
BEGIN;
CREATE TABLE tables (
    code TEXT PRIMARY KEY, changed INTEGER NOT NULL, party BLOB NOT NULL, snapshot BLOB
);
CREATE TABLE games (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, round INTEGER NOT NULL,
    opening BLOB NOT NULL, crash BLOB NOT NULL DEFAULT x'',
    PRIMARY KEY (code, round)
);
CREATE TABLE moves (
    code TEXT NOT NULL, round INTEGER NOT NULL, number INTEGER NOT NULL,
    seat INTEGER NOT NULL, move TEXT NOT NULL, position TEXT NOT NULL, motion BLOB NOT NULL,
    PRIMARY KEY (code, round, number),
    FOREIGN KEY (code, round) REFERENCES games ON DELETE CASCADE
);
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = 1;
COMMIT;
"""
_TO_2 = """
BEGIN;
ALTER TABLE moves ADD COLUMN stand_in INTEGER NOT NULL DEFAULT 0;
PRAGMA user_version = 2;
COMMIT;
"""


@dataclass(frozen=True, slots=True)
class Change:
    """Stored whole or not at all."""

    party: Party
    opening: Opening | None = None
    """Given when a game begins."""
    snapshot: Snapshot | None = None
    steps: Sequence[tuple[int, Step]] = ()
    crash: bytes | None = None


@dataclass(frozen=True, slots=True)
class Stored:
    party: Party
    snapshot: Snapshot | None
    """None until the present game's first move."""
    moves: int
    position: str | None


class Store:
    def __init__(self, folder: Path | None) -> None:
        """Open or create the store in a folder. With None, nothing outlives the process."""
        self._lock: sqlite3.Connection | None = None
        try:
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
                _inspect(folder / FILE)
                self._lock = _lock(folder)
            self._db = sqlite3.connect(
                folder / FILE if folder else ":memory:", check_same_thread=False
            )
            self._db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            )
            if not self._db.execute("PRAGMA user_version").fetchone()[0]:
                self._db.executescript(_SCHEMA)
            if self._db.execute("PRAGMA user_version").fetchone()[0] == 1:
                self._db.executescript(_TO_2)
        except (OSError, sqlite3.Error) as error:
            raise StoreError("store_failed", f"cannot keep games in {folder}: {error}") from None

    def close(self) -> None:
        self._db.close()
        if self._lock:
            self._lock.close()

    def count(self) -> int:
        with self._transaction() as db:
            return int(db.execute("SELECT count(*) FROM tables").fetchone()[0])

    def has(self, code: str) -> bool:
        with self._transaction() as db:
            return bool(db.execute("SELECT 1 FROM tables WHERE code = ?", (code,)).fetchone())

    def save(self, change: Change) -> None:
        party = change.party
        game = (party.code, party.round)
        with self._transaction() as db:
            db.execute(
                "INSERT INTO tables (code, changed, party) VALUES (?, ?, ?) ON CONFLICT (code) "
                "DO UPDATE SET changed = excluded.changed, party = excluded.party",
                (party.code, int(time.time()), json.encode(party)),
            )
            if change.snapshot or change.opening or party.stage != "play":
                snapshot = json.encode(change.snapshot) if change.snapshot else None
                db.execute("UPDATE tables SET snapshot = ? WHERE code = ?", (snapshot, party.code))
            if change.opening:
                db.execute(
                    "INSERT INTO games (code, round, opening) VALUES (?, ?, ?)",
                    (*game, json.encode(change.opening)),
                )
            db.executemany(
                "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                [
                    (*game, n, s.seat, s.move, s.position, s.motion, s.stand_in)
                    for n, s in change.steps
                ],
            )
            if change.crash is not None:
                db.execute(
                    "UPDATE games SET crash = ? WHERE code = ? AND round = ?", (change.crash, *game)
                )

    def load(self, code: str) -> Stored | None:
        with self._transaction() as db:
            row = db.execute(
                "SELECT party, snapshot FROM tables WHERE code = ?", (code,)
            ).fetchone()
            if row is None:
                return None
            party = json.decode(row[0], type=Party)
            if party.seats and not party.seats_made:
                _upgrade(party)
            last = db.execute(
                "SELECT number, position FROM moves WHERE code = ? AND round = ? "
                "ORDER BY number DESC LIMIT 1",
                (code, party.round),
            ).fetchone()
            moves, position = last if last and party.stage == "play" else (0, party.start)
            snapshot = json.decode(row[1], type=Snapshot) if row[1] else None
            return Stored(party, snapshot, moves, position)

    def games(self, code: str, most: int) -> list[GameSummary]:
        """The latest games at a table, oldest first."""
        with self._transaction() as db:
            rows = db.execute(
                "SELECT round, opening, count(*) FILTER (WHERE move LIKE '^%'), "
                "max(seat) FILTER (WHERE move = ?) FROM games LEFT JOIN moves USING (code, round) "
                "WHERE code = ? GROUP BY round ORDER BY round DESC LIMIT ?",
                (FALL, code, most),
            ).fetchall()
            return [
                GameSummary(
                    number,
                    opening.started,
                    tuple(PlayerView(p.name, p.bot) for p in opening.players),
                    stacked,
                    loser,
                )
                for number, text, stacked, loser in reversed(rows)
                for opening in [json.decode(text, type=Opening)]
            ]

    def record(self, code: str, number: int) -> Record | None:
        with self._transaction() as db:
            game = db.execute(
                "SELECT opening, crash FROM games WHERE code = ? AND round = ?", (code, number)
            ).fetchone()
            if game is None:
                return None
            moves = db.execute(
                "SELECT seat, move, position, motion, stand_in FROM moves "
                "WHERE code = ? AND round = ? ORDER BY number",
                (code, number),
            )
            steps = [Step(m[0], m[1], m[2], m[3], stand_in=bool(m[4])) for m in moves]
            return seal(json.decode(game[0], type=Opening), steps, game[1])

    def sweep(self, keep_days: int, spared: Sequence[str]) -> None:
        """Delete tables unchanged for `keep_days`, or for a day if no game ever began there."""
        now = time.time()
        with self._transaction() as db:
            db.execute(
                "DELETE FROM tables WHERE code NOT IN (SELECT value FROM json_each(?)) "
                "AND (changed < ? OR changed < ? AND code NOT IN (SELECT code FROM games))",
                (json.encode(spared).decode(), now - keep_days * _DAY, now - _DAY),
            )

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
                raise StoreError("disk_full", "the server's disk is full") from error
            raise StoreError("store_failed", f"the server cannot use its disk: {error}") from error
        except msgspec.DecodeError as error:
            raise StoreError("damaged_table", f"the stored table is damaged: {error}") from error


def _upgrade(party: Party) -> None:
    """Format 1 had no seat ids, and forgot a position's house rules and blocks."""
    for number, seat in enumerate(party.seats):
        seat.id = number
    party.seats_made = len(party.seats)
    if party.start:
        party.adopt(Game.parse(party.start))


def _inspect(path: Path) -> None:
    """Refuse a file that is not ours to write to, without changing a byte of it."""
    if not path.exists() or not path.stat().st_size:
        return
    # A reader would leave a log beside the file, unless it is told that nothing can change.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)) as db:
            application, version, tables = (
                db.execute(query).fetchone()[0]
                for query in (
                    "PRAGMA application_id",
                    "PRAGMA user_version",
                    "SELECT count(*) FROM sqlite_master",
                )
            )
            health = db.execute("PRAGMA quick_check(1)").fetchone()[0]
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError as error:
        raise _refusal(path, f"is damaged ({error})") from None
    if (application, version, tables) == (0, 0, 0):
        return
    if application != _APPLICATION:
        raise _refusal(path, "belongs to another program")
    if version > VERSION:
        raise _refusal(
            path, f"is from a newer Stacko (format {version}; this one reads up to {VERSION})"
        )
    if health != "ok":
        raise _refusal(path, f"is damaged ({' '.join(health.split())})")


def _refusal(path: Path, cause: str) -> StoreError:
    return StoreError(
        "bad_store", f"{path} {cause}. It is untouched. Choose another folder with --data."
    )


def _lock(folder: Path) -> sqlite3.Connection:
    """SQLite's own file lock works on every system and dies with the process."""
    lock = sqlite3.connect(folder / "stacko.lock", timeout=0, check_same_thread=False)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(
            "store_in_use",
            f"another Stacko is using {folder}. Stop it, or choose another folder with --data.",
        ) from None
    return lock
