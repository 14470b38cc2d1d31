import math

import pytest

from stacko import Game
from stacko.errors import RefusedError
from stacko.geometry import HEIGHT, PITCH, apart, gap
from stacko.protocol.commands import Drag, Grip, Hold, Name, Release, Stack, Take, Tap
from stacko.protocol.events import Felt
from stacko.table import Table
from stacko.table.layout import ideal_poses
from testkit.physics.towers import TICK, game_of, pull, run

SHORT = ["###"] * 6
# Level 2 lies along x, and level 3 along z.
SIDE, CENTRE, UPPER_SIDE = 3, 4, 6


@pytest.fixture
def table():
    return Table(game_of(SHORT), seed=1)


@pytest.fixture
def holding():
    """The top level is about to begin, and lies along z."""
    return Table(game_of(SHORT, "2 0 cw * R1 -"), seed=1)


def refusal(table, command):
    with pytest.raises(RefusedError) as caught:
        table.command(command)
    return caught.value.code


def drag(table, x, z, seconds):
    start = table.poses[table.sight().in_hand]
    ticks = round(seconds / TICK)
    for tick in range(1, ticks + 1):
        part = tick / ticks
        table.command(Drag(start[0] + (x - start[0]) * part, start[2] + (z - start[2]) * part))
        table.advance(TICK)


def test_blocks_are_numbered_from_the_bottom_with_a_held_one_last():
    poses = ideal_poses(game_of(["#.#", "###", "..#"], "2 0 cw * R1 -"))
    assert [pose[:3] for pose in poses[:3]] == [
        (-PITCH, 0.75, 0),
        (PITCH, 0.75, 0),
        (0, 2.25, -PITCH),
    ]
    assert poses[2][3:] == (0, 0, 0, 1)
    assert len(poses) == 7
    assert poses[6][1] > poses[5][1] + HEIGHT


def test_an_idle_table_takes_no_steps(table):
    assert not table.moving
    assert table.advance(60) == []
    assert table.simulated_seconds == 0
    run(table, Tap(SIDE))
    simulated = table.simulated_seconds
    table.advance(60)
    assert 0 < simulated == table.simulated_seconds


def test_a_command_takes_no_step(table):
    table.command(Tap(SIDE))
    assert (table.phase, table.moving, table.simulated_seconds) == ("tap", True, 0)


@pytest.mark.parametrize(("block", "axis"), [(SIDE, 0), (UPPER_SIDE, 2)])
@pytest.mark.parametrize("way", [-1, 1])
def test_a_tap_nudges_a_block_along_its_world_axis_and_answers(table, block, axis, way):
    [felt] = run(table, Tap(block, way))
    assert felt == Felt(0, block, table.sight().feels[block])
    assert table.poses[block][axis] == pytest.approx(0.4 * way, abs=0.1)
    assert table.phase == "choose"


def test_touching_another_block_puts_the_nudged_one_back(table):
    events = run(table, Tap(SIDE), Tap(SIDE), Tap(UPPER_SIDE))
    assert [event.block for event in events] == [SIDE, SIDE, UPPER_SIDE]
    assert abs(table.poses[SIDE][0]) < 0.06


def test_taps_walk_a_block_out_and_spare_ones_are_dropped(table):
    events = run(table, *[Tap(SIDE)] * 30)
    assert 15 < len(events) < 25
    assert (events[-1].move, table.phase, table.sight().feels) == ("2a", "place", {})


def test_the_queue_of_taps_has_an_end(table):
    for _ in range(33):
        table.command(Tap(SIDE))
    assert refusal(table, Tap(SIDE)) == "busy"


def test_a_grip_and_its_drag_wait_for_a_tap_to_finish(table):
    run(table, Tap(UPPER_SIDE), Grip(SIDE), Drag(1.0, -PITCH))
    assert (table.phase, table.sight().in_hand) == ("pull", SIDE)
    assert table.poses[SIDE][0] == pytest.approx(1.0, abs=0.1)


def test_a_release_cancels_a_waiting_grip(table):
    run(table, Tap(UPPER_SIDE), Grip(SIDE), Drag(1.0, -PITCH), Release())
    assert table.phase == "choose"
    assert abs(table.poses[SIDE][0]) < 0.05


def test_a_block_held_still_costs_nothing(table):
    run(table, Grip(SIDE), Drag(15.0, -PITCH), Hold())
    assert (table.phase, table.moving) == ("pull", False)
    assert abs(table.poses[SIDE][0]) < 0.05


@pytest.mark.parametrize("aim", [(6.5, -PITCH), (0.0, -PITCH - 2)], ids=["along", "sideways"])
def test_a_released_block_goes_back(table, aim):
    home = table.poses[SIDE]
    table.command(Grip(SIDE))
    drag(table, *aim, seconds=1.6)
    assert apart(table.poses[SIDE], home) > 1.5
    assert run(table, Release()) == []
    assert apart(table.poses[SIDE], home) < 0.15
    assert table.phase == "choose"


def test_a_side_block_comes_out_sideways(table):
    table.command(Grip(SIDE))
    drag(table, 0.0, -6.5, seconds=1)
    run(table)
    assert (table.phase, table.sight().layout[1]) == ("place", (None, 4, 5))


def test_straying_from_the_line_leans_on_the_tower(table):
    table.command(Grip(CENTRE))
    drag(table, 0.0, 1.0, seconds=1.5)
    assert table.poses[CENTRE + 1][2] > PITCH + 0.3
    assert table.sight().reading.resistance > 0


