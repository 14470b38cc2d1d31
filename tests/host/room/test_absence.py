"""Reloads, dropped links and players who wander off."""

import asyncio
import math

import pytest

from stacko import Game
from stacko.host.room.attendance import Attendance
from testkit.host.virtual_time import VirtualClock
from testkit.server.remote_hand import draw, play_remotely

pytestmark = pytest.mark.anyio


async def test_a_reload_takes_the_seat_before_the_old_socket_has_closed(server):
    first, second = await server.friends()
    reloaded = await server.join(first.code, first.token)
    await first.until(lambda: first.closed)
    assert (first.closed, first.messages[-1]["code"]) == (4001, "replaced")
    await reloaded.move("2a")
    assert all(update["room"]["seats"][0]["present"] for update in second.of_type("update"))


async def test_the_id_that_others_see_does_not_open_the_seat(server):
    first, second = await server.friends()
    for guess in (first.guest, second.room["seats"][0]["guest"], "", first.token[:-1]):
        stranger = await server.join(first.code, guess)
        assert stranger.guest != first.guest
        assert await stranger.do("take", block=0) == "not_your_turn"
    assert not first.closed


async def test_a_reload_while_naming_a_colour_leaves_it_to_be_named(server):
    host = await server.host(position="R1,G2,B3/Y1,W,R4/G1,G4,B1 2 0 cw * - -", physics=False)
    await host.move("2b")
    await host.move("^a")
    await host.leave()
    await host.join()
    assert (host.game["demand"], host.phase) == ("?", "name")
    await host.move("=G")
    assert (host.game["demand"], host.game["to_move"]) == ("G", 1)


async def test_a_drop_with_a_taken_block_is_no_undo_and_keeps_the_turn(serve):
    server = await serve(linger=0)
    first, second = await server.friends()
    await first.move("2a")
    await first.leave()
    await second.leave()
    await first.join()
    assert (first.game["held"], first.game["to_move"]) == (3, 0)
    await first.move("^c")


async def test_when_the_mover_drops_the_hand_holds_still_and_they_resume_the_grip(server):
    first, second = await server.friends(physics=True, seed=4)
    block = first.block("14a")
    await draw(first, block, 1)
    # The last thing heard before the link died aims far beyond the block.
    await first.send("drag", x=15, z=first.poses[block][2])
    await first.leave()
    await second.until(lambda: not second.room["seats"][0]["present"])
    await asyncio.sleep(1)
    held = second.poses[block]
    await asyncio.sleep(0.5)
    assert math.dist(held[:3], second.poses[block][:3]) < 0.02
    assert 0.3 < held[0] < 4
    await first.join()
    assert (first.phase, first.head["in_hand"]) == ("pull", block)
    await draw(first, block, 0.5)
    await second.until(lambda: second.poses[block][0] > held[0] + 0.2)


@pytest.mark.parametrize("how", ["the room closes", "the server stops"])
async def test_walking_away_undoes_no_pull(server, how):
    player = await server.host(position="R1,R1,R1/R1,R1,R1/R1,R1,R1 1 0 cw * - -", seed=2)
    await draw(player, 4, 2)
    await player.until(lambda: player.poses[4][0] > 1.5)
    await player.leave()
    await (asyncio.sleep(31) if how == "the room closes" else server.stop())
    await server.kill()
    await player.join()
    assert player.poses[4][0] > 1.5


async def test_a_fall_counts_against_a_mover_who_has_dropped(server):
    position = "R1,G2,B3/Y1,-,R4/G1,G4,B1/R2,R3,Y3 2 0 cw * - -"
    first = await server.host(position=position, seed=1)
    watcher = await server.join(first.code)
    await draw(first, 3, 5)
    await first.send("drag", x=12, z=first.poses[3][2])
    await first.until(lambda: first.game["moves"])
    await first.leave()
    await watcher.until(lambda: watcher.phase == "over")
    assert watcher.game["loser"] == 0


async def test_grace_runs_only_on_the_absent_players_own_turn(serve):
    server = await serve(grace=0.3)
    first, second = await server.friends(seed=3)
    await second.leave()
    await asyncio.sleep(0.6)
    assert first.room["countdown"] is None
    assert not first.room["seats"][1]["stand_in"]
    number = next(b for b in first.game["matches"] if first.game["blocks"][b][1] in "1234")
    await first.move(f"{number // 3 + 1}{'abc'[number % 3]}")
    await first.move("^a")
    assert any(
        (update["room"]["countdown"] or {}).get("kind") == "grace"
        for update in first.of_type("update")
    )
    await first.until(lambda: first.room["seats"][1]["stand_in"] and first.game["stacked"] == 2)
    assert first.events[-1]["seat"] == 1


async def test_a_bot_stands_in_under_physics_and_hands_the_seat_back(serve):
    server = await serve(grace=0.1)
    first, second = await server.friends(physics=True, seed=4)
    await first.leave()
    await second.until(lambda: second.phase in ("tap", "pull"))
    assert second.room["seats"][0]["stand_in"]
    await first.join()
    assert not first.room["seats"][0]["stand_in"]
    await asyncio.wait_for(play_remotely(first, 1, lambda: first.game["stacked"] == 1), 60)
    assert first.game["loser"] is None


async def test_a_game_waits_for_its_only_person(serve):
    server = await serve(grace=0.05)
    host = await server.host(start=True, physics=False)
    await host.do("lift")
    watcher = await server.join(host.code)
    await host.leave()
    await asyncio.sleep(0.5)
    assert not watcher.room["seats"][0]["stand_in"]


async def test_a_timer_that_ends_while_the_room_is_at_work_still_runs_out(server, monkeypatch):
    first, _ = await server.friends(timer=5, seed=3)
    await asyncio.sleep(4.99)
    now, review, spent = VirtualClock.now, Attendance.review, []

    def slow_review(*arguments, **named):
        review(*arguments, **named)
        spent.append(0.006)

    monkeypatch.setattr(VirtualClock, "now", lambda clock: now(clock) + sum(spent))
    monkeypatch.setattr(Attendance, "review", slow_review)
    # A command is followed by two reviews: the timer ends just after the second has looked.
    await first.send("take", block=99)
    await first.until(lambda: first.room["seats"][0]["stand_in"], 1)


async def test_when_the_timer_runs_out_a_bot_makes_that_one_move(server):
    first, second = await server.friends(timer=5, seed=3)
    assert first.room["countdown"]["kind"] == "timer"
    await first.until(lambda: first.room["seats"][0]["stand_in"])
    assert await first.do("take", block=0) == "out_of_time"
    await second.until(lambda: second.game["stacked"] == 1)
    assert second.events[0]["seat"] == 0
    assert not any(seat["stand_in"] for seat in second.room["seats"])


async def test_a_reload_does_not_wind_the_timer_back(server):
    host = await server.host(seats=[{}, {}], physics=False, timer=20, start=True)
    await host.do("lift")
    await asyncio.sleep(5)
    await host.leave()
    await asyncio.sleep(1)
    assert (await host.join()).room["countdown"] == {"kind": "timer", "seconds": 15}


async def test_someone_who_is_away_misses_one_turn_and_is_then_not_waited_for(server):
    first, second = await server.friends(timer=15, blocks=["R1"] * 30)
    await second.leave()
    waits = []
    for level in (1, 3):
        await first.move(str(Game.parse(first.game["position"]).safe_moves[level]))
        await first.move(str(Game.parse(first.game["position"]).legal_moves[0]))
        began = server.clock.now()
        await first.until(lambda: first.game["to_move"] == 0)
        waits.append(server.clock.now() - began)
    assert waits[0] > 15 > 5 > waits[1]
