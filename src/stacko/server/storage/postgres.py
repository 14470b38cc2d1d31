"""Tables and their games in PostgreSQL, for any number of servers. It needs the `host` extra.

A table's row names its owner, and an epoch that rises at every claim. Each write holds that row and
must give its epoch, so a room that has been replaced can change nothing.
"""

import secrets

from msgspec import json

from stacko.errors import StoreError
from stacko.server.storage.database import TableMovedError
from stacko.server.storage.host_key import new_host_key
from stacko.server.storage.migrations import read_opening, read_room, read_tower, write_room
from stacko.server.storage.model import Change, GameEnds, StoredGame, StoredMove, StoredTable
from stacko.server.storage.postgres_link import PostgresConnection, PostgresLink, set_fact

_COUNT_EVERY, _NEARLY_FULL = 60, 1_000
_UNOWNED = "(owner IS NULL OR pg_try_advisory_xact_lock(owner))"
"""Nobody has it, or its owner's lock has died."""
_STALE = (
    "(changed < %(played)s OR changed < %(unplayed)s "
    "AND NOT EXISTS (SELECT FROM games WHERE code = tables.code))"
)


class PostgresDatabase:
    reads_beside_writes = True

    def __init__(self, url: str) -> None:
        self.server = 1 + secrets.randbits(62)
        self._count = self._counted_at = 0
        self._writer = PostgresLink(url, self.server, sign_of_life=True)
        self._reader = PostgresLink(url, self.server)
        try:
            self._writer.upgrade()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self._writer.close()
        self._reader.close()

    def host_key(self) -> str:
        """The same for every server. One is made if there is none."""
        with self._writer.transaction() as db:
            db.execute(
                "INSERT INTO facts VALUES ('host key', %s) ON CONFLICT DO NOTHING",
                (new_host_key(),),
            )
            [(key,)] = db.execute("SELECT value FROM facts WHERE name = 'host key'")
            return str(key)

    def claim(self, code: str, epoch: int | None, force: bool) -> int | None:
        """The epoch under which this server now owns the table: `epoch` itself if that still holds.

        None if a living server has it. That one is then asked to let go, unless `force` takes it.
        """
        with self._writer.transaction() as db:
            row = db.execute(
                f"SELECT owner, epoch, {_UNOWNED} FROM tables WHERE code = %s FOR UPDATE", (code,)
            ).fetchone()
            owner, stored, unowned = row or (None, 0, True)
            if (owner, stored) == (self.server, epoch):
                return epoch
            if not (unowned or force or owner == self.server):
                db.execute(
                    "UPDATE tables SET wanted = true WHERE code = %s AND NOT wanted", (code,)
                )
                return None
            db.execute(
                "UPDATE tables SET owner = %s, epoch = epoch + 1, wanted = false WHERE code = %s",
                (self.server, code),
            )
            return int(stored) + 1

    def release(self, code: str, epoch: int) -> None:
        with self._writer.transaction() as db:
            db.execute(
                "UPDATE tables SET owner = NULL WHERE code = %s AND epoch = %s", (code, epoch)
            )

    def owned(self) -> dict[str, int]:
        """The tables that this server has and no other wants, with their epochs."""
        with self._writer.transaction() as db:
            rows = db.execute(
                "SELECT code, epoch FROM tables WHERE owner = %s AND NOT wanted", (self.server,)
            )
            return {row[0]: row[1] for row in rows}

    def add(self, change: Change, now: int, most: int) -> bool:
        with self._writer.transaction() as db:
            # Counting reads every row, while moves wait. So it is done seldom, until nearly full.
            if abs(now - self._counted_at) > _COUNT_EVERY or self._count > most - _NEARLY_FULL:
                [(self._count,)] = db.execute("SELECT count(*) FROM tables")
                self._counted_at = now
            if self._count >= most:
                raise StoreError("server_full", f"this server holds {most} tables")
            added = db.execute(
                "INSERT INTO tables (code, changed, party) VALUES (%s, %s, %s) "
                "ON CONFLICT DO NOTHING",
                (change.room.code, now, write_room(change.room)),
            ).rowcount
            if added:
                self._count += 1
                _write_game(db, change)
            return bool(added)

    def save(self, change: Change, now: int) -> None:
        room = change.room
        replaced = bool(change.tower or change.opening or room.stage != "play")
        tower = json.encode(change.tower) if change.tower else None
        with self._writer.transaction() as db:
            if not db.execute(
                "UPDATE tables SET changed = %s, party = %s, "
                "snapshot = CASE WHEN %s THEN %s ELSE snapshot END "
                "WHERE code = %s AND owner = %s AND epoch = %s",
                (now, write_room(room), replaced, tower, room.code, self.server, change.epoch),
            ).rowcount:
                raise TableMovedError
            _write_game(db, change)

    def probe(self) -> None:
        with self._writer.transaction() as db:
            set_fact(db, "probe", secrets.token_hex(8))

    def load(self, code: str) -> StoredTable | None:
        if not (code.isascii() and code.isalnum()):
            return None
        with self._reader.transaction() as db:
            # The row and its moves as of one moment, though another server may be writing.
            db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            row = db.execute(
                "SELECT party, snapshot FROM tables WHERE code = %s AND NOT expired", (code,)
            ).fetchone()
            if row is None:
                return None
            room = read_room(row[0])
            last = db.execute(
                "SELECT number, position FROM moves WHERE code = %s AND round = %s "
                "ORDER BY number DESC LIMIT 1",
                (code, room.round),
            ).fetchone()
            moves, position = last if last and room.stage == "play" else (0, room.start)
            return StoredTable(room, read_tower(row[1]) if row[1] else None, moves, position)

    def games(self, code: str, most: int) -> list[GameEnds]:
        with self._reader.transaction() as db:
            rows = db.execute(
                "SELECT round, opening, (SELECT position FROM moves WHERE code = games.code "
                "AND round = games.round ORDER BY number DESC LIMIT 1) "
                "FROM games WHERE code = %s ORDER BY round DESC LIMIT %s",
                (code, most),
            ).fetchall()
            return [
                GameEnds(number, opening, position or opening.position)
                for number, text, position in reversed(rows)
                for opening in [read_opening(text)]
            ]

    def game(self, code: str, number: int) -> StoredGame | None:
        with self._reader.transaction() as db:
            db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            game = db.execute(
                "SELECT opening, crash FROM games WHERE code = %s AND round = %s", (code, number)
            ).fetchone()
            if game is None:
                return None
            rows = db.execute(
                "SELECT number, seat, move, position, motion, stand_in FROM moves "
                "WHERE code = %s AND round = %s ORDER BY number",
                (code, number),
                binary=True,
            )
            return StoredGame(read_opening(game[0]), [StoredMove(*row) for row in rows], game[1])

    def stale(self, played: int, unplayed: int) -> list[str]:
        with self._reader.transaction() as db:
            rows = db.execute(
                f"SELECT code FROM tables WHERE {_STALE}", {"played": played, "unplayed": unplayed}
            )
            return [code for (code,) in rows]

    def expire(self, code: str, played: int, unplayed: int) -> None:
        """Not if it is in use at another server."""
        with self._writer.transaction() as db:
            db.execute(
                f"UPDATE tables SET expired = true "
                f"WHERE code = %(code)s AND {_STALE} AND {_UNOWNED}",
                {"played": played, "unplayed": unplayed, "code": code},
            )

    def purge(self) -> bool:
        """Delete one game of an expired table, or the table once it has none."""
        with self._writer.transaction() as db:
            code = db.execute(
                "SELECT code FROM tables WHERE expired LIMIT 1 FOR UPDATE SKIP LOCKED"
            ).fetchone()
            one_game = "SELECT code, round FROM games WHERE code = %s LIMIT 1"
            if (
                code
                and not db.execute(
                    f"DELETE FROM games WHERE (code, round) IN ({one_game})", code
                ).rowcount
            ):
                db.execute("DELETE FROM tables WHERE code = %s", code)
            return code is not None


def _write_game(db: PostgresConnection, change: Change) -> None:
    """A write whose answer was lost is tried again, so each row may be there already."""
    game = (change.room.code, change.room.round)
    if change.opening:
        db.execute(
            "INSERT INTO games (code, round, opening) VALUES (%s, %s, %s) "
            "ON CONFLICT (code, round) DO UPDATE SET opening = excluded.opening",
            (*game, json.encode(change.opening)),
        )
    for m in change.moves:
        db.execute(
            "INSERT INTO moves VALUES (%s, %s, %s, %s, %s, %s, %s, %s) ON CONFLICT DO NOTHING",
            (*game, m.number, m.seat, m.move, m.position, m.motion, m.stand_in),
        )
    if change.crash is not None:
        db.execute(
            "UPDATE games SET crash = %s WHERE code = %s AND round = %s", (change.crash, *game)
        )
