"""What SQLite and PostgreSQL must both do, and what only a shared database must."""

import asyncio
import shutil
from contextlib import AsyncExitStack, aclosing, closing
from dataclasses import replace

import pytest
from msgspec import json
from typer.testing import CliRunner

from stacko.cli import app
from stacko.errors import StoreError
from stacko.server.storage.database import TableMovedError
from stacko.server.storage.host_key import load_host_key
from stacko.server.storage.migrations import VERSION
from stacko.server.storage.model import Change
from stacko.server.storage.postgres import PostgresDatabase
from stacko.server.storage.sqlite import SqliteDatabase
from stacko.server.storage.sqlite_file import FILE
from testkit import FIXTURES
from testkit.server.guest import topple
from testkit.server.memory_server import MemoryServer
from testkit.server.remote_hand import draw

pytestmark = pytest.mark.anyio
SMALL = "R1,R2,R3/R1,R2,R3/R1,R2,R3/R1,R2,R3 2 0 cw * - -"
DAY = 86_400


@pytest.fixture(params=["sqlite", "postgres"])
async def server(request, tmp_path):
    shared = request.param == "postgres" and request.getfixturevalue("postgres").new_database()
    database = PostgresDatabase(shared) if shared else SqliteDatabase(tmp_path)
    async with aclosing(MemoryServer(database=database)) as started:
        yield started


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
async def pair(url):
    async with AsyncExitStack() as stack:
        yield [
            await stack.enter_async_context(aclosing(MemoryServer(database=PostgresDatabase(url))))
            for _ in range(2)
        ]


async def test_games_come_back_whole_after_a_crash_and_a_rematch(server):
    host = await server.host(position=SMALL, physics=False, seats=[{"name": "'; --Åse 🎈"}, {}])
    await topple([host])
    await host.do("rematch")
    await host.do("lift")
    await host.move("1a")
    game, told = host.game, [event["position"] for event in host.events]
    await server.kill()
    assert (await host.join()).game == game and host.room["seats"][0]["name"] == "'; --Åse 🎈"
    first, second = (server.record(host.code, number) for number in (1, 2))
    assert [step.position for step in first.moves + second.moves] == told and first.crash
    assert [(g.round, g.position) for g in server.database.games(host.code, 1)] == [(2, told[-1])]
    assert server.database.game(host.code, 10**14) is None


async def test_a_lobby_keeps_no_tower_and_a_change_of_seats_keeps_one(server):
    host = await server.host(position=SMALL, physics=False)
    await host.move("1a")
    await host.do("edit", seat=0, name="Ann")
    assert server.database.load(host.code).tower.held == 0
    await topple([host])
    await host.do("reopen")
    assert server.database.load(host.code).tower is None


async def test_a_code_is_taken_once_and_a_store_can_be_full(server):
    change = Change(server.database.load(await server.table()).room)
    assert not server.database.add(change, 0, most=9)
    with pytest.raises(StoreError, match="holds 1 tables"):
        server.database.add(change, 0, most=1)
    assert [server.database.load(code) for code in ("AAAAAA", "A\0", "", "Å")] == [None] * 4


async def test_tables_go_only_after_the_stated_time_and_never_while_in_use(server):
    played = await server.table(position="R1,R1,R1/R1,R1,R1 2 0 cw * - -")
    codes, left = [played, await server.table(), (await server.host()).code], []
    began = server.clock.unix_time()
    for days in (0.9, 1.1, 89.9, 90.1):
        server.clock.unix_time = lambda days=days: began + int(days * DAY)
        await server.registry.sweep()
        left.append([bool(server.database.load(code)) for code in codes])
    assert left == [[1, 1, 1], [1, 0, 1], [1, 0, 1], [0, 0, 1]]
    assert server.database.game(played, 1) is None and await server.store.trouble() is None


async def test_a_living_owner_hands_over_its_tower_in_mid_pull(pair):
    old, new = pair
    host = await old.host(position=SMALL, seed=2)
    await draw(host, 6, 2, axis="z")
    await host.do("hold")
    await asyncio.sleep(1)
    joining = asyncio.create_task(new.join(host.code, host.token))
    await asyncio.sleep(0.5)
    assert not joining.done()
    await old.registry.hand_over()
    moved = await joining
    assert host.closed == 4000 and moved.guest == host.guest
    assert moved.poses[6] == pytest.approx(host.poses[6], abs=0.05) and moved.poses[6][2] > 1


