import asyncio
import shutil
import sqlite3
import sys
from contextlib import aclosing, closing
from itertools import pairwise

import pytest
from msgspec import json, structs

from stacko.errors import StoreError
from stacko.host.stored.migrations import VERSION, write_room
from stacko.record import read_record
from stacko.server.storage.sql import MOVES_PER_PURGE
from stacko.server.storage.sqlite import SqliteStore
from stacko.server.storage.sqlite_file import FILE, reading
from testkit import FIXTURES
from testkit.host.memory_host import InlineThread, MemoryHost
from testkit.server.remote_hand import play_remotely
from testkit.server.stores import MOVES, bytes_read, fill_store

pytestmark = pytest.mark.anyio


def serving(folder, **limits):
    return aclosing(MemoryHost(store=SqliteStore(folder, InlineThread), **limits))


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path) as started:
        yield started


def sample(version, folder):
    shutil.copy(FIXTURES / f"store-{version}.sqlite3", folder / FILE)
    return (FIXTURES / f"store-{version}.txt").read_text().split()


async def test_a_version_1_store_opens_whole_and_plays_on(tmp_path):
    code, token = sample(1, tmp_path)
    async with serving(tmp_path) as server:
        assert await server.record(code) == read_record((FIXTURES / "record-1.json").read_bytes())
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
    async with serving(tmp_path) as server:
        room = (await server.store.load(code)).room
    assert (room.settings.house_rules, room.settings.blocks) == (
        ("symbols", "mercy"),
        ("B2", "B2", "B2", "R1", "R1", "W"),
    )


async def test_a_version_1_rematch_that_opened_from_the_fall_gets_its_tower(tmp_path):
    code, _ = sample(1, tmp_path)
    first = read_record((FIXTURES / "record-1.json").read_bytes())
    fallen = structs.replace(first.opening, started=7, position=first.moves[-1].position, poses=b"")
    with closing(sqlite3.connect(tmp_path / FILE)) as db, db:
        db.execute("UPDATE games SET opening = ? WHERE round = 2", (json.encode(fallen),))
    async with serving(tmp_path) as server:
        assert await server.record(code, 1) == first
        assert (await server.record(code, 2)).opening == structs.replace(first.opening, started=7)


async def test_a_version_2_store_opens_whole_and_plays_on(tmp_path):
    code, token = sample(2, tmp_path)
    async with serving(tmp_path) as server:
        assert [step.stand_in for step in (await server.record(code)).moves] == [
            False,
            False,
            True,
            True,
        ]
        guest = await server.join(code, token)
        assert [seat["name"] for seat in guest.room["waiting"]] == ["Late"]
        assert [(each["name"], each["removed"]) for each in guest.room["guests"]] == [("Bo", True)]
        assert guest.game["stood_in"] == 1
        await asyncio.wait_for(play_remotely(guest, 0, lambda: guest.game["stacked"] == 3), 60)


async def test_a_version_3_store_opens_whole_and_plays_on(tmp_path):
    code, token = sample(3, tmp_path)
    async with serving(tmp_path) as server:
        assert await server.record(code) == read_record((FIXTURES / "record-3.json").read_bytes())
        guest = await server.join(code, token)
        assert [seat["gentle"] for seat in guest.room["seats"]] == [True, False]
        await asyncio.wait_for(play_remotely(guest, 0, lambda: guest.game["stacked"] == 2), 60)


async def test_a_version_4_store_opens_whole_and_its_match_goes_on(tmp_path):
    code, token = sample(4, tmp_path)
    async with serving(tmp_path) as server:
        guest = await server.join(code, token)
        assert [guest.room["seats"][1][key] for key in ("character", "colour")] == ["seal", "teal"]
        await guest.do("rematch")
        assert [line["points"] for line in guest.room["match"]["standings"]] == [3, 0]


async def test_a_version_5_store_opens_whole_and_keeps_its_block_set(tmp_path):
    code, token = sample(5, tmp_path)
    async with serving(tmp_path) as server:
        guest = await server.join(code, token)
        await guest.do("rematch")
        assert (guest.room["settings"]["blocks"], len(guest.game["blocks"])) == ("short", 27)


async def test_a_version_8_store_goes_on_with_its_trial(tmp_path):
    code, token = sample(8, tmp_path)
    async with serving(tmp_path) as server:
        guest = await server.join(code, token)
        await guest.move("^b")
        attempt = guest.game["trial"]["attempt"]
        assert (guest.room["seats"][0]["hat"], attempt["tapped"], attempt["blocks"]) == (
            "party",
            [7],
            1,
        )


async def test_a_version_9_store_goes_on_with_its_teams_and_its_fuse(tmp_path):
    code, token = sample(9, tmp_path)
    async with serving(tmp_path) as server:
        guest = await server.join(code, token)
        await guest.move("^b")
        assert sorted(map(sorted, guest.game["teams"])) == [[0, 1], [2]]
        assert guest.room["twist"] == "hurry" and guest.room["fuse"]["seconds"] < 50


def test_each_format_has_a_sample():
    assert all((FIXTURES / f"store-{n}.sqlite3").exists() for n in range(1, VERSION + 1))


