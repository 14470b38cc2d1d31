"""The store's queries, which SQLite and PostgreSQL share. One thread writes while one reads."""

import asyncio
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager
from math import inf
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from msgspec import json

from stacko.errors import StoreError
from stacko.host.ports import TableMovedError
from stacko.host.stored.migrations import read_room, write_room
from stacko.host.stored.model import PROFILE, Change, Entry, GameEnds, StoredGame, StoredTable
from stacko.record.record import Opening, Step
from stacko.table.snapshot import Snapshot

T = TypeVar("T")
P = ParamSpec("P")
S = TypeVar("S", bound="SqlStore")

MOVES_PER_PURGE = 32
_PURGE_PAUSE = 4
"""Times as long as the deleting took, so that moves are saved in between."""
_FAILED_SECONDS, _PASSED_SECONDS = 2.0, 0.5
"""For how long a failure, or a good probe, says how the store is. Rooms retry each second."""
_LAST_MOVE = "FROM moves WHERE code = {} AND round = {} ORDER BY number DESC LIMIT 1"
_BEGINNING = "player = ? AND key >= ? AND key < ?"
"""Every character of a key sorts before the tilde."""


class Sql(Protocol):
    def execute(self, query: str, values: Sequence[Any] = (), /) -> Any: ...


def reads(
    query: Callable[Concatenate[S, Sql, P], T],
) -> Callable[Concatenate[S, P], Coroutine[Any, Any, T]]:
    """Makes a blocking method async, and runs it in a transaction on the reading thread."""
    return lambda store, /, *a, **k: store.transact(False, lambda db: query(store, db, *a, **k))


def writes(
    query: Callable[Concatenate[S, Sql, P], T],
) -> Callable[Concatenate[S, P], Coroutine[Any, Any, T]]:
    return lambda store, /, *a, **k: store.transact(True, lambda db: query(store, db, *a, **k))


def own_thread() -> Executor:
    return ThreadPoolExecutor(1, "store")


