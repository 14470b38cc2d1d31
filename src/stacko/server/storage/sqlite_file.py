"""Opens the SQLite file: refuses one that must not be written to, locks it, and upgrades it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from stacko.errors import StoreError
from stacko.server.storage.migrations import SQLITE_STEPS, VERSION

FILE = "stacko.sqlite3"
_LOCK = "stacko.lock"
_APPLICATION = int.from_bytes(b"Stko")
_CHECKED_WHOLE = 4_000_000
"""Bytes. Of a larger store only the head is checked, or start-up would take 10 s a gigabyte."""
_SETTINGS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    -- On macOS a plain fsync leaves the data in the drive's cache.
    PRAGMA fullfsync = ON;
    PRAGMA checkpoint_fullfsync = ON;
    PRAGMA foreign_keys = ON;
    -- Some builds blank each deleted page, and so write all that is deleted to the log.
    PRAGMA secure_delete = FAST;
    PRAGMA journal_size_limit = 8000000;
"""


def connect(path: Path | None) -> sqlite3.Connection:
    db = sqlite3.connect(path or ":memory:", check_same_thread=False, isolation_level=None)
    db.executescript(_SETTINGS)
    return db


def upgrade(db: sqlite3.Connection) -> None:
    for version in range(db.execute("PRAGMA user_version").fetchone()[0], VERSION):
        db.executescript(
            f"BEGIN; {SQLITE_STEPS[version]} PRAGMA application_id = {_APPLICATION}; "
            f"PRAGMA user_version = {version + 1}; COMMIT;"
        )


def inspect(path: Path) -> None:
    """Refuse a file that is not ours to write to, without changing a byte of it."""
    for part in (
        path.parent,
        path,
        Path(f"{path}-wal"),
        Path(f"{path}-shm"),
        path.with_name(_LOCK),
    ):
        if part.exists() and not os.access(part, os.W_OK):
            raise _refusal(part, "is read-only for this user")
    if not path.exists() or not (size := path.stat().st_size):
        return
    # A reader would leave a log beside the file, unless it is told that nothing can change.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)) as db:
            application = db.execute("PRAGMA application_id").fetchone()[0]
            version = db.execute("PRAGMA user_version").fetchone()[0]
            tables = db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
            if (application, version, tables) == (0, 0, 0):
                return
            if application != _APPLICATION:
                raise _refusal(path, "belongs to another program")
            if version > VERSION:
                raise _refusal(
                    path,
                    f"is from a newer Stacko (format {version}; this one reads up to {VERSION})",
                )
            for table in ("tables", "games", "moves"):
                db.execute(f"SELECT min(rowid), (SELECT max(rowid) FROM {table}) FROM {table}")
            if size <= _CHECKED_WHOLE:
                health = db.execute("PRAGMA quick_check(1)").fetchone()[0]
                if health != "ok":
                    raise _refusal(path, f"is damaged ({' '.join(health.split())})")
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError as error:
        raise _refusal(path, f"is damaged ({error})") from None


def lock(folder: Path) -> sqlite3.Connection:
    """SQLite's own file lock works on every system and dies with the process."""
    held = sqlite3.connect(folder / _LOCK, timeout=0, check_same_thread=False)
    try:
        held.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        held.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(
            "store_in_use",
            f"another Stacko is using {folder}. Stop it, or choose another folder with --data.",
        ) from None
    return held


def _refusal(path: Path, cause: str) -> StoreError:
    return StoreError(
        "bad_store", f"{path} {cause}. It is untouched. Choose another folder with --data."
    )
