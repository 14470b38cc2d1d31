"""What only a shared database must do."""

import asyncio
import shutil
import sqlite3
from contextlib import AsyncExitStack, aclosing, closing
from dataclasses import replace

import pytest
from msgspec import json
from typer.testing import CliRunner

from stacko.cli import app
from stacko.errors import StoreError
from stacko.host.ports import TableMovedError
from stacko.host.stored.migrations import VERSION
from stacko.host.stored.model import Change
from stacko.server.storage.host_key import load_host_key
from stacko.server.storage.postgres import PostgresStore
from stacko.server.storage.postgres_schema import SCHEMA_STEPS
from stacko.server.storage.sqlite import SqliteStore
from stacko.server.storage.sqlite_file import FILE
from testkit import FIXTURES
from testkit.host.memory_host import InlineThread, MemoryHost
from testkit.server.remote_hand import draw

pytestmark = pytest.mark.anyio
SMALL = "R1,R2,R3/R1,R2,R3/R1,R2,R3/R1,R2,R3 2 0 cw * - -"
DAY = 86_400


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
async def pair(url):
    async with AsyncExitStack() as stack:
        yield [
            await stack.enter_async_context(
                aclosing(MemoryHost(store=PostgresStore(url, InlineThread)))
            )
            for _ in range(2)
        ]


async def test_a_living_owner_hands_over_its_tower_in_mid_pull(pair):
    old, new = pair
    host = await old.host(position=SMALL, seed=2)
    await draw(host, 6, 2, axis="z")
    await host.do("hold")
    await asyncio.sleep(1)
    joining = asyncio.create_task(new.join(host.code, host.token))
    await asyncio.sleep(0.5)
    assert not joining.done()
    await old.hand_over()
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
    assert [step.move for step in (await frozen.record(stale.code)).moves] == ["1a"]


async def test_an_owner_that_wakes_up_does_not_show_its_old_room(pair):
    frozen, successor = pair
    stale = await frozen.host(position=SMALL, physics=False)
    await (await successor.join(stale.code, stale.token)).move("1a")
    assert (await frozen.join(stale.code)).game["held"] == 0


async def test_a_write_needs_the_latest_claim(pair):
    store, host = pair[0].store, await pair[0].host(position=SMALL, physics=False)
    epoch = (await store.owned())[host.code]
    change = Change((await store.load(host.code)).room, epoch=epoch)
    await store.save(change)
    assert await store.claim(host.code, None) == epoch + 1
    for writer, claimed in ((store, epoch), (pair[1].store, epoch + 1)):
        with pytest.raises(TableMovedError):
            await writer.save(replace(change, epoch=claimed))


async def test_a_table_in_use_at_one_server_is_not_swept_by_another_but_can_be_deleted(pair):
    host, other = await pair[0].host(), pair[1]
    await other.running()
    await asyncio.sleep(2 * DAY)
    await other.sweep()
    assert await host.do("start") == "done"
    await other.ask(f"/api/tables/{host.code}", method="DELETE")
    await pair[0].hand_over()
    await host.until(lambda: host.closed)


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
    assert not host.room["trouble"] and await pair[0].store.owned()
    assert (await pair[0].store.load(host.code)).moves == 2


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
async def test_a_database_in_any_encoding_keeps_a_game_and_any_text(postgres, encoding):
    store = PostgresStore(postgres.new_database(encoding), InlineThread)
    async with aclosing(MemoryHost(store=store)) as server:
        host = await server.host(position=SMALL, physics=False, seats=[{"name": "Åse 🦊"}, {}])
        await host.move("1a")
        await server.hand_over()
        await server.stop()
        back = await server.join(host.code, host.token)
        assert (back.game["moves"], back.room["seats"][0]["name"]) == (1, "Åse 🦊")
        assert store.host_key().isascii() and not store.host_key().startswith("b'")


async def test_a_commit_is_waited_for_whatever_the_database_says(postgres, url):
    postgres.ask(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = off")
    with closing(PostgresStore(url, InlineThread)) as store:
        query = "SELECT current_setting('synchronous_commit')"
        assert await store.transact(True, lambda db: db.execute(query).fetchone()) == ("on",)


async def test_what_a_newer_release_stored_is_left_alone(pair, url, postgres):
    code = await pair[0].table()
    postgres.ask(url, "UPDATE stacko.tables SET party = %s", json.encode({"format": VERSION + 1}))
    assert (await pair[0].join(code)).closed
    postgres.ask(url, "UPDATE stacko.facts SET value = '99' WHERE name = 'schema'")
    with pytest.raises(StoreError, match="newer Stacko"):
        PostgresStore(url)


async def everything(store, code):
    games = [await store.game(code, number) for number in (1, 2)]
    table = await store.load(code)
    entries = await store.entries(table.room.roster.seats[0].player or "")
    return table, games, entries, await store.games(code, 50)


async def test_a_database_of_the_first_schema_opens_whole(tmp_path, url, postgres):
    shutil.copy(FIXTURES / "store-5.sqlite3", tmp_path / FILE)
    code, _ = (FIXTURES / "store-5.txt").read_text().split()
    postgres.ask(url, f"CREATE SCHEMA stacko; {SCHEMA_STEPS[0]}")
    postgres.ask(url, "CREATE TABLE stacko.facts (name text PRIMARY KEY, value text NOT NULL)")
    postgres.ask(url, "INSERT INTO stacko.facts VALUES ('schema', '1')")
    with closing(sqlite3.connect(tmp_path / FILE)) as source:
        for table in ("tables", "games", "moves"):
            for row in source.execute(f"SELECT * FROM {table}"):
                row = (*row[:-1], bool(row[-1])) if table == "moves" else row
                marks = ", ".join(["%s"] * len(row))
                postgres.ask(url, f"INSERT INTO stacko.{table} VALUES ({marks})", *row)
    with (
        closing(SqliteStore(tmp_path, InlineThread)) as old,
        closing(PostgresStore(url, InlineThread)) as new,
    ):
        assert (await everything(new, code))[:2] == (await everything(old, code))[:2]
        [game] = await new.games(code, 50)
        assert await new.shared_game(game.share) == await old.game(code, 1)


async def test_every_format_of_store_is_copied_whole_and_never_twice(tmp_path, url):
    def copy(folder):
        return CliRunner().invoke(app, ["copy-store", "--data", str(folder), "--database", url])

    assert "there is no stacko.sqlite3" in copy(tmp_path).output
    for version in range(1, VERSION + 1):
        (folder := tmp_path / str(version)).mkdir()
        shutil.copy(FIXTURES / f"store-{version}.sqlite3", folder / FILE)
        code, _ = (FIXTURES / f"store-{version}.txt").read_text().split()
        load_host_key(folder)
        assert "Copied. Tables: " in copy(folder).output
        with (
            closing(SqliteStore(folder, InlineThread)) as old,
            closing(PostgresStore(url, InlineThread)) as new,
        ):
            assert await everything(new, code) == await everything(old, code)
            assert new.host_key() == load_host_key(tmp_path / "1")
    again = copy(folder)
    assert again.exit_code == 1 and "in that database already" in again.output


@pytest.mark.parametrize(
    "address",
    [
        *(
            f"postgresql://ann:{password}@127.0.0.1:{{}}/none"
            for password in ("secret", "p@secret", "1/secret", "secret/p", "p@p/secret", "%secret")
        ),
        "secret nonsense",
        "postgresql://ann:secret@no..host/none",
        "host=127.0.0.1 port={} password=p secret",
    ],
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
