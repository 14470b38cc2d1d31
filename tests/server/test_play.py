import asyncio
import json

import pytest

from stacko import Game
from tests.support.guest import Guest
from tests.support.remote_hand import play_remotely
from tests.support.slow_link import SlowLink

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


async def test_a_table_at_rest_sends_nothing_but_heartbeats(server):
    host = await server.host(position=SMALL)
    await host.do("tap", block=0)
    await host.until(lambda: host.game["feels"] and host.phase == "choose")
    for _ in range(20):
        before = host.bytes
        await asyncio.sleep(0.7)
        if host.bytes == before:
            break
    else:
        raise AssertionError("the table never fell silent")
    await host.socket.send('{"type": "ping"}')
    await host.until(lambda: host.of_type("pong"))
    assert host.bytes == before + len('{"type":"pong"}')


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
    await host.do("configure", settings={**host.room["settings"], "hints": False})
    assert await host.do("hint") == "no_hints"
    assert await host.do("configure", settings={"physics": True}) == "wrong_stage"


async def test_looking_back_through_a_live_game_makes_no_move(server):
    host = await server.host(position=SMALL, physics=False)
    await host.move("1a")
    number = host.number
    replay = (await server.http.get(f"/api/tables/{host.code}/games/1/replay")).json()
    assert [step["move"] for step in replay["steps"]] == ["1a"]
    record = await server.http.get(f"/api/tables/{host.code}/games/1")
    assert (await server.http.post("/api/replay", content=record.content)).json() == replay
    await host.move("^a")
    assert (host.number, host.game["moves"]) == (number + 1, 2)


async def test_a_replay_marks_the_move_that_lost(server):
    # Four equal levels are a win for the first player, who throws it away.
    host = await server.host(position="/".join(["R1,R1,R1"] * 4) + " 2 0 cw * - -", physics=False)
    for move in ("1b", "^a", "2b", "^b", "3b", "^c", "4b", "^a", "1a"):
        await host.move(move)
    await host.until(lambda: host.phase == "over")
    replay = (await server.http.get(f"/api/tables/{host.code}/games/1/replay")).json()
    assert replay["loser"] == 0
    assert replay["turning_point"] in (1, 5)
    assert replay["crash"]
    games = (await server.http.get(f"/api/tables/{host.code}")).json()["games"]
    assert [(game["stacked"], game["loser"]) for game in games] == [(4, 0)]


async def test_the_careful_hand_plays_over_a_slow_link(server):
    code = await server.table(seats=[{}, {}], seed=2, start=True)
    async with SlowLink(server.port) as link:
        guest = await Guest(link.url, code).join()
        await guest.do("lift")
        await asyncio.wait_for(play_remotely(guest, 2, lambda: guest.game["stacked"] == 2), 120)
    assert (guest.game["stacked"], guest.game["loser"]) == (2, None)