async def test_a_replaced_owner_announces_nothing_and_overwrites_nothing(pair):
    frozen, successor = pair
    stale = await frozen.host(position=SMALL, physics=False)
    current = await successor.join(stale.code, stale.token)
    await current.move("1a")
    await stale.send("take", block=2)
    await stale.until(lambda: stale.closed)
    assert (stale.closed, stale.events) == (4000, [])
    assert [step.move for step in frozen.record(stale.code).moves] == ["1a"]


async def test_an_owner_that_wakes_up_does_not_show_its_old_room(pair):
    frozen, successor = pair
    stale = await frozen.host(position=SMALL, physics=False)
    await (await successor.join(stale.code, stale.token)).move("1a")
    assert (await frozen.join(stale.code)).game["held"] == 0


async def test_a_write_needs_the_latest_claim_and_can_be_repeated(pair):
    database, host = pair[0].database, await pair[0].host(position=SMALL, physics=False)
    await host.move("1a")
    game, epoch = database.game(host.code, 1), database.owned()[host.code]
    change = Change(database.load(host.code).room, game.opening, None, game.moves, epoch=epoch)
    database.save(change, 0)
    assert database.game(host.code, 1) == game
    assert database.claim(host.code, None, force=False) == epoch + 1
    for writer, claimed in ((database, epoch), (pair[1].database, epoch + 1)):
        with pytest.raises(TableMovedError):
            writer.save(replace(change, epoch=claimed), 0)


async def test_a_table_in_use_at_one_server_is_not_swept_by_another(pair):
    host, sweeper = await pair[0].host(), pair[1]
    sweeper.clock.unix_time = lambda: 2**40
    await sweeper.registry.sweep()
    assert await host.do("start") == "done" and sweeper.database.load(host.code)


async def test_play_pauses_while_the_database_is_away_and_then_goes_on(pair, postgres):
    host = await pair[0].host(position=SMALL, physics=False)
    postgres.stop()
    try:
        await host.do("take", block=0)
        await host.until(lambda: host.room["trouble"] == "store_failed")
        assert not host.events and (await host.join()).room["trouble"]
    finally:
        postgres.start()
    await host.until(lambda: host.game["moves"] == 1)
    await host.move("^a")
    assert not host.room["trouble"] and pair[0].database.owned()
    assert pair[0].database.load(host.code).moves == 2


async def test_what_a_newer_release_stored_is_left_alone(pair, url, postgres):
    code = await pair[0].table()
    postgres.ask(url, "UPDATE stacko.tables SET party = %s", json.encode({"format": VERSION + 1}))
    assert (await pair[0].join(code)).closed
    postgres.ask(url, "UPDATE stacko.facts SET value = '99' WHERE name = 'schema'")
    with pytest.raises(StoreError, match="newer Stacko"):
        PostgresDatabase(url)


def test_every_format_of_store_is_copied_whole_and_never_twice(tmp_path, url):
    def copy(folder):
        return CliRunner().invoke(app, ["copy-store", "--data", str(folder), "--database", url])

    assert "there is no stacko.sqlite3" in copy(tmp_path).output
    for version in range(1, VERSION + 1):
        (folder := tmp_path / str(version)).mkdir()
        shutil.copy(FIXTURES / f"store-{version}.sqlite3", folder / FILE)
        code, _ = (FIXTURES / f"store-{version}.txt").read_text().split()
        load_host_key(folder)
        assert "Copied. Tables: 1" in copy(folder).output
        with closing(SqliteDatabase(folder)) as old, closing(PostgresDatabase(url)) as new:
            assert new.load(code) == old.load(code) and new.games(code, 50) == old.games(code, 50)
            assert [new.game(code, n) for n in (1, 2)] == [old.game(code, n) for n in (1, 2)]
            assert new.host_key() == load_host_key(tmp_path / "1")
    again = copy(folder)
    assert again.exit_code == 1 and "nothing was copied: 1 of these 1" in again.output


@pytest.mark.parametrize(
    "address", ["postgresql://ann:secret@127.0.0.1:{}/none", "secret nonsense"]
)
def test_a_bad_address_is_explained_without_its_password(postgres, address):
    arguments = [
        "serve",
        "--no-browser",
        "--port",
        "0",
        "--database",
        address.format(postgres.port),
    ]
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 1 and "ostgre" in result.output and "secret" not in result.output
