"""An overloaded server sends fewer frames, to watchers first."""

import asyncio
from contextlib import closing
from time import monotonic

import pytest

from stacko.server.workers.load import LoadMeter
from stacko.server.workers.threads import ThreadPool

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("strain", "thinned"), [(0, []), (1, ["watcher"]), (2, ["waiting", "watcher"])]
)
async def test_the_mover_keeps_every_frame_and_everyone_ends_with_the_same_picture(
    server, strain, thinned
):
    mover, waiting = await server.friends(seed=7)
    guests = {"mover": mover, "waiting": waiting, "watcher": await server.join(mover.code)}
    server.workers.strain = strain
    for guest in guests.values():
        guest.frames = 0
    for move in ("4a", "^b"):
        await mover.move(move)
    await guests["watcher"].until(lambda: guests["watcher"].phase == "choose")
    assert [name for name, guest in guests.items() if guest.frames < 0.5 * mover.frames] == thinned
    assert all(guest.poses == mover.poses for guest in guests.values())


async def test_a_brief_tick_counts_as_taken_only_when_the_loop_has_caught_up():
    order = []
    with closing(ThreadPool(1, lambda asked: order.append("noted"))) as threads:
        asyncio.get_running_loop().call_soon(order.append, "another table")
        await threads.run(order.append, "tick", brief=True)
        await asyncio.sleep(0)
    assert order == ["tick", "another table", "noted"]


def test_strain_rises_at_once_with_late_ticks_and_eases_slowly():
    load, seen = LoadMeter(1_000), []
    for _ in range(400):
        load.note_tick(monotonic() - 0.1)
    for review in range(23):
        if review == 3:
            load._ticks.clear()
        load.review()
        seen.append((load.strain, load.full))
    assert seen == [(1, True)] + [(2, True)] * 11 + [(1, True)] * 10 + [(0, False)]
