"""A primary fails, and its standby takes its place."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, aclosing, contextmanager

import pytest

from stacko.errors import StoreError
from stacko.server.storage.postgres import PostgresStore
from stacko.server.storage.postgres_primary import PostgresConnection
from testkit.host.memory_host import InlineThread, MemoryHost
from testkit.server.postgres import Replicated

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("postgres")]
SMALL = "R1,R2,R3/R1,R2,R3/R1,R2,R3/R1,R2,R3 2 0 cw * - -"
WAITING = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'SyncRep'"


@pytest.fixture
def synchronous():
    return True


@pytest.fixture
def pair(synchronous):
    with Replicated(synchronous) as started:
        yield started


@pytest.fixture
async def serve(pair):
    async with AsyncExitStack() as stack:
        yield lambda url=pair.url: stack.enter_async_context(
            aclosing(MemoryHost(store=PostgresStore(url, InlineThread)))
        )


@contextmanager
def patience(seconds):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(PostgresConnection, "patience", seconds)
        yield


@contextmanager
def interrupting(primary, function):
    """The next commit that waits for the standby. That makes it visible on the primary."""
    with patience(60), ThreadPoolExecutor() as thread:
        thread.submit(primary.wait_for, WAITING.replace("pid", f"{function}(pid)"))
        yield


async def take_until_paused(host):
    await host.do("take", block=0)
    await host.until(lambda: host.room["trouble"] == "store_failed")
    assert not host.events


async def stored_moves(server, code):
    return [step.move for step in (await server.record(code)).moves]


async def test_a_frozen_primary_is_left_and_is_not_believed_when_it_wakes(pair, serve):
    with pytest.raises(StoreError, match="session is read-only"):
        await serve(pair.standby.url)
    hosts = ",".join(f"127.0.0.1:{each.port}" for each in (pair.primary, pair.standby))
    url = f"postgresql://stacko@{hosts}/postgres"
    server = await serve(url)
    host = await server.host(position=SMALL, physics=False)
    pair.primary.freeze()
    with patience(0.3):
        await take_until_paused(host)
    assert await server.store.trouble()
    pair.promote()
    pair.old.come_back()
    await host.until(lambda: host.game["moves"] == 1)
    await host.move("^a")
    await asyncio.sleep(3)
    assert not (host.room["trouble"] or await server.store.trouble())
    for each in (server, await serve(url)):
        assert await stored_moves(each, host.code) == ["1a", "^a"]
    pair.primary.stop()
    with pytest.raises(StoreError) as refusal:
        await server.store.owned()
    assert "a primary that has been replaced" in refusal.value.detail
    with pytest.raises(StoreError):
        await server.store.load(host.code)


async def test_a_commit_that_only_the_old_primary_has_is_announced_once_the_new_has_it(pair, serve):
    server, other = await serve(), await serve()
    host = await server.host(position=SMALL, physics=False)
    pair.hold_back()
    with interrupting(pair.primary, "pg_terminate_backend"):
        await take_until_paused(host)
    pair.primary.wait_for("SELECT 1 FROM stacko.moves")
    with patience(0.3):
        assert (await other.join(host.code)).closed
    pair.primary.kill()
    pair.promote()
    assert pair.primary.ask(pair.primary.url, "SELECT * FROM stacko.moves") == []
    await host.until(lambda: host.game["moves"] == 1)
    await host.move("^a")
    assert [event["move"] for event in host.events] == ["1a", "^a"]
    assert await stored_moves(server, host.code) == ["1a", "^a"]
    # The lock that shows a living owner is not replicated, and has been taken again.
    assert await other.store._try_claim(host.code, None, force=False) is None


async def test_a_commit_whose_wait_for_the_standby_is_cancelled_has_failed(pair, serve):
    store = (await serve()).store
    pair.hold_back()
    with interrupting(pair.primary, "pg_cancel_backend"), pytest.raises(StoreError) as refusal:
        await store.set_fact("name", "value")
    assert "cancelled" in refusal.value.detail


async def test_play_waits_for_a_promoted_standby_to_get_one_of_its_own(pair, serve):
    server = await serve()
    host = await server.host(position=SMALL, physics=False)
    pair.primary.kill()
    pair.promote(alone=False)
    await take_until_paused(host)
    pair.primary.wait_for(f"{WAITING} AND query_start < now() - interval '3s'")
    await asyncio.sleep(5)
    for _ in range(2):
        with pytest.raises(StoreError) as refusal:
            await server.store.set_fact("name", "value")
        assert refusal.value.detail == "commits are waiting for a synchronous standby"
    assert await server.store.trouble() and not host.events
    assert len(pair.primary.ask(pair.primary.url, WAITING)) == 1
    pair.add_standby()
    await host.until(lambda: host.game["moves"] == 1)
    assert await stored_moves(server, host.code) == ["1a"]


@pytest.mark.parametrize("synchronous", [False])
async def test_tables_go_on_from_what_an_asynchronous_standby_has(pair, serve, caplog):
    caplog.set_level("WARNING", "stacko.events")
    server = await serve()
    moving, waiting, whole = [await server.host(position=SMALL, physics=False) for _ in range(3)]
    reopened = await server.host(position=SMALL, physics=False)
    await whole.move("1a")
    await reopened.leave()
    await asyncio.sleep(120)
    pair.hold_back()
    # Its very claim is lost, and a new one would have the same epoch.
    await reopened.join()
    for host in (moving, waiting, reopened):
        await host.move("1a")
    pair.primary.kill()
    pair.promote()

    await moving.send("stack", slot="a")
    await moving.until(lambda: moving.closed)
    assert (await server.join(reopened.code)).game["moves"] == 0
    await server.hand_over()
    for host in (moving, waiting, reopened):
        await host.until(lambda host=host: host.closed)
        told = host.number
        await host.join()
        assert host.game["moves"] == 0 and host.number < told
        await host.move("1c")
        assert await stored_moves(server, host.code) == ["1c"]
    await whole.move("^a")
    assert caplog.text.count("table_rolled_back") == 2
