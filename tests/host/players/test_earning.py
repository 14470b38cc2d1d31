"""What the host counts, and for whom."""

import asyncio

import pytest

from stacko import Game, puzzles
from stacko.host.play.live_game import LiveGame
from stacko.host.players.entries import file_kind
from stacko.table import Table
from testkit.host.players import finish, stack

pytestmark = pytest.mark.anyio
MIX = ["R1"] * 30
DAY = 86_400


async def bests(device, player):
    return [(b["amount"], b["way"], b["blocks"]) for b in (await device.progress(player))["bests"]]


@pytest.fixture
def steady_daily(monkeypatch):
    """The daily counts only with physics. Here its blocks are moved without."""
    made = LiveGame.__init__

    def init(game, *arguments):
        with monkeypatch.context() as patch:
            steady = lambda start, **options: Table(start, seed=options["seed"], physics=False)  # noqa: E731
            steady.restore = Table.restore
            patch.setattr("stacko.host.play.live_game.Table", steady)
            made(game, *arguments)

    monkeypatch.setattr(LiveGame, "__init__", init)


async def test_two_players_on_one_device_have_their_own_bests(tablet, ann):
    bo = await tablet.player("Bo")
    await finish(await tablet.play(ann, blocks=MIX), 5)
    again, other = await tablet.play(ann, blocks=MIX), await tablet.play(bo, blocks=MIX)
    await stack(other, 2)
    assert again.room["best"] == {"unit": "blocks", "before": 5, "reached": 0}
    assert other.room["best"] == {"unit": "blocks", "before": 0, "reached": 2}
    assert [await bests(tablet, each) for each in (ann, bo)] == [
        [(n, "steady", "own")] for n in (5, 2)
    ]


async def test_a_game_tried_again_from_a_position_earns_nothing(tablet, ann):
    guest = await tablet.play(ann, position=str(Game.new(1, 1, blocks=MIX)))
    await finish(guest, 3)
    progress = await tablet.progress(ann)
    assert (guest.room["best"], progress["bests"], progress["games"]) == (None, [], [])


async def test_a_stand_ins_blocks_and_wins_earn_nothing(tablet, ann):
    guest = await tablet.play(ann, blocks=MIX, timer=5)
    await stack(guest, 2)
    await guest.until(lambda: guest.game["loser"] is not None, 600)
    assert guest.game["stacked"] > 5 and await bests(tablet, ann) == [(2, "steady", "own")]
    assert (await tablet.progress(ann))["games"] == []


async def test_a_together_best_is_the_teams_in_any_order_on_any_screen(server, tablet, phone, ann):
    kid, gran = await tablet.player("Kid"), await phone.player("Gran")
    first = await tablet.play(ann, kid, together=True, blocks=MIX)
    watcher = await phone.join(first.code, gran)
    await finish(first, 4)
    assert (
        watcher.room["best"] == first.room["best"] == {"unit": "levels", "before": 0, "reached": 12}
    )

    async def best(*seats, **options):
        guest = await tablet.play(*seats, **{"together": True, "blocks": MIX, **options})
        assert guest.room["best_levels"] == guest.room["best"]["before"]
        return guest.room["best_levels"]

    await server.kill()
    await tablet.ask(f"/api/players/{kid}", {"name": "Big kid"})
    assert await best(kid, ann) == await best(ann, kid, timer=60) == 12
    assert await best(ann, await tablet.player("Kid")) == await best(ann, kid, {"name": "X"}) == 0
    for options in ({"blocks": "short"}, {"physics": True}, {"house_rules": ["mercy"]}):
        assert await best(ann, kid, **options) == 0
    assert await bests(phone, gran) == []


async def test_guests_have_a_best_for_each_set_at_their_table(tablet):
    guest, seen = await tablet.play({"name": "A"}, {"name": "B"}, together=True, blocks=MIX), []
    await finish(guest, 1)
    await guest.do("reopen")
    for blocks in ("short", MIX):
        await guest.do("configure", settings={"blocks": blocks})
        seen.append(guest.room["best_levels"])
    assert seen == [0, 11]


async def test_wins_against_each_other_are_counted_once(server, tablet, ann):
    bo = await tablet.player("Bo")
    guest, winners = await tablet.play(ann, bo, blocks=MIX), []
    for blocks in (1, 1, 2):
        winners.append((await finish(guest, blocks)).winner)
        await server.kill()
        await guest.join()
        assert await guest.do("rematch") == await guest.do("lift") == "done"
    for seat, player in enumerate((ann, bo)):
        progress = await tablet.progress(player)
        [rival] = progress["rivals"]
        score = rival["who"]["name"], rival["games"], rival["wins"], rival["losses"]
        assert score == (["Bo", "Ann"][seat], 3, winners.count(seat), winners.count(1 - seat))
        assert [game["round"] for game in progress["games"]] == [3, 2, 1]


@pytest.mark.parametrize(
    ("rival", "options", "beaten"),
    [({}, {}, ["tumble"]), ({"hand": "hasty"}, {}, []), ({}, {"together": True}, [])],
)
async def test_the_ladder_counts_a_fair_win(tablet, ann, rival, options, beaten):
    # After her one take, the bot has only a fatal one.
    guest = await tablet.play(ann, {"bot": "tumble", **rival}, blocks=["R1"] * 6, **options)
    for move in ("1b", "^a"):
        await guest.move(move)
    await guest.until(lambda: guest.phase == "over")
    assert (guest.game["loser"], (await tablet.progress(ann))["beaten"]) == (1, beaten)


