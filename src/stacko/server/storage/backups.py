"""Backs up and restores the SQLite store. Nothing is replaced by a copy that is not yet checked."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from stacko.errors import StoreError
from stacko.server.storage import sqlite_file
from stacko.server.storage.sqlite_file import FILE, explained, format_of, parts


def back_up(folder: Path, target: Path) -> int:
    """The number of games in the backup. It is right even while a server plays on the store."""
    store = folder / FILE
    with explained(f"cannot back up to {target}"):
        if not (store.is_file() and format_of(store, whole=False)):
            raise StoreError("bad_store", f"there are no games in {folder}: it has no {FILE}")
        if target.exists() and any(map(target.samefile, filter(Path.exists, parts(store)))):
            raise StoreError("bad_store", f"{target} is the store itself")
        if target.is_dir():
            raise StoreError("bad_store", f"{target} is a folder: name a file in it")
        if target.exists() and target.stat().st_size:
            if not _is_backup(target):
                raise StoreError("bad_store", f"{target} is not a backup, and is left as it is")
            if _holds_games(target) and not _holds_games(store):
                raise StoreError("bad_store", f"{folder} has no games, so {target} keeps its own")
        copy(store, target)
        return _games(target)


def restore(file: Path, folder: Path, may_replace: Callable[[], bool]) -> Path | None:
    """Into a folder that no server is using. Gives the file to which earlier games were moved."""
    check(file, folder, may_replace)
    with prepared(file, folder) as put_in_place, sqlite_file.locked(folder):
        return put_in_place()


def check(file: Path, folder: Path, may_replace: Callable[[], bool]) -> None:
    """Refuses a file that is no whole backup, and a folder with games that are not to go."""
    try:
        with explained(f"cannot read {file}"):
            if not (file.stat().st_size and format_of(file, whole=True)):
                raise StoreError("bad_backup", f"{file} is empty")
    except StoreError as error:
        raise StoreError("bad_backup", f"{error}. Nothing was restored.") from None
    if _holds_games(folder / FILE) and not may_replace():
        raise StoreError("has_games", f"{folder} already holds games, so nothing was restored")


@contextmanager
def prepared(file: Path, folder: Path) -> Iterator[Callable[[], Path | None]]:
    """Copies a backup into the folder, and gives the one quick step that makes it the store."""

    def put_in_place() -> Path | None:
        kept = _set_aside(folder / FILE)
        ready.replace(folder / FILE)
        return kept

    with explained(f"cannot restore to {folder}"):
        folder.mkdir(0o700, parents=True, exist_ok=True)
        with scratch(folder) as ready:
            with sqlite_file.reading(file) as source:
                _write(source, ready)
            with closing(sqlite3.connect(ready)) as db:
                sqlite_file.upgrade(db)
            yield put_in_place


def copy(store: Path, target: Path) -> None:
    with scratch(target.parent) as written, closing(sqlite3.connect(store, timeout=30)) as source:
        _write(source, written)
        written.replace(target)


@contextmanager
def scratch(folder: Path) -> Iterator[Path]:
    """A name for a file that only this user can read, on the same drive as `folder`."""
    with TemporaryDirectory(prefix="stacko-", dir=folder) as private:
        yield Path(private, FILE)


def _write(source: sqlite3.Connection, target: Path) -> None:
    target.touch(0o600)
    source.execute("VACUUM INTO ?", (str(target),))
    format_of(target, whole=True)
    with target.open("rb+") as written:
        os.fsync(written.fileno())


def _set_aside(store: Path) -> Path | None:
    names = (store.with_name(f"stacko-replaced-{number}.sqlite3") for number in count(1))
    kept = next(name for name in names if not name.exists()) if _holds_games(store) else None
    for part, new in zip(parts(store), parts(kept or store), strict=True):
        with suppress(FileNotFoundError):
            part.rename(new) if kept else part.unlink()
    return kept


def _is_backup(path: Path) -> bool:
    with suppress(StoreError, sqlite3.Error):
        return bool(format_of(path, whole=False))
    return False


def _games(path: Path) -> int:
    with sqlite_file.reading(path) as db:
        return int(db.execute("SELECT count(*) FROM games").fetchone()[0])


def _holds_games(path: Path) -> bool:
    """One that cannot be read may hold some."""
    with suppress(sqlite3.Error):
        if not (path.exists() and path.stat().st_size):
            return False
        with sqlite_file.reading(path) as db:
            # Progress counts too, in the formats that have it.
            kinds = db.execute("SELECT name FROM sqlite_master WHERE name IN ('games', 'entries')")
            return any(db.execute(f"SELECT 1 FROM {kind}").fetchone() for (kind,) in list(kinds))
    return True
