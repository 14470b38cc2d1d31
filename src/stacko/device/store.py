"""The host's `Store` in rows of text. This is format 1, and its keys never change.

fact/NAME          table/CODE   game/CODE/ROUND    move/CODE/ROUND/NUMBER
entry/PLAYER/KEY   room/CODE    crash/CODE/ROUND   share/SHARE
                   tower/CODE
"""

import asyncio
import secrets
from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar

from msgspec import Struct, json

from stacko.errors import StoreError
from stacko.host.ports import TableMovedError
from stacko.host.stored.migrations import read_room, write_room
from stacko.host.stored.model import PROFILE, Change, Entry, GameEnds, StoredGame, StoredTable
from stacko.host.stored.state import RoomState
from stacko.record.record import Opening, Step
from stacko.table.snapshot import Snapshot

T = TypeVar("T")


class Rows(Protocol):
    async def get(self, key: str) -> str | None: ...

    async def read(self, prefix: str) -> dict[str, str]:
        """In the order of their keys."""

    async def write(self, rows: Mapping[str, str | None], clear: Sequence[str] = ()) -> None:
        """All or none. None deletes a row, and `clear` all whose keys begin so."""


class _TableRow(Struct):
    changed: int
    played: bool


class _GameRow(Struct):
    round: int
    opening: Opening
    share: str
    moves: int
    position: str


