"""A trial at a table: dealt, judged, tried again, and kept as a player's stars."""

import asyncio
import json
from random import Random

import pytest

from stacko import trials
from testkit.host.players import Device

pytestmark = pytest.mark.anyio
LOOSE, TIGHT = (6, 8), 7
"""In the first lesson."""


@pytest.fixture
def tablet(server):
    return Device(server)


@pytest.fixture
async def ann(tablet):
    return await tablet.player("Ann")


async def sit(device, player, trial="tap"):
    seats = [{"player": player}]
    return await device.join(await device.server.table(device.caller, trial=trial, seats=seats))


def attempt(guest):
    return guest.game["trial"]["attempt"]


async def tap(guest, *blocks):
    for block in blocks:
        taps = len(attempt(guest)["tapped"])
        assert await guest.do("tap", block=block) == "done"
        await guest.until(lambda taps=taps: len(attempt(guest)["tapped"]) > taps)


async def test_the_list_has_every_trial_and_nothing_of_what_is_loose(server):
    listed = await server.ask("/api/trials")
    assert [len(chapter["trials"]) for chapter in listed["chapters"]] == [6] * 10
    first = listed["chapters"][0]["trials"][0]
    assert (first["id"], first["goal"]) == ("tap", {"kind": "find", "amount": 2})
    assert "thickness" not in json.dumps(listed)


async def test_the_best_stars_are_kept_and_nothing_else_is_earned(tablet, ann):
    guest = await sit(tablet, ann)
    await tap(guest, *LOOSE)
    assert (attempt(guest)["verdict"], attempt(guest)["stars"]) == ("won", 3)
    assert await guest.do("tap", block=TIGHT) == "game_over"
    await guest.do("rematch")
    await tap(guest, 1, TIGHT, *LOOSE)
    assert attempt(guest)["stars"] == 2
    progress = await tablet.progress(ann)
    assert (progress["trials"], progress["games"], progress["bests"]) == ({"tap": 3}, [], [])
    assert (await tablet.ask(f"/api/players/{ann}/tables"))["tables"] == []


async def test_one_table_serves_every_try_at_any_moment(server, tablet, ann):
    guest = await sit(tablet, ann)
    built = dict(guest.poses)
    await tap(guest, TIGHT, TIGHT)
    await guest.do("rematch")
    await guest.until(lambda: guest.poses == built)
    assert (guest.room["stage"], guest.room["round"], attempt(guest)["tapped"]) == ("play", 2, [])
    await guest.do("rematch", trial="actions")
    assert [seat["bot"] for seat in guest.room["seats"]] == [None, "sage"]
    assert await guest.do("rematch", trial="none") == "no_such_trial"
    await guest.do("rematch", trial="pull")
    assert (len(guest.room["seats"]), guest.game["trial"]["trial"]["id"]) == (1, "pull")
    assert guest.game["trial"]["next"] == "stack"
    assert await server.store.codes(0, 10) == [guest.code]


async def test_a_restart_keeps_the_taps_and_the_blocks_as_they_were_made(server, tablet, ann):
    guest = await sit(tablet, ann)
    await tap(guest, LOOSE[0])
    await server.kill()
    guest = await tablet.join(guest.code, token=guest.token)
    await tap(guest, TIGHT, LOOSE[1])
    assert (guest.game["feels"][str(TIGHT)], attempt(guest)["verdict"]) == ("tight", "won")


async def test_time_runs_out_while_nothing_moves(tablet, ann):
    guest = await sit(tablet, ann, "gold-rush")
    [limit] = trials.named("gold-rush").view.limits
    await tap(guest, guest.game["matches"][0])
    await asyncio.sleep(limit.most - 1)
    assert attempt(guest)["verdict"] is None
    await asyncio.sleep(2)
    assert (attempt(guest)["verdict"], (await tablet.progress(ann))["trials"]) == ("seconds", {})


