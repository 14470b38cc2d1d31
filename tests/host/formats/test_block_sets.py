from collections import Counter

import pytest

from stacko import Game
from testkit.server.guest import topple

pytestmark = pytest.mark.anyio
OWN = ["R1", "R1", "G1", "W", "R2", "B1", "RS", "Y1", "R3"]


async def test_the_other_published_mix(server):
    blocks = Counter((await server.host(blocks="four-wilds", start=True)).game["blocks"])
    assert {block: count for block, count in blocks.items() if not block[-1].isdigit()} == {
        **dict.fromkeys(["RD", "YD", "GD", "BD", "BR", "RR", "YR", "GS", "RS"], 1),
        "W": 4,
    }
    assert [count for block, count in blocks.items() if block[-1].isdigit()] == [2] * 16


async def test_a_set_goes_into_the_record_and_the_rematch_through_a_restart(server):
    host, other = await server.friends(blocks=[block.lower() for block in OWN])
    await topple([host, other])
    await server.kill()
    await (await host.join()).do("rematch")
    start = Game.parse((await server.record(host.code)).opening.position)
    assert sorted(str(block) for level in start.levels for block in level) == sorted(OWN)
    assert (sorted(host.game["blocks"]), host.room["settings"]["blocks"]) == (sorted(OWN), OWN)


@pytest.mark.parametrize(
    ("blocks", "code"),
    [("nonsense", "bad_block_set"), (OWN[:5], "too_few_blocks"), ([], "too_few_blocks"),
     (["R1"] * 181, "too_many_blocks"), ([*OWN, "R9"], "bad_block")],
)  # fmt: skip
async def test_a_set_that_cannot_be_played_is_refused_and_changes_nothing(server, blocks, code):
    refused = await server.ask("/api/tables", {"blocks": blocks})
    host = await server.host(blocks="short")
    assert await host.do("configure", settings={"blocks": blocks}) == refused["error"] == code
    await host.do("start")
    assert len(host.game["blocks"]) == 27


async def test_the_tower_of_the_day_has_no_other_set(server):
    refused = await server.ask("/api/tables", {"daily": True, "blocks": "short"})
    assert refused["error"] == "bad_options"
    host = await server.host(daily=True)
    await host.do("configure", settings={"blocks": "short"})
    await host.do("start")
    assert host.room["daily"] is None
