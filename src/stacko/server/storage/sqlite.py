"""The store as one SQLite file, for one server."""

import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from threading import Lock

from stacko.errors import StoreError
from stacko.server.storage import backups, sqlite_file
from stacko.server.storage.sql import Sql, SqlStore, own_thread
from stacko.server.storage.sqlite_schema import VERSION


class SqliteStore(SqlStore):
    def __init__(self, folder: Path | None, thread: Callable[[], Executor] = own_thread) -> None:
        """Open or create the store in a folder. With None, nothing outlives the process."""
        self.folder, self._path = folder, folder / sqlite_file.FILE if folder else None
        # In memory there is one connection, and the two threads take turns at it.
        writing = Lock()
        self._locks = {True: writing, False: Lock() if folder else writing}
        self._open()
        super().__init__(thread)

    def close(self) -> None:
        super().close()
        self._opened.close()

    def restore(self, file: Path) -> None:
        """Go on from a backup. It blocks."""
        assert self.folder
        with (
            backups.prepared(file, self.folder) as put_in_place,
            self._locks[True],
            self._locks[False],
        ):
            self._opened.close()
            try:
                put_in_place()
            finally:
                self._open()

    def _open(self) -> None:
        path = self._path
        with sqlite_file.explained(f"cannot keep games in {path}"), ExitStack() as stack:
            if path:
                version = sqlite_file.inspect(path)
                stack.enter_context(sqlite_file.locked(path.parent))
                if 0 < version < VERSION:
                    backups.copy(path, path.with_name(f"stacko-format-{version}.sqlite3"))
                sqlite_file.make_private(path)
                self._inode = path.stat().st_ino
            writer = reader = stack.enter_context(closing(sqlite_file.connect(path)))
            sqlite_file.upgrade(writer)
            # It writes nothing, so a full disk passes, but a file that cannot be written fails.
            writer.executescript("BEGIN IMMEDIATE; DELETE FROM facts WHERE 0; ROLLBACK")
            if path:
                reader = stack.enter_context(closing(sqlite_file.connect(path)))
            self._connections, self._opened = {True: writer, False: reader}, stack.pop_all()

    def _vanished(self) -> bool:
        """SQLite would go on writing to a deleted file, and say nothing."""
        with suppress(OSError):
            return self._path is not None and self._path.stat().st_ino != self._inode
        return True

    @contextmanager
    def _transaction(self, write: bool) -> Iterator[Sql]:
        try:
            with self._locks[write], self._connections[write] as db:
                if write and self._vanished():
                    raise StoreError("store_gone", "the file that holds the games has gone")
                db.execute("BEGIN")
                yield db
        except sqlite3.Error as error:
            cause = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if cause == sqlite3.SQLITE_FULL:
                raise StoreError("disk_full", "the server's disk is full") from error
            if cause == sqlite3.SQLITE_CORRUPT:
                raise StoreError("damaged_table", f"the store is damaged: {error}") from error
            raise StoreError("store_failed", f"the server cannot use its disk: {error}") from error