def test_a_turn_goes_through_its_phases_and_is_heard(table):
    table.command(Grip(SIDE))
    phases, events, scrape, knock = [], [], 0, 0
    for tick in range(300):
        if table.phase == "pull":
            table.command(Drag(4 * tick * TICK, -PITCH))
        elif table.phase == "carry":
            table.command(Release())
        elif table.phase == "place":
            table.command(Stack("c"))
        events += table.advance(TICK)
        reading = table.sight().reading
        scrape = max(scrape, reading.scrape * (table.phase == "pull"))
        knock = max(knock, reading.knock * (table.phase == "settle"))
        phases.append(table.phase)
    assert list(dict.fromkeys(phases)) == ["pull", "carry", "place", "settle", "choose"]
    assert [(event.seat, event.move, event.block) for event in events] == [
        (0, "2a", 3),
        (0, "^c", 3),
    ]
    assert (events[-1].position, table.stacked) == (str(table.game), 1)
    assert table.poses[SIDE][:3] == pytest.approx((PITCH, 6.5 * HEIGHT, 0), abs=0.2)
    assert scrape > 0.1
    assert knock > 0.1
    assert table.sight().reading.scrape == 0


def test_a_slot_may_be_chosen_on_the_way_up(table):
    table.command(Grip(SIDE))
    for tick in range(200):
        if table.phase == "pull":
            table.command(Drag(4 * tick * TICK, -PITCH))
            table.advance(TICK)
    assert table.phase == "carry"
    assert [event.move for event in run(table, Stack("a"))] == ["^a"]


def test_a_sloppy_placement_stays_sloppy(holding):
    [moved] = run(holding, Drag(PITCH + 0.5, 0.9), Release())
    assert moved.move == "^c"
    assert holding.poses[18][0:3:2] == pytest.approx((PITCH + 0.5, 0.9), abs=0.05)


def test_a_block_is_let_go_only_over_a_free_slot():
    table = Table(game_of([*SHORT, ".#."], "2 0 cw * R1 -"), seed=1)
    assert set(table.sight().spots) == {"a", "c"}
    for aim in [(0.0, 0.0), (PITCH, 2.0), (9.0, 0.0)]:
        run(table, Drag(*aim))
        assert refusal(table, Release()) == "not_over_slot"
    assert refusal(table, Stack("b")) == "slot_taken"


@pytest.mark.parametrize("aims", [(-1.8, 1.8, 0.7), (0.7, 1.9, -1.8)])
def test_sloppy_neighbours_leave_room_for_each_other(table, aims):
    blocks = (9, 5, 8)
    for block, x in zip(blocks, aims, strict=True):
        pull(table, block, 1)
        slot = "abc"[round(x / PITCH) + 1]
        spot = table.sight().spots[slot]
        run(table, Drag(spot[0] + x - round(x / PITCH) * PITCH, spot[2]), Release())
    a, b, c = (table.poses[block] for block in table.sight().layout[-1])
    assert [pose[1] for pose in (a, b, c)] == pytest.approx([6.5 * HEIGHT] * 3, abs=0.05)
    assert min(gap(a, b), gap(b, c)) > -0.01


def test_a_wild_waits_for_its_colour():
    table = Table(Game.parse("R1,R2,R3/G1,G2,G3 2 0 cw * W -"), seed=1)
    run(table, Stack("b"))
    assert (table.phase, refusal(table, Tap(0))) == ("name", "must_name")
    table.command(Name("R"))
    assert table.moving
    assert [(event.seat, event.move) for event in table.advance(0)] == [(0, "=R")]
    assert (table.phase, table.moving) == ("choose", False)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (Grip(1), "no_match"),
        (Tap(7), "too_high"),
        (Grip(9), "no_such_block"),
        (Tap(-1), "no_such_block"),
        (Drag(1, 1), "nothing_in_hand"),
        (Release(), "nothing_in_hand"),
        (Drag(math.nan, 0), "not_finite"),
        (Drag(0, -math.inf), "not_finite"),
        (Stack("a"), "nothing_held"),
        (Name("R"), "no_colour_due"),
        (Take(0), "wrong_mode"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(command, code):
    table = Table(Game.parse("R1,G2,R3/G1,G2,G3/R1,R1,R1 2 0 cw R - -"), seed=1)
    before = table.snapshot()
    assert refusal(table, command) == code
    assert table.snapshot() == before


def test_a_block_in_hand_must_be_stacked_first(holding):
    holding.command(Grip(18))
    assert refusal(holding, Grip(0)) == refusal(holding, Tap(18)) == "must_stack"
    holding.command(Stack("a"))
    assert refusal(holding, Stack("b")) == refusal(holding, Drag(0, 0)) == "busy"


@pytest.mark.parametrize("seconds", [-1, math.nan, math.inf])
def test_time_passes_by_a_finite_amount(table, seconds):
    with pytest.raises(ValueError, match="finite"):
        table.advance(seconds)


def test_the_motion_is_the_same_at_any_tick_rate():
    def after_a_second(rate):
        table = Table(game_of(SHORT), seed=1)
        table.command(Grip(SIDE))
        table.command(Drag(3.0, -PITCH))
        for _ in range(rate):
            table.advance(1 / rate)
        return table.poses

    assert after_a_second(7) == after_a_second(30) == after_a_second(144)


def test_no_world_is_stepped_for_a_block_that_is_carried_over_a_still_tower(table):
    pull(table, SIDE, 1)
    before, simulated = table.poses, table.simulated_seconds
    run(table, Drag(1.0, 2.0))
    assert table.poses[SIDE][0:3:2] == pytest.approx((1.0, 2.0), abs=0.01)
    assert table.simulated_seconds == simulated
    run(table, Stack("b"))
    assert (table.stacked, table.simulated_seconds > simulated) == (1, True)
    assert max(math.dist(before[n], table.poses[n]) for n in range(len(before)) if n != SIDE) < 0.02
