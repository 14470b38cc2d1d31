"""How long tables are kept, and who can delete one."""

import asyncio

import pytest

from stacko.host.caller import Caller
from testkit.host.memory_host import ANYONE, OWNER

pytestmark = pytest.mark.anyio
DAY = 86_400
SMALL = "R1,R2,R3/R1,R2,R3/R1,R2,R3 2 0 cw * - -"


@pytest.mark.parametrize(
    ("keep_days", "played_for", "lobby_for"), [(None, 4, 1), (0, 4, 4), (90, 3, 1)]
)
async def test_a_played_table_goes_only_if_that_was_asked_for_and_none_while_in_use(
    serve, keep_days, played_for, lobby_for
):
    server = await serve(keep_days=keep_days)
    codes = [await server.table(position=SMALL), await server.table(), (await server.host()).code]
    kept = [0, 0, 0]
    for days in (0.9, 0.2, 88.8, 0.2):
        await asyncio.sleep(days * DAY)
        await server.sweep()
        kept = [n + bool(await server.store.load(c)) for n, c in zip(kept, codes, strict=True)]
    assert kept == [played_for, lobby_for, 4]


async def test_neither_a_wrong_clock_nor_a_long_stop_deletes_anything(serve):
    server = await serve(keep_days=30)
    codes = [await server.table(position=SMALL), await server.table()]
    server.clock.unix_time = lambda: 2**35
    await server.sweep()
    await server.stop()
    await asyncio.sleep(400 * DAY)
    await server.sweep()
    assert all([await server.store.load(code) for code in codes])


async def test_running_time_adds_up_over_restarts(serve):
    server = await serve(keep_days=3)
    code, kept = await server.table(position=SMALL), []
    for _ in range(2):
        await server.running()
        await asyncio.sleep(2 * DAY)
        await server.sweep()
        await server.stop()
        kept.append(bool(await server.store.load(code)))
    assert kept == [True, False]


async def test_a_full_server_refuses_and_deletes_nothing(serve):
    server = await serve(tables=1)
    code = await server.table(position=SMALL)
    assert (await server.ask("/api/tables", {}))["error"] == "server_full"
    assert await server.store.load(code)


@pytest.mark.parametrize("deleter", [ANYONE, OWNER], ids=["its maker", "the owner"])
async def test_a_table_is_deleted_by_its_maker_or_the_owner_and_no_one_else(server, deleter):
    host, stranger = await server.host(position=SMALL), Caller(ANYONE.address, device="another")
    table = f"/api/tables/{host.code}"
    assert not (await server.ask(table, caller=stranger))["may_delete"]
    assert (await server.ask(table, caller=stranger, method="DELETE"))["error"] == "not_owner"
    assert (await server.ask(table, caller=deleter))["may_delete"]
    assert await server.ask(table, caller=deleter, method="DELETE") == {}
    await host.until(lambda: host.closed)
    assert (await host.join()).messages[-1]["code"] == "no_such_table"


async def test_only_the_owner_can_list_the_tables_and_gets_the_latest_first(server):
    codes = []
    for _ in range(52):
        codes.insert(0, await server.table())
        await asyncio.sleep(1)
    assert (await server.ask("/api/owner/tables"))["error"] == "not_owner"
    pages = [await server.ask(f"/api/owner/tables?skip={skip}", caller=OWNER) for skip in (0, 50)]
    assert [table["code"] for page in pages for table in page["tables"]] == codes
    assert [page["more"] for page in pages] == [True, False]
