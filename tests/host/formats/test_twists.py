"""How twists are dealt and picked, and what each does to a game on the host."""

import asyncio
import json

import pytest

from stacko import Game
from stacko.host.formats import TWISTS
from stacko.host.play.live_game import LiveGame
from stacko.record import read_record, write_record
from stacko.review import review
from testkit.host.players import Device, finish, stack
from testkit.physics.twisted import stands
from testkit.server.guest import topple

pytestmark = pytest.mark.anyio
ALL = [name for name in TWISTS if name]
STEADY = ["dark", "gold", "hurry", "die", "ruin"]
MERCY = {"house_rules": ["mercy"]}


async def under_way(server, twist, seats=({}, {}), **options):
    options = {"seed": 3, "twists": [twist], **MERCY, **options}
    return await Device(server).play(*seats, **options)


async def test_the_server_lists_its_twists_and_deals_none_unasked(server):
    assert (await server.ask("/api/server"))["twists"] == ALL and len(ALL) >= 8
    guests = await server.friends(games=3, **MERCY, blocks="short")
    await topple(guests)
    await guests[0].do("rematch")
    assert guests[0].room["twist"] is guests[0].room["offer"] is None


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"twists": ["fog"]}, "fog"),
        ({"twists": ["ice"], "physics": False}, "ice needs physics"),
        ({"twists": ["ruin"], "position": str(Game.new(seed=1))}, "builds its own tower"),
    ],
)
async def test_a_twist_that_cannot_be_played_is_refused_with_the_cause(server, options, cause):
    assert cause in json.dumps(await server.ask("/api/tables", options))


@pytest.mark.parametrize("twist", ALL)
async def test_bots_play_each_twist_through_a_kill_and_its_record_is_read(server, twist):
    bots = [{"bot": "easy"}] * 2
    options = {"physics": TWISTS[twist].needs_physics, "blocks": "short", "start": True, **MERCY}
    screen = await server.screen(await server.table(seats=bots, seed=2, twists=[twist], **options))
    await screen.until(lambda: screen.game["stacked"] == 1, 600)
    marked = screen.game["marked"]
    await server.kill()
    await screen.join(screen=True)
    assert (screen.room["twist"], screen.game["marked"]) == (twist, marked)
    await screen.until(lambda: screen.game["stacked"] == 2, 600)
    record = read_record(write_record(await server.record(screen.code)))
    assert record.opening.twist == twist and len(record.moves) >= 4


async def test_last_place_picks_from_two_twists_that_the_match_has_not_had(server):
    guests = await server.friends(3, games=4, seed=1, twists=STEADY, blocks="short")
    host, had = guests[0], []
    assert host.room["twist"] is None
    for _ in range(3):
        await topple(guests)
        await host.do("rematch")
        offer, lines = host.room["offer"], host.room["match"]["standings"]
        assert offer["seat"] in [s["seat"] for s in lines if s["place"] == lines[-1]["place"]]
        assert len(set(offer["twists"]) - set(had)) == 2
        picker, other = guests[offer["seat"]], guests[offer["seat"] - 1]
        had.append(offer["twists"][1])
        unoffered = next(name for name in STEADY if name not in offer["twists"])
        assert await other.do("pick", twist=had[-1]) == "not_your_pick"
        assert await picker.do("pick", twist=unoffered) == "wrong_stage"
        await server.kill()
        for guest in guests:
            await guest.join()
        assert await picker.do("pick", twist=had[-1]) == "done"
        assert await picker.do("pick", twist=offer["twists"][0]) == "wrong_stage"
        for guest in guests:
            await guest.until(lambda g=guest: g.room["stage"] == "play")
        assert host.room["twist"] == had[-1]
    await topple(guests)
    await host.do("rematch")
    assert host.room["twist"] is host.room["offer"] is None


async def test_a_picker_who_walks_away_does_not_hold_up_the_match(server):
    guests = await server.friends(games=2, twists=STEADY, blocks="short")
    await topple(guests)
    await guests[0].do("rematch")
    first = guests[0].room["offer"]["twists"][0]
    await asyncio.sleep(25)
    assert guests[0].room["offer"]
    await guests[0].until(lambda: guests[0].room["stage"] == "play")
    assert guests[0].room["twist"] == first


async def test_steady_hands_are_offered_no_physics_and_a_finale_no_gold(server):
    guests = await server.friends(games=2, finale=True, twists=["ice", "gold", "die"])
    await topple(guests)
    await guests[0].do("rematch")
    assert (guests[0].room["twist"], guests[0].room["offer"]) == ("die", None)


@pytest.mark.parametrize(("twist", "most"), [("ruin", 6), ("wobbly", 5)])
async def test_a_large_match_gets_no_twist_that_would_end_before_all_played(server, twist, most):
    options = {"games": 2, "twists": [twist], "blocks": ["R1"] * 6, "physics": True, "start": True}
    for seats, dealt in ((most, twist), (most + 1, None)):
        code = await server.table(seats=[{"bot": "easy"}] * seats, seed=1, **options)
        host = await server.join(code)
        await host.until(lambda host=host: host.game["loser"] is not None, 600)
        assert await host.do("rematch") == "done"
        assert host.room["twist"] == dealt


async def test_single_games_take_the_listed_twists_in_turn_and_a_shuffle_keeps_one(server):
    host, had = (
        await server.host(seats=[{}], start=True, physics=False, twists=["dark", "ruin"]),
        [],
    )
    for _ in range(2):
        had.append(host.room["twist"])
        assert await host.do("shuffle") == await host.do("lift") == "done"
        assert host.room["twist"] == had[-1]
        await topple([host])
        await host.do("rematch")
    assert sorted(had) == ["dark", "ruin"]