async def test_the_latest_sample_is_written_again_as_it_was(tmp_path):
    """If this fails, a stored field has changed, and that needs a new format."""
    code, _ = sample(VERSION, tmp_path)
    async with serving(tmp_path) as server:
        table, game = await server.store.load(code), await server.store.game(code, 1)
        stored = server.store._connections[False].execute(
            "SELECT party, snapshot, opening FROM tables JOIN games USING (code) WHERE code = ?",
            (code,),
        )
        written = write_room(table.room), json.encode(table.tower), json.encode(game.opening)
        assert written == stored.fetchone()


@pytest.mark.parametrize("version", range(1, VERSION))
async def test_an_old_store_is_backed_up_first_and_keeps_its_games_years_later(tmp_path, version):
    code, _ = sample(version, tmp_path)
    async with serving(tmp_path, keep_days=1) as server:
        server.clock.unix_time = lambda: 2**35
        await server.sweep()
        assert await server.store.shared_game((await server.store.games(code, 1))[0].share)
    dumps = []
    for path in (
        tmp_path / f"stacko-format-{version}.sqlite3",
        FIXTURES / f"store-{version}.sqlite3",
    ):
        with reading(path) as db:
            dumps.append((sorted(db.iterdump()), db.execute("PRAGMA user_version").fetchone()))
    assert dumps[0] == dumps[1]


async def test_a_plain_copy_of_the_file_holds_the_latest_move(server, tmp_path):
    host = await server.host(position="R1,R1,R1/R1,R1,R1 2 0 cw * - -", physics=False)
    await host.move("1a")
    (tmp_path / "copy").mkdir()
    shutil.copy(tmp_path / FILE, tmp_path / "copy")
    async with serving(tmp_path / "copy") as copied:
        assert (await copied.join(host.code)).game == host.game


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved there")
async def test_play_pauses_while_the_store_is_gone(tmp_path):
    async with serving(tmp_path / "data") as server:
        host = await server.host(position="R1,R1,R1/R1,R1,R1 2 0 cw * - -", physics=False)
        (tmp_path / "data").rename(tmp_path / "bin")
        await host.do("take", block=0)
        await host.until(lambda: host.room["trouble"] == "store_gone")
        assert not host.events and (await server.store.trouble()).code == "store_gone"
        (tmp_path / "bin").rename(tmp_path / "data")
        await host.until(lambda: host.game["moves"] == 1)


@pytest.mark.parametrize("damage", ["{", "[]", "{}", '{"format": 2}', '{"seats": 1}'])
async def test_one_damaged_table_is_refused_and_the_others_open(server, damage):
    bad, good = await server.table(), await server.table()
    server.store._connections[True].execute(
        "UPDATE tables SET party = ? WHERE code = ?", (damage, bad)
    )
    assert (await server.join(bad)).messages[0]["code"] == "damaged_table"
    assert (await server.join(good)).room


async def test_a_deletion_goes_a_little_at_a_time_and_one_cut_short_is_finished(
    tmp_path, monkeypatch
):
    (code,) = fill_store(tmp_path, tables=1, games=6)
    async with serving(tmp_path) as server:
        store, purge, left = server.store, server.store._purge, [6 * MOVES]

        def count(table):
            query = f"SELECT count(*) FROM {table} WHERE code = ?"
            return store._connections[True].execute(query, (code,)).fetchone()[0]

        async def watched(code):
            more = await purge(code)
            left.append(count("moves"))
            assert not (await store.load(code) or await store.game(code, 6))
            if len(left) == 3:
                raise asyncio.CancelledError
            return more

        monkeypatch.setattr(store, "_purge", watched)
        await asyncio.gather(store.delete(code), return_exceptions=True)
        await server.sweep()
        assert max(before - after for before, after in pairwise(left)) == MOVES_PER_PURGE
        assert [count(table) for table in ("moves", "games", "tables")] == [0, 0, 0]


@pytest.mark.skipif(sys.platform != "linux", reason="counts reads as Linux does")
async def test_listing_fifty_games_does_not_read_their_moves(tmp_path):
    (code,) = fill_store(tmp_path, tables=1, games=50)
    async with serving(tmp_path) as server:
        before = bytes_read()
        assert [game.round for game in await server.store.games(code, 50)] == list(range(1, 51))
        assert bytes_read() - before < 800_000


async def test_health_follows_whether_writes_work(server):
    assert await server.store.trouble() is None
    server.store._connections[True].execute("PRAGMA query_only = ON")
    await asyncio.sleep(3)
    assert (await server.store.trouble()).code == "store_failed"
    server.store._connections[True].execute("PRAGMA query_only = OFF")
    await asyncio.sleep(3)
    assert await server.store.trouble() is None


async def test_health_is_not_called_good_while_its_probe_hangs(server, monkeypatch):
    async def hang(*_):
        await asyncio.sleep(5)
        raise StoreError("store_failed", "no answer")

    monkeypatch.setattr(server.store, "set_fact", hang)
    assert all(await asyncio.gather(server.store.trouble(), server.store.trouble()))


async def test_health_follows_whether_reads_work(server, monkeypatch):
    broken = sqlite3.connect(":memory:")
    broken.close()
    monkeypatch.setitem(server.store._connections, False, broken)
    assert (await server.store.trouble()).code == "store_failed"