class SqlStore(ABC):
    shared = False
    patience: float | None = None
    probe_bytes = 16_384
    unowned = "true"
    """In SQL: no living server has this table."""

    def __init__(self, thread: Callable[[], Executor]) -> None:
        self._threads = {write: thread() for write in (False, True)}
        self._failure: StoreError | None = None
        self._checked, self._probing = -inf, asyncio.Lock()

    @abstractmethod
    def _transaction(self, write: bool) -> AbstractContextManager[Sql]: ...

    def close(self) -> None:
        for thread in self._threads.values():
            thread.shutdown()

    async def transact(self, write: bool, work: Callable[[Sql], T]) -> T:
        def run() -> T:
            with self._transaction(write) as db:
                try:
                    return work(db)
                except StoreError:
                    raise
                except (ValueError, KeyError, TypeError, AttributeError) as error:
                    raise StoreError("damaged_table", f"the table is damaged: {error}") from error

        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(self.patience):
                return await loop.run_in_executor(self._threads[write], run)
        except TimeoutError:
            failure = StoreError("store_failed", "the server's database does not answer")
        except StoreError as error:
            failure = error
        if write:
            self._failure, self._checked = failure, loop.time()
        raise failure

    async def trouble(self) -> StoreError | None:
        """Why the store fails just now, if it does. Whoever asks during a probe waits for it."""
        now = asyncio.get_running_loop().time
        async with self._probing:
            checked = self._checked
            if now() > checked + (_FAILED_SECONDS if self._failure else _PASSED_SECONDS):
                try:
                    await self.set_fact("probe", secrets.token_hex(self.probe_bytes))
                    await self.fact("probe")
                except StoreError as error:
                    self._failure = error
                else:
                    # Unless a larger write has failed meanwhile.
                    self._failure = None if self._checked == checked else self._failure
                self._checked = now()
        return self._failure

    async def add(self, change: Change, most: int | None) -> bool:
        if most is not None and await self._count() >= most:
            raise StoreError("server_full", f"this server holds {most} tables")
        return await self._insert(change)

    async def save(self, change: Change) -> None:
        await self._update(change)

    @reads
    def load(self, db: Sql, code: str) -> StoredTable | None:
        query = "SELECT party, snapshot FROM tables WHERE code = ? AND NOT expired"
        if not (_is_plain(code) and (row := db.execute(query, (code,)).fetchone())):
            return None
        room, tower = read_room(row[0]), json.decode(row[1], type=Snapshot) if row[1] else None
        query = f"SELECT number, position {_LAST_MOVE.format('?', '?')}"
        last = db.execute(query, (code, room.round.number)).fetchone()
        moves, position = last if last and room.round.stage == "play" else (0, room.round.start)
        return StoredTable(room, tower, moves, position)

    @reads
    def codes(self, db: Sql, skip: int, most: int) -> list[str]:
        query = (
            "SELECT code FROM tables WHERE NOT expired ORDER BY changed DESC, code LIMIT ? OFFSET ?"
        )
        return [code for (code,) in db.execute(query, (most, skip))]

    @reads
    def games(self, db: Sql, code: str, most: int) -> list[GameEnds]:
        position = f"SELECT position {_LAST_MOVE.format('games.code', 'games.round')}"
        rows = db.execute(
            f"SELECT round, opening, ({position}), share FROM games WHERE code = ? "
            "ORDER BY round DESC LIMIT ?",
            (code, most),
        ).fetchall()
        return [
            GameEnds(number, opening, position or opening.position, share)
            for number, text, position, share in reversed(rows)
            for opening in [json.decode(text, type=Opening)]
        ]

    @reads
    def game(self, db: Sql, code: str, number: int) -> StoredGame | None:
        return _read_game(db, "code = ? AND round = ?", (code, number))

    @reads
    def shared_game(self, db: Sql, share: str) -> StoredGame | None:
        return _read_game(db, "share = ?", (share,)) if _is_plain(share) else None

    @reads
    def stale(self, db: Sql, played: int, unplayed: int) -> dict[str, int]:
        # An expired one is a deletion that was cut short.
        rows = db.execute(
            "SELECT code, changed FROM tables WHERE expired OR changed < ? OR changed < ? "
            "AND NOT EXISTS (SELECT 1 FROM games WHERE code = tables.code)",
            (played, unplayed),
        )
        return dict(rows.fetchall())

    async def delete(self, code: str, changed: int | None = None) -> None:
        """It is out of reach at once, and is then deleted a little at a time."""
        now, more = asyncio.get_running_loop().time, await self._expire(code, changed)
        while more:
            began, more = now(), await self._purge(code)
            await asyncio.sleep((now() - began) * _PURGE_PAUSE)

    @reads
    def entries(self, db: Sql, player: str, prefix: str = "") -> list[Entry]:
        query = f"SELECT * FROM entries WHERE {_BEGINNING} ORDER BY rank DESC, key"
        rows = db.execute(query, (player, prefix, f"{prefix}~")) if _is_plain(player) else ()
        return [Entry(*row) for row in rows]

    @reads
    def holders(self, db: Sql, key: str, skip: int = 0, most: int = 100) -> list[Entry]:
        query = "SELECT * FROM entries WHERE key = ? ORDER BY rank DESC, player LIMIT ? OFFSET ?"
        return [Entry(*row) for row in db.execute(query, (key, most, skip))]

    @writes
    def put(self, db: Sql, entries: Sequence[Entry]) -> None:
        _write_entries(db, entries)

    @writes
    def drop(self, db: Sql, player: str, prefix: str = "") -> None:
        db.execute(f"DELETE FROM entries WHERE {_BEGINNING}", (player, prefix, f"{prefix}~"))

    @reads
    def fact(self, db: Sql, name: str) -> str | None:
        row = db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else None

    @writes
    def set_fact(self, db: Sql, name: str, value: str, *, replace: bool = True) -> bool:
        return write_fact(db, name, value, replace=replace)

    async def claim(self, code: str, epoch: int | None) -> int:
        return 0

    async def release(self, code: str, epoch: int) -> None:
        return None

    async def owned(self) -> dict[str, int]:
        return {}

    def _claimed(self, epoch: int) -> str:
        """In SQL: this server's claim on the table still holds."""
        return "true"

    @reads
    def _count(self, db: Sql) -> int:
        return int(db.execute("SELECT count(*) FROM tables WHERE NOT expired").fetchone()[0])

    @writes
    def _insert(self, db: Sql, change: Change) -> bool:
        added = db.execute(
            "INSERT INTO tables (code, changed, party) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
            (change.room.code, change.at, write_room(change.room)),
        ).rowcount
        if added:
            _write_game(db, change)
        return bool(added)

    @writes
    def _update(self, db: Sql, change: Change) -> None:
        room, tower = change.room, json.encode(change.tower) if change.tower else None
        if not db.execute(
            "UPDATE tables SET changed = ?, party = ?, "
            "snapshot = CASE WHEN ? THEN ? ELSE snapshot END "
            f"WHERE code = ? AND NOT expired AND {self._claimed(change.epoch)}",
            (change.at, write_room(room), change.replaces_tower, tower, room.code),
        ).rowcount:
            raise TableMovedError
        _write_game(db, change)

    @writes
    def _expire(self, db: Sql, code: str, changed: int | None) -> bool:
        unused = "true" if changed is None else f"changed = {changed:d} AND {self.unowned}"
        query = f"UPDATE tables SET expired = true WHERE code = ? AND (expired OR {unused})"
        return bool(db.execute(query, (code,)).rowcount)

    @writes
    def _purge(self, db: Sql, code: str) -> bool:
        for table, key, rows in (
            ("moves", "round, number", MOVES_PER_PURGE),
            ("games", "round", 4),
        ):
            some = f"SELECT {key} FROM {table} WHERE code = ? LIMIT {rows}"
            query = f"DELETE FROM {table} WHERE code = ? AND ({key}) IN ({some})"
            if db.execute(query, (code, code)).rowcount:
                return True
        db.execute("DELETE FROM tables WHERE code = ?", (code,))
        return False