async def test_only_its_player_begins_it_again_and_no_other_table_takes_a_trial(
    server, tablet, ann
):
    guest = await sit(tablet, ann)
    other = await server.join(guest.code)
    await other.do("sit", name="Bo")
    assert await other.do("rematch") == "not_seated"
    assert await (await tablet.play(ann)).do("rematch", trial="tap") == "bad_message"


async def topple(guest):
    """Pulls out the one block that the tower stands on."""
    await guest.do("rematch", trial="stilts")
    await guest.do("grip", block=guest.game["fatal"][0])
    await guest.send("drag", x=0, z=15)
    await guest.until(lambda: attempt(guest)["verdict"] == "fell")


async def test_a_retry_does_not_wait_for_the_crash_and_leaves_a_record(server, tablet, ann):
    guest = await sit(tablet, ann)
    await topple(guest)
    began = server.clock.now()
    await guest.do("rematch")
    assert (attempt(guest)["verdict"], server.clock.now() - began < 0.1) == (None, True)
    for part in ("replay", "review"):
        assert "error" not in await server.ask(f"/api/tables/{guest.code}/games/2/{part}")


async def test_back_in_the_lobby_it_is_an_ordinary_table(tablet, ann):
    guest = await sit(tablet, ann)
    await topple(guest)
    for kind in ("reopen", "start"):
        assert await guest.do(kind) == "done"
    assert (guest.game["trial"], len(guest.game["blocks"])) == (None, 45)


@pytest.mark.parametrize("seed", range(3))
async def test_whoever_comes_and_goes_its_player_can_try_again(server, tablet, ann, seed):
    guest, chance = await sit(tablet, ann), Random(seed)
    other = await server.join(guest.code)
    asks = [
        (other, "sit", {}),
        (other, "leave", {}),
        (other, "rematch", {"trial": "tap"}),
        (guest, "sit", {"bot": "easy"}),
        (guest, "remove", {"seat": 1}),
        (guest, "tap", {"block": 7}),
        (guest, "configure", {"settings": {"timer": 5}}),
        (guest, "rematch", {"trial": "about-turn"}),
        (guest, "rematch", {"trial": "tap"}),
    ]
    for asker, kind, fields in chance.choices(asks, k=25):
        await asker.do(kind, **fields)
        await asyncio.sleep(0.5)
    assert await guest.do("rematch", trial="actions") == "done"
    assert [seat["bot"] for seat in guest.room["seats"]] == [None, "sage"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"trial": "none"}, "there is no trial 'none'"),
        ({"physics": False}, "its own tower and settings"),
        ({"daily": True}, "its own tower and settings"),
        ({"seats": [{"gentle": True}]}, "not gentle"),
        ({"seats": [{}, {}]}, "for one person"),
    ],
)
async def test_options_that_would_change_a_trial_are_refused(server, options, cause):
    assert cause in (await server.ask("/api/tables", {"trial": "tap"} | options))["message"]


async def test_stars_travel_in_a_file_and_unlock_a_look_that_others_see(server, tablet, ann):
    look = {"hat": "party", "scene": "garden"}
    assert (await tablet.ask(f"/api/players/{ann}", look))["error"] == "too_few_stars"
    stars = {f"trial.{trial.view.id}": 2 for each in trials.chapters()[:2] for trial in each.trials}
    file = {"format": "stacko-progress", "version": 2, "progress": stars}
    await tablet.ask(f"/api/players/{ann}/file", file)
    assert json.loads(await tablet.ask(f"/api/players/{ann}/file"))["progress"] == stars
    assert (await tablet.ask(f"/api/players/{ann}", {"hat": "crown"}))["error"] == "too_few_stars"
    await tablet.ask(f"/api/players/{ann}", look)
    watcher = await server.join((await tablet.play(ann, {"bot": "easy"})).code)
    assert [seat["hat"] for seat in watcher.room["seats"]] == ["party", "none"]
    assert watcher.room["scene"] == "garden"
