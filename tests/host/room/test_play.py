import asyncio
import json

import pytest

from stacko import Game
from testkit.server.remote_hand import draw

pytestmark = pytest.mark.anyio

SMALL = "R1,G2,B3/Y1,W,R4/G1,G4,B1/B2,Y2,R2 2 0 cw * - -"


async def test_a_refused_block_says_why(server):
    host = await server.host(position="R1,G2,RS/Y1,W,R4/G1,G4,B1 2 0 cw R+2 - 1")
    assert await host.do("tap", block=1) == "no_match"
    assert await host.do("grip", block=2) == "action_in_draw_two"
    assert await host.do("tap", block=7) == "too_high"
    assert await host.do("tap", block=-1) == "no_such_block"
    assert await host.do("take", block=0) == "wrong_mode"
    assert await host.do("stack", slot="a") == "nothing_held"
    assert host.game["matches"] == [0, 5]


async def test_commands_that_race_are_all_answered_and_one_wins(server):
    host = await server.host(position=SMALL, physics=False)
    answers = await asyncio.gather(host.do("take", block=0), host.do("take", block=2))
    assert answers[0] == "done" and answers[1] in ("busy", "must_stack")
    await host.until(lambda: host.game["held"] == 0)


async def test_a_command_sent_again_is_followed_once_even_on_a_new_socket(server):
    host = await server.host(seats=[{}])
    again = json.dumps({"type": "do", "id": 1, "command": {"type": "sit"}})
    await host.socket.send(again)
    await host.socket.send(again)
    await host.until(lambda: host.of_type("refused"))
    back = await server.join(host.code, host.token)
    await back.socket.send(again)
    await back.until(lambda: back.of_type("refused"))
    assert [g.of_type("refused")[0]["code"] for g in (host, back)] == ["repeated", "repeated"]
    assert len(back.room["seats"]) == 2


async def test_updates_are_numbered_without_gaps(server):
    first, second = await server.friends(seed=3)
    for move in ("2a", "^a"):
        await first.move(move)
    await second.until(lambda: second.number == first.number)
    numbers = sorted({update["number"] for update in second.of_type("update")})
    assert numbers == list(range(numbers[0], first.number + 1))
    assert [event["move"] for event in second.events] == ["2a", "^a"]


async def test_a_bot_moves_with_a_hand_that_everyone_sees(server):
    host = await server.host(position=SMALL, seats=[{"bot": "medium"}, {}], seed=2)
    await host.until(lambda: host.phase in ("tap", "pull"))
    await host.until(lambda: host.game["stacked"] == 1)
    take = next(event for event in host.events if event["type"] == "moved")
    assert Game.parse(SMALL).is_safe(take["move"])
    assert host.poses[take["block"]][1] == pytest.approx(6.75, abs=0.05)
    assert host.frames > 20


async def test_a_table_at_rest_sends_nothing_and_simulates_nothing(server):
    host = await server.host(position=SMALL)
    await host.do("tap", block=0)
    await asyncio.sleep(3)
    before = host.bytes, server.workers.steps
    await asyncio.sleep(600)
    assert (host.bytes, server.workers.steps) == before
    assert host.game["feels"]


async def test_a_command_that_changes_nothing_stores_and_announces_nothing(server):
    host, _ = await server.friends()
    watcher = await server.join(host.code)
    await host.until(lambda: host.room["watchers"])
    before = server.store.saves, len(host.of_type("update"))
    assert await watcher.do("leave") == "done"
    assert await host.do("configure", settings=host.room["settings"]) == "done"
    assert await host.do("allow", guest=watcher.guest) == "done"
    assert (server.store.saves, len(host.of_type("update"))) == before


@pytest.mark.parametrize("commands", [["leave"], ["sit", "leave"]])
async def test_a_watchers_commands_do_not_slow_the_movers_hand(server, commands):
    host, _ = await server.friends()
    watcher = await server.join(host.code)
    server.store.seconds = 0.02

    async def pester():
        for kind in commands * 1_000:
            await watcher.send(kind)
            await asyncio.sleep(1 / 80)

    pestering, saves = asyncio.create_task(pester()), server.store.saves
    await asyncio.sleep(5)
    began = server.clock.now()
    await host.move("1a")
    pestering.cancel()
    assert server.clock.now() - began < 0.6
    assert server.store.saves - saves < 80
    assert await host.do("configure", settings=host.room["settings"] | {"hints": False}) == "done"


@pytest.mark.parametrize(
    ("held", "rest", "skipped"),
    [
        ("RS", "3 0 cw * {} -", 1),
        ("RS", "3 0 ccw * {} -", 2),
        ("RS", "1 0 cw * {} -", None),
        ("RR", "2 0 cw * {} - reverse-skips", 1),
        ("RR", "3 0 cw * {} -", None),
        ("R2", "3 0 cw R+2 {} 1", None),
        ("W", "3 0 cw * {} -", None),
    ],
)
async def test_a_move_comes_parsed_and_says_who_is_skipped(server, held, rest, skipped):
    host = await server.host(position=f"R1,R1,R1/R1,R1,R1 {rest.format(held)}", physics=False)
    await host.move("^c")
    parsed = {"kind": "stack", "level": None, "slot": "c", "colour": None}
    assert (host.events[-1]["parsed"], host.events[-1]["skipped"]) == (parsed, skipped)


async def test_a_hint_is_a_winning_move_for_the_asker_alone_unless_turned_off(server):
    position = "R1,R1,R1/R1,R1,R1 2 0 cw * - -"
    host = await server.host(position=position, physics=False)
    watcher = await server.join(host.code)
    assert await watcher.do("hint") == "not_your_turn"
    await host.do("hint")
    (advice,) = await host.until(lambda: host.of_type("advice"))
    assert Game.parse(position).is_safe(advice["move"])
    assert advice["block"] == host.block(advice["move"])
    assert not watcher.of_type("advice")
    await host.do("hint")
    await host.until(lambda: len(host.of_type("advice")) == 2)
    assert server.workers.jobs == 1
    await host.do("configure", settings={**host.room["settings"], "hints": False})
    assert await host.do("hint") == "no_hints"
    assert await host.do("configure", settings={"physics": True}) == "wrong_stage"


async def test_everyone_is_told_why_a_pull_was_stopped(server):
    host = await server.host(position="-,B1,Y2/GS,G3,G2/GR,G1,G4 2 0 cw B - 1", seed=1)
    watcher = await server.join(host.code)
    await draw(host, 0, 8, axis="z")
    assert (watcher.game["stopped"], watcher.phase) == ("tower_follows", "return")
    assert host.of_type("refused")[-1]["code"] == "tower_follows"
    await host.do("grip", block=0)
    await watcher.until(lambda: watcher.game["stopped"] is None)


async def test_that_the_tower_only_sagged_outlasts_the_room_but_not_the_game(server):
    position = "R4,G3,B2/G1,Y2,Y4/G3,R1,R4/B3,R2,RD/Y2,-,Y1/YR,Y3,Y1/Y2,-,YD 3 0 cw * - -"
    host = await server.host(position=position, seed=1)
    await draw(host, 12, 9, axis="z", speed=2)
    await host.until(lambda: host.phase == "over")
    await server.kill()
    assert (await host.join()).game["gave_way"]
    await host.do("rematch")
    assert not host.game["gave_way"]