async def test_a_gentle_win_climbs_the_ladder_and_is_marked_until_a_plain_one(tablet, ann):
    found = []
    for gentle in (True, False):
        seat = {"player": ann, "gentle": gentle}
        guest = await tablet.play(seat, {"bot": "tumble"}, blocks=["R1"] * 6, physics=True, seed=1)
        await guest.do("grip", block=1)
        for mm in range(0, 120, 2):
            await guest.send("drag", x=0, z=mm / 10)
            await asyncio.sleep(1 / 30)
        await guest.until(lambda guest=guest: guest.phase == "place")
        await guest.do("stack", slot="b")
        await guest.until(lambda guest=guest: guest.phase == "over")
        progress = await tablet.progress(ann)
        found.append((progress["beaten"], progress["beaten_gently"]))
    assert found == [(["tumble"], ["tumble"]), (["tumble"], [])]


async def test_a_small_puzzle_has_a_star_of_its_own(tablet, ann):
    tried = {"moves": [], "move": puzzles.small()[0].solution[0], "player": ann}
    assert (await tablet.ask("/api/puzzles/s1", tried))["star"]
    assert list((await tablet.progress(ann))["puzzles"]) == ["s1"]
    assert file_kind("puzzle.s1")
    assert (await tablet.ask("/api/puzzles/s0"))["error"] == "no_such_puzzle"


async def daily(device, player, day="2027-01-01", **options):
    return await device.play(player, day=day, physics=True, **options)


async def test_the_first_try_counts_and_can_be_finished_on_another_device(
    steady_daily, tablet, phone, ann
):
    first = await daily(tablet, ann)
    await stack(first, 2)
    await first.leave()
    await phone.take(ann, tablet)
    practice = await daily(phone, ann)
    await finish(practice, 6)
    day = (await phone.progress(ann))["days"]["2027-01-01"]
    assert (practice.room["first_try"], day["tried"], day["table"]) == (False, False, first.code)
    resumed = await phone.join(first.code, ann)
    await finish(resumed)
    progress = await tablet.progress(ann)
    day = progress["days"]["2027-01-01"]
    assert (day["blocks"], progress["streak"]) == (resumed.game["stacked"], 1)
    assert day["best"] == max(practice.game["stacked"], resumed.game["stacked"])
    await resumed.do("rematch")
    assert not resumed.room["first_try"]


async def test_a_hint_spoils_the_day_even_if_its_table_is_deleted(steady_daily, tablet, ann):
    first = await daily(tablet, ann)
    await first.do("hint")
    await tablet.ask(f"/api/tables/{first.code}", method="DELETE")
    await finish(await daily(tablet, ann))
    progress = await tablet.progress(ann)
    day = progress["days"]["2027-01-01"]
    assert (day["hinted"], day["blocks"], progress["streak"]) == (True, None, 0)


@pytest.mark.parametrize("options", [{"physics": False}, {"house_rules": ["mercy"]}])
async def test_only_the_plain_daily_is_a_first_try(tablet, ann, options):
    guest = await tablet.play(ann, **{"day": "2027-01-01", "physics": True, **options})
    assert not guest.room["first_try"]


async def test_a_streak_goes_by_the_players_own_midnight(steady_daily, tablet, ann):
    # It is just past midnight in UTC, and still New Year's Eve in New York.
    await finish(await daily(tablet, ann, "2026-12-30", utc_offset=-300))
    await finish(await daily(tablet, ann, "2026-12-31", utc_offset=-300))
    await asyncio.sleep(DAY)
    await finish(await daily(tablet, ann, "2027-01-01", utc_offset=-300))
    streaks = [
        (await tablet.progress(ann, f"?today=2027-01-0{day}"))["streak"] for day in (1, 2, 3)
    ]
    assert streaks == [2, 2, 0]


@pytest.mark.parametrize("slip", [None, "hint", "miss"])
async def test_a_star_needs_no_hint_or_miss_and_can_be_won_another_day(server, tablet, ann, slip):
    puzzle = puzzles.path()[0]

    async def solve():
        moves, answer = [], {"kind": "on"}
        while answer["kind"] == "on":
            tried = {"moves": moves, "move": puzzle.solution[len(moves)], "player": ann}
            answer = await tablet.ask("/api/puzzles/1", tried)
            moves += [step["move"] for step in answer["steps"]]
        return answer["star"]

    if slip == "hint":
        await tablet.ask("/api/puzzles/01/hint", {"player": ann})
    elif slip:
        wrong = next(
            m for m in Game.parse(puzzle.position).legal_moves if str(m) != puzzle.solution[0]
        )
        await tablet.ask("/api/puzzles/1", {"moves": [], "move": str(wrong), "player": ann})
    await server.kill()
    assert [await solve(), await solve()] == [not slip] * 2
    score = {"solved": True, "star": not slip, "hints": slip == "hint", "misses": slip == "miss"}
    assert (await tablet.progress(ann))["puzzles"] == {"1": score}
    await asyncio.sleep(DAY)
    assert await solve()