async def test_a_gold_block_is_a_point_for_whoever_first_stacks_it(server):
    host = await under_way(server, "gold", blocks=["R1"] * 18, games=2, house_rules=[])
    await topple([host])
    await host.do("rematch")
    await host.do("lift")
    before = {s["seat"]: s["points"] for s in host.room["match"]["standings"]}
    gold, seat = host.game["marked"][0], host.game["to_move"]
    await host.do("take", block=gold)
    await host.until(lambda: host.game["held"] == gold)
    await host.move("^a")
    assert host.game["gold"] == [seat] and len(host.game["marked"]) == 2
    outcome = await topple([host])
    line = next(s for s in host.room["match"]["standings"] if s["seat"] == seat)
    won = host.game["gold"].count(seat)
    assert line["points"] - before[seat] == won + (0 if outcome.loser == seat else 3)


async def test_the_fuse_burns_on_through_a_restart_and_its_holder_loses(server):
    host = await under_way(server, "hurry")
    await asyncio.sleep(20)
    await stack(host, 1)
    left, mover = host.room["fuse"]["seconds"], host.game["to_move"]
    assert 35 < left < 40
    await server.kill()
    await asyncio.sleep(500)
    await host.join()
    await asyncio.sleep(left - 1)
    assert host.game["loser"] is None
    await asyncio.sleep(2)
    assert (host.game["loser"], host.game["out_of_time"]) == (mover, True)
    await host.until(lambda: host.phase == "over")
    record = read_record(write_record(await server.record(host.code)))
    assert record.moves[-1].move == "time" and not review(record).findings


async def test_a_fuse_that_runs_out_in_mid_pull_brings_the_tower_down(server):
    host = await under_way(server, "hurry", physics=True, blocks="short")
    await asyncio.sleep(59.5)
    await host.do("grip", block=host.game["matches"][0])
    heights = max(pose[1] for pose in host.poses.values())
    await host.until(lambda: host.phase == "over")
    assert host.game["out_of_time"] and max(pose[1] for pose in host.poses.values()) < heights / 2


async def test_dawdling_does_not_leave_the_next_player_without_time(server):
    host = await under_way(server, "hurry")
    await asyncio.sleep(55)
    await stack(host, 1)
    assert host.game["loser"] is None and host.room["fuse"]["seconds"] > 20


async def test_the_fuse_spares_a_gentle_seat_and_one_that_has_dropped_out(server):
    child = await under_way(server, "hurry", [{"gentle": True}] * 2, physics=True, blocks="short")
    first, second = await server.friends(twists=["hurry"])
    await first.leave()
    await asyncio.sleep(20)
    assert second.room["fuse"] == {"seconds": 60, "burning": False}
    await asyncio.sleep(100)
    assert child.game["loser"] is None


async def test_the_die_asks_for_a_colour_that_has_a_safe_match(server):
    host, rolls = await under_way(server, "die"), []
    for _ in range(12):
        await stack(host, 1)
        game = Game.parse(host.game["position"])
        if not game.demand.owed:
            top = next(block for block in game.levels[-1][::-1] if block)
            rolls.append((host.game["asked"]["colour"], str(top)[0]))
            assert game.safe_moves and host.game["asked"]["face"] is None
    assert len({roll for roll, _ in rolls}) > 2 and any(roll != top for roll, top in rolls)
    await host.do("hint")
    advice = await host.until(lambda: host.of_type("advice"))
    assert advice[0]["block"] in host.game["matches"]


async def test_the_review_proves_nothing_that_a_roll_could_undo(server):
    host = await under_way(server, "die", blocks="short")
    await finish(host, 8)
    record = read_record(write_record(await server.record(host.code)))
    assert not [each for each in review(record).findings if each.proved]


async def test_only_the_mover_shines_the_torch_and_everyone_is_told(server):
    first, second = await server.friends(twists=["dark"])
    assert first.room["torch"] and await second.do("shine", block=4) == "not_your_turn"
    assert await first.do("shine", block=170) == "no_such_block"
    assert await first.do("shine", block=4) == "done"
    assert await second.until(lambda: second.of_type("torch")) == [{"type": "torch", "block": 4}]
    plain, _ = await server.friends()
    assert await plain.do("shine", block=4) == "wrong_mode"


@pytest.mark.parametrize("size", [6, 7, 27, 45, 48, 180])
def test_a_ruin_has_every_block_and_can_be_played(size):
    dealt = Game.new(seed=size, blocks=["R1"] * size)
    ruin = TWISTS["ruin"].rebuild(dealt, size)
    assert len(ruin.blocks) == size and ruin.safe_moves and not ruin.outcome
    assert size < 27 or len(ruin.levels) > 1.1 * len(dealt.levels)


@pytest.mark.parametrize("twist", ["ice", "heavy", "ruin", "wobbly"])
async def test_a_new_tower_stands_under_each_physical_twist(server, twist):
    host = await under_way(server, twist, physics=True)
    tower = LiveGame((await server.store.load(host.code)).room).table.snapshot()
    assert stands(twist, host.game["marked"], tower, seconds=4, tilting=True)


async def test_a_game_with_a_twist_sets_no_best(server):
    device = Device(server)
    ann = await device.player("Ann")
    await finish(await device.play(ann, twists=["dark"], blocks=["R1"] * 18), 2)
    assert not (await device.progress(ann))["bests"]
    await finish(await device.play(ann, blocks=["R1"] * 18), 2)
    assert (await device.progress(ann))["bests"]
