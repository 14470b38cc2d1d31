"""Clocks, stand-ins, and what one game hands on to the next."""

import asyncio
from datetime import date

import pytest

from stacko import Game
from testkit.server.guest import topple

pytestmark = pytest.mark.anyio
WILD_IN_HAND = "R1,G2,B3/Y1,-,R4/G1,G4,B1/Y2,B2,R2 3 0 cw * W -"


async def test_each_decision_has_its_own_clock(server):
    host = await server.host(position=WILD_IN_HAND, physics=False, timer=15)
    for move in ("^a", "=G", "1b"):
        await asyncio.sleep(11)
        await host.move(move)
        assert host.room["countdown"] == {"kind": "timer", "seconds": 15}


async def test_when_the_namer_runs_out_the_next_player_still_has_their_turn(server):
    host = await server.host(position=WILD_IN_HAND, physics=False, timer=5)
    await host.move("^a")
    await host.until(lambda: host.game["to_move"] == 1)
    assert not any(seat["stand_in"] for seat in host.room["seats"])
    assert host.room["countdown"] == {"kind": "timer", "seconds": 5}
    assert await host.do("take", block=host.game["matches"][0]) == "done"


async def test_no_clock_runs_while_the_block_is_set_down(server):
    host = await server.host(position=WILD_IN_HAND, timer=5)
    await asyncio.sleep(4.9)
    await host.move("^a")
    assert not any(
        seat["stand_in"] for each in host.of_type("update") for seat in each["room"]["seats"]
    )


async def test_the_tray_counts_down_at_a_rematch(serve):
    server = await serve(tray=30)
    guests = await server.friends(seed=1)
    assert guests[0].of_type("update")[-2]["room"]["countdown"] is None
    await topple(guests)
    await guests[0].do("rematch")
    assert guests[0].room["countdown"] == {"kind": "tray", "seconds": 30}


async def test_playing_the_day_again_deals_a_standing_tower_and_todays(server):
    host = await server.host(daily=True, start=True, physics=False)
    await host.do("lift")
    for day in (date(2027, 1, 1), date(2027, 1, 2)):
        await topple([host])
        await asyncio.sleep(86_400 * (day.day - 1))
        await host.do("rematch")
        await host.until(lambda: host.room["stage"] == "play")
        assert (host.room["daily"], host.game["moves"]) == (day.isoformat(), 0)
        assert host.game["position"] == str(Game.new(1, day.toordinal()))


@pytest.mark.parametrize("way", [["rematch"], ["reopen", "start"]])
async def test_a_table_from_a_position_keeps_its_house_rules_and_blocks(server, way):
    host = await server.host(position="R1,R1,W/B2,B2,B2/G3,-,- 2 0 cw * - - mercy", physics=False)
    assert host.room["settings"]["house_rules"] == ["mercy"]
    await topple([host])
    for kind in way:
        await host.do(kind)
    assert Game.parse(host.game["position"]).house_rules == {"mercy"}
    assert sorted(host.game["blocks"]) == ["B2", "B2", "B2", "G3", "R1", "R1", "W"]


@pytest.mark.parametrize(("demand", "trapped"), [("R", True), ("*", False)])
async def test_that_no_match_was_safe_outlasts_the_room(serve, demand, trapped):
    server = await serve(linger=0)
    position = f"R1,-,G2/B3,G3,B4/Y1,Y2,Y3 2 0 cw {demand} - 1"
    host = await server.host(position=position, physics=False)
    assert host.game["trapped"] is trapped
    await host.move("1a")
    await host.until(lambda: host.phase == "over")
    await server.kill()
    assert (await host.join()).game["trapped"] is trapped


@pytest.mark.parametrize("how", ["absent", "left"])
async def test_a_stand_ins_moves_are_its_own_in_the_record(serve, how):
    server = await serve(grace=0.05)
    first, second = await server.friends(seed=3)
    await (second.leave() if how == "absent" else second.do("leave"))
    await first.move("1a")
    await first.move("^a")
    await first.until(lambda: first.game["stacked"] == 2)
    assert first.game["stood_in"] == 1
    record = await server.record(first.code)
    assert [step.stand_in for step in record.moves[:4]] == [False, False, True, True]


async def test_a_bot_in_its_own_seat_is_no_stand_in(server):
    position = "R1,R1,R1/R1,R1,R1/R1,R1,R1 2 0 cw * - -"
    host = await server.host(position=position, seats=[{"bot": "easy"}, {}], physics=False)
    await host.until(lambda: host.game["stacked"] == 1)
    record = await server.record(host.code, 1)
    assert host.game["stood_in"] == 0 and not any(step.stand_in for step in record.moves)
