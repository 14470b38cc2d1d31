"""The host's `Store` in dictionaries. It counts its saves, and can make them slow or fail."""

import asyncio
import secrets
from dataclasses import dataclass, field

from stacko.errors import StoreError
from stacko.host.ports import TableMovedError
from stacko.host.stored.migrations import read_room, write_room
from stacko.host.stored.model import PROFILE, GameEnds, StoredGame, StoredTable


@dataclass
class _Game:
    opening: object
    share: str = field(default_factory=lambda: secrets.token_hex(10))
    steps: dict = field(default_factory=dict)
    crash: bytes = b""

    def position(self):
        return self.steps[max(self.steps)].position if self.steps else self.opening.position

    def stored(self):
        return StoredGame(self.opening, list(self.steps.values()), self.crash)


@dataclass
class _Table:
    changed: int = 0
    room: bytes = b""
    tower: object = None
    games: dict = field(default_factory=dict)


class MemoryStore:
    shared = False
    saves, seconds, failure = 0, 0.0, None

    def __init__(self):
        self._tables, self._facts = {}, {"id": secrets.token_hex(6)}
        self._entries = {}

    def close(self):
        pass

    async def add(self, change, most):
        if most is not None and len(self._tables) >= most:
            raise StoreError("server_full", f"this server holds {most} tables")
        if change.room.code in self._tables:
            return False
        self._tables[change.room.code] = _Table()
        self._write(change)
        return True

    async def save(self, change):
        await asyncio.sleep(self.seconds)
        if self.failure:
            raise StoreError(self.failure, "made to fail")
        if change.room.code not in self._tables:
            raise TableMovedError
        self._write(change)
        self.saves += 1

    def _write(self, change):
        table, number = self._tables[change.room.code], change.room.round.number
        table.changed, table.room = change.at, write_room(change.room)
        if change.replaces_tower:
            table.tower = change.tower
        if change.opening:
            table.games.setdefault(number, _Game(None)).opening = change.opening
        for at, step in change.steps:
            table.games[number].steps.setdefault(at, step)
        if change.crash is not None:
            table.games[number].crash = change.crash
        self._put(change.entries)

    def _put(self, entries):
        for entry in sorted(entries, key=lambda each: each.key != PROFILE):
            known = entry.key == PROFILE or (entry.player, PROFILE) in self._entries
            if known and entry.rank >= self._entries.get(entry[:2], entry).rank:
                self._entries[entry[:2]] = entry

    async def put(self, entries):
        self._put(entries)

    async def entries(self, player, prefix=""):
        return [e for e in self._ranked() if e.player == player and e.key.startswith(prefix)]

    async def holders(self, key, skip=0, most=100):
        return [entry for entry in self._ranked() if entry.key == key][skip:][:most]

    async def drop(self, player, prefix=""):
        for entry in await self.entries(player, prefix):
            del self._entries[entry[:2]]

    def _ranked(self):
        return sorted(self._entries.values(), key=lambda entry: (-entry.rank, entry))

    async def load(self, code):
        if not (table := self._tables.get(code)):
            return None
        room = read_room(table.room)
        if room.round.stage != "play":
            return StoredTable(room, table.tower, 0, room.round.start)
        game = table.games[room.round.number]
        return StoredTable(room, table.tower, len(game.steps), game.position())

    async def codes(self, skip, most):
        return sorted(self._tables, key=lambda c: (-self._tables[c].changed, c))[skip:][:most]

    async def games(self, code, most):
        games = list(self._tables.get(code, _Table()).games.items())[-most:]
        return [GameEnds(n, game.opening, game.position(), game.share) for n, game in games]

    async def game(self, code, number):
        game = self._tables.get(code, _Table()).games.get(number)
        return game and game.stored()

    async def shared_game(self, share):
        games = (game for table in self._tables.values() for game in table.games.values())
        return next((game.stored() for game in games if game.share == share), None)

    async def stale(self, played, unplayed):
        return {
            code: table.changed
            for code, table in self._tables.items()
            if table.changed < played or (table.changed < unplayed and not table.games)
        }

    async def delete(self, code, changed=None):
        if code in self._tables and changed in (None, self._tables[code].changed):
            del self._tables[code]

    async def fact(self, name):
        return self._facts.get(name)

    async def set_fact(self, name, value, *, replace=True):
        if written := replace or name not in self._facts:
            self._facts[name] = value
        return written

    async def claim(self, code, epoch):
        return 0

    async def release(self, code, epoch):
        pass

    async def owned(self):
        return {}
