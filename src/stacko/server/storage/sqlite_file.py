"""Opens the SQLite file: refuses one that must not be written to, locks it, and upgrades it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from stacko.errors import StoreError
from stacko.server.storage.drives import on_network_drive
from stacko.server.storage.sqlite_schema import SQLITE_STEPS, VERSION

FILE = "stacko.sqlite3"
_LOCK = "stacko.lock"
_APPLICATION = int.from_bytes(b"Stko")
_CHECKED_WHOLE = 4_000_000
"""Bytes. Of a larger store only the head is checked, or start-up would take 10 s a gigabyte."""
_SETTINGS = """
    PRAGMA synchronous = FULL;
    -- Each move goes on into the file itself, so that a plain copy of it lacks nothing.
    PRAGMA wal_autocheckpoint = 1;
    -- On macOS a plain fsync leaves the data in the drive's cache.
    PRAGMA fullfsync = ON;
    PRAGMA checkpoint_fullfsync = ON;
    PRAGMA foreign_keys = ON;
    -- Some builds blank each deleted page, and so write all that is deleted to the log.
    PRAGMA secure_delete = FAST;
    PRAGMA journal_size_limit = 8000000;
"""


@contextmanager
def explained(what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise StoreError("store_failed", f"{what}: {error}") from None


def connect(path: Path | None) -> sqlite3.Connection:
    db = sqlite3.connect(path or ":memory:", check_same_thread=False, isolation_level=None)
    # The write-ahead log needs shared memory, which a network drive cannot give.
    journal = "DELETE" if path and on_network_drive(path.parent) else "WAL"
    db.executescript(f"PRAGMA journal_mode = {journal}; {_SETTINGS}")
    return db


def reading(path: Path) -> closing[sqlite3.Connection]:
    # A reader would leave a log beside the file, unless it is told that nothing can change.
    mode = "mode=ro" if any(part.exists() for part in parts(path)[1:]) else "immutable=1"
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True))


def parts(path: Path) -> list[Path]:
    return [Path(f"{path}{ending}") for ending in ("", "-wal", "-shm", "-journal")]


def upgrade(db: sqlite3.Connection) -> None:
    for version in range(db.execute("PRAGMA user_version").fetchone()[0], VERSION):
        db.executescript(
            f"BEGIN; {SQLITE_STEPS[version]} PRAGMA application_id = {_APPLICATION}; "
            f"PRAGMA user_version = {version + 1}; COMMIT;"
        )


def make_private(path: Path) -> None:
    """The folder too, unless it holds other things than Stacko's."""
    path.touch(0o600)
    # Some drives have no permissions.
    with suppress(PermissionError):
        for part in filter(Path.exists, parts(path)):
            part.chmod(0o600)
        if all(each.name.startswith(("stacko", "host-key")) for each in path.parent.iterdir()):
            path.parent.chmod(0o700)


def inspect(path: Path) -> int:
    """The store's format. Refuses a file that is not ours to write to, and changes no byte."""
    try:
        for part in (path.parent, *parts(path), path.with_name(_LOCK)):
            if part.exists() and not os.access(part, os.W_OK):
                raise StoreError("bad_store", f"{part} is read-only for this user")
        size = path.stat().st_size if path.exists() else 0
        return format_of(path, whole=size <= _CHECKED_WHOLE) if size else 0
    except StoreError as error:
        advice = "It is untouched. Choose another folder with --data, or restore a backup."
        raise StoreError("bad_store", f"{error}. {advice}") from None


def format_of(path: Path, whole: bool) -> int:
    """0 for an empty database. Refuses one that is damaged, newer or another program's."""
    try:
        with reading(path) as db:
            application = db.execute("PRAGMA application_id").fetchone()[0]
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
            if not (application or version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
                return 0
            if application != _APPLICATION:
                raise StoreError("bad_store", f"{path} belongs to another program")
            if version > VERSION:
                formats = f"format {version}; this one reads up to {VERSION}"
                raise StoreError("bad_store", f"{path} is from a newer Stacko ({formats})")
            for table in ("tables", "games", "moves"):
                db.execute(f"SELECT min(rowid), (SELECT max(rowid) FROM {table}) FROM {table}")
            health = db.execute("PRAGMA quick_check(1)").fetchone()[0] if whole else "ok"
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError as error:
        health = str(error)
    if health != "ok":
        raise StoreError("bad_store", f"{path} is damaged ({' '.join(health.split())})")
    return version


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """SQLite's own file lock works on every system and dies with the process."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / _LOCK, timeout=0, check_same_thread=False)) as held:
        try:
            held.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StoreError(
                "store_in_use",
                f"another Stacko is using {folder}. Stop it, or choose another folder with --data.",
            ) from None
        yield
