import asyncio
import shutil
import sqlite3
import sys
from contextlib import aclosing, closing

import pytest
from msgspec import json, structs

from stacko.protocol.requests import Settings
from stacko.record import read_record
from stacko.server.room.state import Guest, RoomState, Seat
from stacko.server.storage import model
from stacko.server.storage.migrations import VERSION
from stacko.server.storage.sqlite import MOVES_PER_PURGE, SqliteDatabase
from stacko.server.storage.sqlite_file import FILE
from stacko.table.snapshot import Snapshot
from testkit import FIXTURES
from testkit.server.memory_server import MemoryServer
from testkit.server.remote_hand import play_remotely
from testkit.server.stores import MOVES, bytes_read, fill_store

pytestmark = pytest.mark.anyio
DAY = 86_400


@pytest.fixture
async def server(tmp_path):
    async with aclosing(MemoryServer(folder=tmp_path)) as started:
        yield started


def sample(version, folder):
    shutil.copy(FIXTURES / f"store-{version}.sqlite3", folder / FILE)
    return (FIXTURES / f"store-{version}.txt").read_text().split()


async def test_a_version_1_store_opens_whole_and_plays_on(tmp_path):
    code, token = sample(1, tmp_path)
    async with aclosing(MemoryServer(folder=tmp_path)) as server:
        assert server.record(code) == read_record((FIXTURES / "record-1.json").read_bytes())
        guest = await server.join(code, token)
        assert [(s["id"], s["name"], s["guest"]) for s in guest.room["seats"]] == [
            (0, "Åse", guest.guest),
            (1, "李明 🎈", guest.guest),
        ]
        assert sum(seat["wins"] for seat in guest.room["seats"]) == 1
        assert (guest.room["round"], guest.game["stacked"], guest.game["moves"]) == (2, 1, 3)
        await asyncio.wait_for(play_remotely(guest, 0, lambda: guest.game["stacked"] == 2), 60)
        assert guest.game["loser"] is None
        await guest.do("sit")
        await server.kill()
        assert (await guest.join()).room["waiting"][0]["id"] == 2


async def test_a_version_1_table_from_a_position_gets_its_house_rules_back(tmp_path):
    code, _ = sample(1, tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE)) as db, db:
        start = "R1,R1,W/B2,B2,B2 2 0 cw * - - mercy"
        db.execute(
            "UPDATE tables SET party = json_set(CAST(party AS TEXT), '$.start', ?, "
            "'$.settings.house_rules', json(?))",
            (start, '["symbols", "symbols", "symbols", "symbols"]'),
        )
    with closing(SqliteDatabase(tmp_path)) as database:
        room = database.load(code).room
    assert (room.settings.house_rules, room.blocks) == (
        ("symbols", "mercy"),
        ("B2", "B2", "B2", "R1", "R1", "W"),
    )


async def test_a_version_1_rematch_that_opened_from_the_fall_gets_its_tower(tmp_path):
    code, _ = sample(1, tmp_path)
    first = read_record((FIXTURES / "record-1.json").read_bytes())
    fallen = structs.replace(first.opening, started=7, position=first.moves[-1].position, poses=b"")
    with closing(sqlite3.connect(tmp_path / FILE)) as db, db:
        db.execute("UPDATE games SET opening = ? WHERE round = 2", (json.encode(fallen),))
    async with aclosing(MemoryServer(folder=tmp_path)) as server:
        assert server.record(code, 1) == first
        assert server.record(code, 2).opening == structs.replace(first.opening, started=7)


async def test_a_version_2_store_opens_whole_and_plays_on(tmp_path):
    code, token = sample(2, tmp_path)
    async with aclosing(MemoryServer(folder=tmp_path)) as server:
        assert [step.stand_in for step in server.record(code).moves] == [False, False, True, True]
        guest = await server.join(code, token)
        assert [seat["name"] for seat in guest.room["waiting"]] == ["Late"]
        assert [(each["name"], each["removed"]) for each in guest.room["guests"]] == [("Bo", True)]
        assert guest.game["stood_in"] == 1
        await asyncio.wait_for(play_remotely(guest, 0, lambda: guest.game["stacked"] == 3), 60)


async def test_a_version_3_store_opens_whole_and_plays_on(tmp_path):
    code, token = sample(3, tmp_path)
    async with aclosing(MemoryServer(folder=tmp_path)) as server:
        assert server.record(code) == read_record((FIXTURES / "record-3.json").read_bytes())
        guest = await server.join(code, token)
        assert [seat["gentle"] for seat in guest.room["seats"]] == [True, False]
        await asyncio.wait_for(play_remotely(guest, 0, lambda: guest.game["stacked"] == 2), 60)


