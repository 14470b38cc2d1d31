"""Bugs, panics, a full disk and busy workers."""

import asyncio

import pytest

from stacko.errors import RefusedError
from stacko.host.play.live_game import LiveGame
from stacko.physics.world import World
from testkit.server.remote_hand import play_remotely

pytestmark = pytest.mark.anyio


class PanicException(BaseException):
    """As PyO3 raises it: no `Exception`."""


def panic(*_):
    raise PanicException("called `Option::unwrap()` on a `None` value")


async def test_a_fault_in_one_room_harms_no_other_and_loses_no_move(server, monkeypatch):
    unlucky, other = [await server.host(seats=[{}], start=True, physics=False) for _ in range(2)]
    for guest in (unlucky, other):
        await guest.do("lift")
    await unlucky.move("2a")
    step = LiveGame.step

    def faulty(match, *times):
        if list(match.blocks) == unlucky.game["blocks"]:
            raise RuntimeError("a bug")
        return step(match, *times)

    with monkeypatch.context() as patch:
        patch.setattr(LiveGame, "step", faulty)
        await unlucky.send("stack", slot="a")
        await unlucky.until(lambda: unlucky.closed)
        await other.move("2a")
    assert unlucky.closed == 4000
    await unlucky.join()
    await unlucky.move("^a")


async def test_a_panic_in_the_engine_costs_one_gesture_and_is_logged(server, monkeypatch, caplog):
    first, second = await server.friends(physics=True, seed=4)
    tested, pulled = first.block("14a"), first.block("13b")
    await first.do("tap", block=tested)
    await first.until(lambda: first.game["feels"] and first.phase == "choose")
    home = first.poses[pulled]
    await first.do("grip", block=pulled)
    await first.send("drag", x=home[0], z=home[2] + 1)
    await first.until(lambda: first.poses[pulled][2] > home[2] + 0.5)
    with monkeypatch.context() as patch:
        patch.setattr(World, "step", panic)
        await first.send("drag", x=home[0], z=home[2] + 2)
        await second.until(lambda: second.of_type("refused"))
    assert second.of_type("refused")[0]["code"] == "engine_fault"
    await first.until(lambda: first.phase == "choose")
    assert first.poses[pulled] == pytest.approx(home, abs=0.02)
    assert list(first.game["feels"]) == [str(tested)]
    assert "physics engine failed" in caplog.text and "PanicException" in caplog.text
    await asyncio.wait_for(play_remotely(first, 1, lambda: first.game["stacked"] == 1), 60)
    assert (first.closed, second.closed, first.game["stacked"]) == (None, None, 1)


async def test_a_full_disk_pauses_play_and_its_clock_until_there_is_room(server):
    first, second = await server.friends(seed=3, timer=15)
    await first.move("1a")
    server.store.failure = "disk_full"
    await first.do("stack", slot="a")
    await second.until(lambda: second.room["trouble"] == "disk_full")
    late = await server.join(first.code)
    await asyncio.sleep(100)
    assert [guest.game["moves"] for guest in (first, second, late)] == [1, 1, 1]
    assert await second.do("take", block=0) == await first.do("leave") == "disk_full"
    server.store.failure = None
    await second.until(lambda: second.game["moves"] == 2)
    assert (second.room["trouble"], second.room["countdown"]["seconds"]) == (None, 15)
    assert [step.move for step in (await server.record(first.code)).moves] == ["1a", "^a"]


async def test_a_change_that_cannot_be_stored_is_not_made(server):
    host = await server.host()
    server.store.failure = "store_failed"
    assert await host.do("sit") == "store_failed"
    assert len((await server.join(host.code)).room["seats"]) == 3


async def test_a_bot_moves_though_every_worker_is_busy(server):
    server.workers.refusal = RefusedError("server_busy", "busy")
    position = "R1,R1,R1/R1,R1,R1/R1,R1,R1 2 0 cw * - -"
    host = await server.host(position=position, seats=[{"bot": "hard"}, {}], physics=False)
    await host.until(lambda: host.game["stacked"] == 1)
    await host.do("hint")
    await host.until(lambda: [each["code"] for each in host.of_type("refused")] == ["server_busy"])
