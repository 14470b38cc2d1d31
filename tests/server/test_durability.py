import asyncio
import random
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from stacko.errors import StoreError
from stacko.record import read_record
from stacko.server.store import FILE, Store
from tests.support.crashing import crash_repeatedly
from tests.support.guest import Guest
from tests.support.remote_hand import play_remotely
from tests.support.serving import Served

pytestmark = pytest.mark.anyio
FIXTURES = Path(__file__).parents[1] / "fixtures"


async def test_after_a_kill_every_table_is_back_at_its_last_announced_move(tmp_path):
    with Served(tmp_path) as served:
        results = [each async for each in crash_repeatedly(served, 3, random.Random(0))]
    assert sum(moves for moves, _, _ in results) > 3
    assert max(shift for _, _, shift in results) < 0.05


async def test_a_killed_server_leaves_no_thinker_behind(tmp_path):
    with Served(tmp_path) as served:
        guest = await Guest(served.url, served.table(seats=[{}], start=True)).join()
        await guest.do("lift")
        await guest.do("hint")
        await guest.until(lambda: guest.of_type("advice"))
        children = psutil.Process(served.process.pid).children()
    assert children
    _, alive = psutil.wait_procs(children, timeout=2)
    for _ in range(300):
        alive = [p for p in alive if p.is_running() and p.status() != psutil.STATUS_ZOMBIE]
        await asyncio.sleep(0.1 * bool(alive))
    assert not alive


async def test_a_full_disk_pauses_play_until_there_is_room_and_harms_nothing(server, tmp_path):
    first, second = await server.friends(seed=3)
    await first.move("2a")

    def fill(store):
        # SQLite fails as on a full disk once the file may not grow.
        store._db.execute("PRAGMA max_page_count = 1")
        store._db.execute(
            "CREATE TEMP TRIGGER large AFTER UPDATE OF changed ON tables BEGIN "
            "UPDATE games SET crash = zeroblob(1000000); END"
        )

    await server.workshop.stored(fill)
    await first.do("stack", slot="a")
    await second.until(lambda: second.room["trouble"] == "disk_full")
    late = await server.join(first.code)
    assert [guest.game["moves"] for guest in (first, second, late)] == [1, 1, 1]
    assert await second.do("take", block=0) == await first.do("leave") == "disk_full"
    await server.workshop.stored(lambda store: store._db.execute("DROP TRIGGER large"))
    await server.workshop.stored(lambda store: store._db.execute("PRAGMA max_page_count = 99999"))
    await second.until(lambda: second.game["moves"] == 2)
    assert second.room["trouble"] is None
    record = read_record((await server.http.get(f"/api/tables/{first.code}/games/1")).content)
    assert [step.move for step in record.moves] == ["2a", "^a"]


async def test_a_full_disk_refuses_a_new_table_or_seat(server):
    host = await server.host()
    await server.workshop.stored(lambda store: store._db.execute("PRAGMA max_page_count = 1"))
    for _ in range(50):
        response = await server.http.post("/api/tables", json={})
        if response.status_code != 200:
            break
    assert (response.status_code, response.json()["error"]) == (507, "disk_full")
    await server.workshop.stored(lambda store: store._db.execute("PRAGMA query_only = ON"))
    assert await host.do("sit") == "store_failed"
    assert len((await server.join(host.code)).room["seats"]) == 3


def _sql(statement):
    def spoil(path):
        with closing(sqlite3.connect(path)) as db:
            db.execute(statement)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (_sql("PRAGMA user_version = 99"), "newer Stacko"),
        (_sql("PRAGMA application_id = 7"), "another program"),
        (lambda path: path.write_text("shopping list\n" * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9_000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(10**5, b"x")), "damaged"),
    ],
)
def test_a_newer_or_damaged_store_is_refused_and_left_untouched(tmp_path, spoil, cause):
    path = Path(shutil.copy(FIXTURES / "store-1.sqlite3", tmp_path / FILE))
    spoil(path)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(StoreError, match=cause):
        Store(tmp_path)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_two_servers_cannot_share_a_store(tmp_path):
    with closing(Store(tmp_path)), pytest.raises(StoreError, match="another Stacko"):
        Store(tmp_path)
    Store(tmp_path).close()


async def test_one_damaged_table_is_refused_and_the_others_open(server):
    bad, good = await server.table(), await server.table()
    with server.store._db as db:
        db.execute("UPDATE tables SET party = x'7b' WHERE code = ?", (bad,))
    assert (await server.join(bad)).messages[0]["code"] == "damaged_table"
    assert (await server.join(good)).room


async def test_a_version_1_store_opens_whole_and_plays_on(serve, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(FIXTURES / "store-1.sqlite3", tmp_path / "data" / FILE)
    code, token = (FIXTURES / "store-1.txt").read_text().split()
    server = await serve(keep_days=0)
    record = await server.http.get(f"/api/tables/{code}/games/1")
    assert read_record(record.content) == read_record((FIXTURES / "record-1.json").read_bytes())
    guest = await server.join(code, token)
    assert [(s["name"], s["guest"]) for s in guest.room["seats"]] == [
        ("Åse", guest.guest),
        ("李明 🎈", guest.guest),
    ]
    assert sum(seat["wins"] for seat in guest.room["seats"]) == 1
    assert (guest.room["round"], guest.game["stacked"], guest.game["moves"]) == (2, 1, 3)
    await asyncio.wait_for(play_remotely(guest, 0, lambda: guest.game["stacked"] == 2), 60)
    assert guest.game["loser"] is None


async def test_tables_go_only_after_the_stated_time(server, monkeypatch):
    played = await server.table(position="R1,R1,R1/R1,R1,R1 2 0 cw * - -")
    unplayed, open_now = await server.table(), await server.table()
    assert (await server.http.get("/api/server")).json()["keep_days"] == 90
    now, left = time.time(), []
    for days in (0.9, 1.1, 89.9, 90.1):
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda days=days: now + days * 86_400)
            server.store.sweep(90, [open_now])
        left.append([server.store.has(code) for code in (played, unplayed, open_now)])
    assert left == [[1, 1, 1], [1, 0, 1], [1, 0, 1], [0, 0, 1]]
    assert server.store.record(played, 1) is None