def write_fact(db: Sql, name: str, value: str, *, replace: bool = True) -> bool:
    otherwise = "UPDATE SET value = excluded.value" if replace else "NOTHING"
    query = f"INSERT INTO facts VALUES (?, ?) ON CONFLICT (name) DO {otherwise}"
    return bool(db.execute(query, (name, value)).rowcount)


def _is_plain(typed: str) -> bool:
    """PostgreSQL fails on some characters, and no code holds one."""
    return typed.isascii() and typed.isalnum()


def _write_game(db: Sql, change: Change) -> None:
    """A write whose answer was lost is tried again, so each row may be there already."""
    game = (change.room.code, change.room.round.number)
    if change.opening:
        db.execute(
            "INSERT INTO games (code, round, opening, share) VALUES (?, ?, ?, ?) "
            "ON CONFLICT (code, round) DO UPDATE SET opening = excluded.opening",
            (*game, json.encode(change.opening), secrets.token_hex(10)),
        )
    for number, step in change.steps:
        db.execute(
            "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            (*game, number, step.seat, step.move, step.position, step.motion, step.stand_in),
        )
    if change.crash is not None:
        db.execute("UPDATE games SET crash = ? WHERE code = ? AND round = ?", (change.crash, *game))
    _write_entries(db, change.entries)


def _write_entries(db: Sql, entries: Sequence[Entry]) -> None:
    # Profiles first, and always in one order, so that two servers cannot deadlock.
    for entry in sorted(entries, key=lambda each: (each.key != PROFILE, each)):
        db.execute(
            "INSERT INTO entries SELECT ?, ?, ?, ? "
            "WHERE ? OR EXISTS (SELECT 1 FROM entries WHERE player = ? AND key = ?) "
            "ON CONFLICT (player, key) DO UPDATE SET rank = excluded.rank, value = excluded.value "
            "WHERE excluded.rank >= entries.rank",
            (*entry, entry.key == PROFILE, entry.player, PROFILE),
        )


def _read_game(db: Sql, which: str, values: Sequence[object]) -> StoredGame | None:
    game = db.execute(
        "SELECT code, round, opening, crash FROM games JOIN tables USING (code) "
        f"WHERE {which} AND NOT expired",
        values,
    ).fetchone()
    if game is None:
        return None
    rows = db.execute(
        "SELECT seat, move, position, motion, stand_in FROM moves WHERE code = ? AND round = ? "
        "ORDER BY number",
        game[:2],
    )
    steps = [Step(seat, move, at, motion, "", bool(bot)) for seat, move, at, motion, bot in rows]
    return StoredGame(json.decode(game[2], type=Opening), steps, game[3])
