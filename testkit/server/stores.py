"""Large stores, made quickly from the first release's sample table."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from stacko.server.storage.sqlite import SqliteStore
from stacko.server.storage.sqlite_file import FILE
from testkit import FIXTURES

MOVES, MOTION = 62, 13_000
"""A long physics game's moves, and the bytes in each."""


def fill_store(folder, tables, games=1, days_old=0, prefix="T"):
    """Add tables whose games are as large as real ones, with noise for motion. Gives the codes."""
    if not (folder / FILE).exists():
        shutil.copy(FIXTURES / "store-1.sqlite3", folder / FILE)
        SqliteStore(folder).close()
    codes = [f"{prefix}{number:05}" for number in range(tables)]
    motion = os.urandom(MOTION)
    with closing(sqlite3.connect(folder / FILE)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        party, snapshot = db.execute("SELECT party, snapshot FROM tables").fetchone()
        opening, crash = db.execute("SELECT opening, crash FROM games").fetchone()
        [(now,)] = db.execute("SELECT value FROM facts WHERE name = 'time'")
        changed = int(now) - days_old * 86_400
        position = json.loads(opening)["position"]
        for code in codes:
            room = json.dumps(json.loads(party) | {"code": code, "round": games}).encode()
            db.execute("INSERT INTO tables VALUES (?, ?, ?, ?, 0)", (code, changed, room, snapshot))
            for game in range(1, games + 1):
                db.execute(
                    "INSERT INTO games VALUES (?, ?, ?, ?, hex(randomblob(10)))",
                    (code, game, opening, crash),
                )
                db.executemany(
                    "INSERT INTO moves (code, round, number, seat, move, position, motion) "
                    "VALUES (?, ?, ?, 0, '1a', ?, ?)",
                    [(code, game, number, position, motion) for number in range(1, MOVES + 1)],
                )
        db.commit()
        db.execute("PRAGMA journal_mode = WAL")
    return codes


def bytes_read():
    """By this process so far, cached or not. Linux only."""
    return int(Path("/proc/self/io").read_text().split()[1])