async def test_a_version_4_store_opens_whole_and_its_match_goes_on(tmp_path):
    code, token = sample(4, tmp_path)
    async with aclosing(MemoryServer(folder=tmp_path)) as server:
        guest = await server.join(code, token)
        assert [guest.room["seats"][1][key] for key in ("character", "colour")] == ["seal", "teal"]
        await guest.do("rematch")
        assert [line["points"] for line in guest.room["match"]["standings"]] == [3, 0]


async def test_a_version_5_store_opens_whole_and_keeps_its_block_set(tmp_path):
    code, token = sample(5, tmp_path)
    async with aclosing(MemoryServer(folder=tmp_path)) as server:
        guest = await server.join(code, token)
        await guest.do("rematch")
        assert (guest.room["settings"]["blocks"], len(guest.game["blocks"])) == ("short", 27)


def test_each_format_has_a_sample():
    assert all((FIXTURES / f"store-{n}.sqlite3").exists() for n in range(1, VERSION + 1))


@pytest.mark.parametrize(
    ("live", "stored"),
    [
        (RoomState, model.StoredRoom),
        (Seat, model.StoredSeat),
        (Guest, model.StoredGuest),
        (Settings, model.StoredSettings),
        (Snapshot, model.StoredTower),
    ],
)
def test_no_live_field_is_left_out_of_the_store(live, stored):
    assert set(live.__struct_fields__) == set(stored.__struct_fields__)
    assert all(field.required for field in structs.fields(stored))


@pytest.mark.parametrize("damage", ["{", "[]", "{}", '{"format": 2}', '{"seats": 1}'])
async def test_one_damaged_table_is_refused_and_the_others_open(server, damage):
    bad, good = await server.table(), await server.table()
    server.database._writer.execute("UPDATE tables SET party = ? WHERE code = ?", (damage, bad))
    assert (await server.join(bad)).messages[0]["code"] == "damaged_table"
    assert (await server.join(good)).room


async def test_a_sweep_deletes_a_little_at_a_time_and_no_table_is_seen_half_gone(
    tmp_path, monkeypatch
):
    codes = fill_store(tmp_path, tables=4, games=6, days_old=400)
    async with aclosing(MemoryServer(folder=tmp_path)) as server:
        database, purge, steps = server.database, server.database.purge, []

        def count(table):
            return database._writer.execute(
                f"SELECT count(*) FROM {table} WHERE code LIKE 'T0%'"
            ).fetchone()[0]

        def watched():
            before, more = count("moves"), purge()
            steps.append(before - count("moves"))
            assert count("moves") >= 6 * MOVES * sum(bool(database.load(code)) for code in codes)
            return more

        monkeypatch.setattr(database, "purge", watched)
        await server.registry.sweep()
        assert (max(steps), count("moves"), count("games"), count("tables")) == (
            MOVES_PER_PURGE,
            0,
            0,
            0,
        )
        assert (
            (tmp_path / f"{FILE}-wal").stat().st_size
            < 5_000_000
            < (tmp_path / FILE).stat().st_size / 3
        )


async def test_a_sweep_that_was_cut_short_is_finished_by_the_next(tmp_path):
    (code,) = fill_store(tmp_path, tables=1, days_old=400)
    async with aclosing(MemoryServer(folder=tmp_path)) as server:
        await server.store.expire(code, 90)
        server.database.purge()
        await server.registry.sweep()
        assert server.database.game(code, 1) is None


@pytest.mark.skipif(sys.platform != "linux", reason="counts reads as Linux does")
def test_listing_fifty_games_does_not_read_their_moves(tmp_path):
    (code,) = fill_store(tmp_path, tables=1, games=50)
    with closing(SqliteDatabase(tmp_path)) as database:
        before = bytes_read()
        assert [game.round for game in database.games(code, 50)] == list(range(1, 51))
        assert bytes_read() - before < 800_000


async def test_health_follows_whether_writes_work(server):
    assert await server.store.trouble() is None
    server.database._writer.execute("PRAGMA query_only = ON")
    await asyncio.sleep(3)
    assert (await server.store.trouble()).code == "store_failed"
    server.database._writer.execute("PRAGMA query_only = OFF")
    await asyncio.sleep(3)
    assert await server.store.trouble() is None