class DeviceStore:
    shared = False

    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._writing = asyncio.Lock()
        """Held from what a write reads until it is stored. No other tab can write meanwhile."""

    @classmethod
    async def open(cls, rows: Rows) -> "DeviceStore":
        store = cls(rows)
        await store.set_fact("id", secrets.token_hex(6), replace=False)
        return store

    async def add(self, change: Change, most: int | None) -> bool:
        async with self._writing:
            if most is not None and len(await self._tables()) >= most:
                raise StoreError("server_full", f"this device holds {most} tables")
            if await self._rows.get(f"table/{change.room.code}"):
                return False
            await self._write(change, played=False)
            return True

    async def save(self, change: Change) -> None:
        async with self._writing:
            if not (table := await self._get(f"table/{change.room.code}", _TableRow)):
                raise TableMovedError
            await self._write(change, table.played)

    async def load(self, code: str) -> StoredTable | None:
        async with self._writing:
            if not (text := await self._rows.get(f"room/{code}")):
                return None
            room, tower = _room(text), await self._get(f"tower/{code}", Snapshot)
            game = await self._get(f"game/{_game_key(code, room.round.number)}", _GameRow)
        if game and room.round.stage == "play":
            return StoredTable(room, tower, game.moves, game.position)
        return StoredTable(room, tower, 0, room.round.start)

    async def codes(self, skip: int, most: int) -> list[str]:
        tables = await self._tables()
        return sorted(tables, key=lambda code: -tables[code].changed)[skip:][:most]

    async def games(self, code: str, most: int) -> list[GameEnds]:
        games = (await self._read(f"game/{code}/", _GameRow))[-most:]
        return [GameEnds(game.round, game.opening, game.position, game.share) for game in games]

    async def game(self, code: str, number: int) -> StoredGame | None:
        return await self._game(_game_key(code, number))

    async def shared_game(self, share: str) -> StoredGame | None:
        key = await self._rows.get(f"share/{share}")
        return await self._game(key) if key else None

    async def stale(self, played: int, unplayed: int) -> dict[str, int]:
        return {
            code: table.changed
            for code, table in (await self._tables()).items()
            if table.changed < played or (table.changed < unplayed and not table.played)
        }

    async def delete(self, code: str, changed: int | None = None) -> None:
        async with self._writing:
            table = await self._get(f"table/{code}", _TableRow)
            if table and changed in (None, table.changed):
                keys = [f"{kind}/{code}" for kind in ("table", "room", "tower")]
                keys += [f"share/{g.share}" for g in await self._read(f"game/{code}/", _GameRow)]
                games = [f"{kind}/{code}/" for kind in ("game", "move", "crash")]
                await self._rows.write(dict.fromkeys(keys), clear=games)

    async def entries(self, player: str, prefix: str = "") -> list[Entry]:
        entries = await self._read(f"entry/{player}/{prefix}", Entry)
        return sorted(entries, key=lambda entry: -entry.rank)

    async def holders(self, key: str, skip: int = 0, most: int = 100) -> list[Entry]:
        entries = [entry for entry in await self._read("entry/", Entry) if entry.key == key]
        return sorted(entries, key=lambda entry: -entry.rank)[skip:][:most]

    async def put(self, entries: Sequence[Entry]) -> None:
        async with self._writing:
            await self._rows.write(await self._entry_rows(entries))

    async def drop(self, player: str, prefix: str = "") -> None:
        async with self._writing:
            await self._rows.write({}, clear=[f"entry/{player}/{prefix}"])

    async def fact(self, name: str) -> str | None:
        return await self._rows.get(f"fact/{name}")

    async def set_fact(self, name: str, value: str, *, replace: bool = True) -> bool:
        async with self._writing:
            if written := replace or await self.fact(name) is None:
                await self._rows.write({f"fact/{name}": value})
            return written

    async def claim(self, code: str, epoch: int | None) -> int:
        return 0

    async def release(self, code: str, epoch: int) -> None:
        return None

    async def owned(self) -> dict[str, int]:
        return {}

    async def _write(self, change: Change, played: bool) -> None:
        code = change.room.code
        rows: dict[str, str | None] = {
            f"table/{code}": _text(_TableRow(change.at, played or bool(change.opening))),
            f"room/{code}": write_room(change.room).decode(),
            **await self._game_rows(change),
            **await self._entry_rows(change.entries),
        }
        if change.replaces_tower:
            rows[f"tower/{code}"] = _text(change.tower) if change.tower else None
        await self._rows.write(rows)

    async def _game_rows(self, change: Change) -> dict[str, str]:
        number, opening = change.room.round.number, change.opening
        key, rows = _game_key(change.room.code, number), {}
        if change.crash is not None:
            rows[f"crash/{key}"] = _text(change.crash)
        if not (opening or change.steps):
            return rows
        game = await self._get(f"game/{key}", _GameRow)
        if opening and not (game and game.moves):
            share = game.share if game else secrets.token_hex(10)
            game, rows[f"share/{share}"] = (
                _GameRow(number, opening, share, 0, opening.position),
                key,
            )
        if not game:
            raise _damaged(f"game {number} is missing")
        for at, step in change.steps:
            if at > game.moves:
                rows[f"move/{key}/{at:06}"] = _text(step)
                game.moves, game.position = at, step.position
        return rows | {f"game/{key}": _text(game)}

    async def _entry_rows(self, entries: Sequence[Entry]) -> dict[str, str]:
        rows: dict[str, str] = {}
        for entry in sorted(entries, key=lambda each: (each.key != PROFILE, each.rank)):
            key, profile = f"entry/{entry.player}/{entry.key}", f"entry/{entry.player}/{PROFILE}"
            known = key == profile or profile in rows or await self._rows.get(profile)
            if known and entry.rank >= (await self._get(key, Entry) or entry).rank:
                rows[key] = _text(entry)
        return rows

    async def _game(self, key: str) -> StoredGame | None:
        async with self._writing:
            if not (game := await self._get(f"game/{key}", _GameRow)):
                return None
            steps = await self._read(f"move/{key}/", Step)
            return StoredGame(game.opening, steps, await self._get(f"crash/{key}", bytes) or b"")

    async def _tables(self) -> dict[str, _TableRow]:
        rows = await self._rows.read("table/")
        return {key.removeprefix("table/"): _value(text, _TableRow) for key, text in rows.items()}

    async def _get(self, key: str, kind: type[T]) -> T | None:
        text = await self._rows.get(key)
        return None if text is None else _value(text, kind)

    async def _read(self, prefix: str, kind: type[T]) -> list[T]:
        return [_value(text, kind) for text in (await self._rows.read(prefix)).values()]


def _game_key(code: str, number: int) -> str:
    return f"{code}/{number:06}"


def _text(value: object) -> str:
    return json.encode(value).decode()


def _value(text: str, kind: type[T]) -> T:
    try:
        return json.decode(text, type=kind)
    except ValueError as error:
        raise _damaged(error) from error


def _room(text: str) -> RoomState:
    try:
        return read_room(text.encode())
    except StoreError:
        raise
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise _damaged(error) from error


def _damaged(cause: object) -> StoreError:
    return StoreError("damaged_table", f"the table is damaged: {cause}")
