"""Every pull ends, and every loss can be seen."""

import pytest
from msgspec.structs import replace

from stacko import Game, Move
from stacko.bots.hands import make_hand, play_move
from stacko.errors import RefusedError
from stacko.physics.world import World
from stacko.protocol.commands import Drag, Grip, Tap
from stacko.table import Table
from testkit.physics.endings import looks_fallen, sloppy_game
from testkit.physics.towers import TICK, game_of, pull, run
from testkit.physics.twisted import play

RIDES = "-,B1,Y2/GS,G3,G2/GR,G1,G4 2 0 cw B - 1"
SAGS = "R4,G3,B2/G1,Y2,Y4/G3,R1,R4/B3,R2,RD/Y2,-,Y1/YR,Y3,Y1/Y2,-,YD 3 0 cw * - -"


@pytest.mark.parametrize("speed", [2, 5])
def test_a_tower_that_rides_on_the_block_stops_the_hand_which_says_why(speed):
    table = Table(Game.parse(RIDES), seed=1)
    home = table.poses[0]
    pull(table, 0, 1, speed)
    assert (table.phase, table.sight().stopped, str(table.game)) == (
        "choose",
        "tower_follows",
        RIDES,
    )
    assert table.poses[0] == pytest.approx(home, abs=0.2)
    with pytest.raises(RefusedError, match="came along") as refusal:
        table.command(Drag(0.0, 9.0))
    assert refusal.value.code == "tower_follows"
    run(table, Tap(0))
    assert table.sight().stopped is None


@pytest.mark.parametrize("hand", ["careful", "blind", "hasty"])
def test_a_bot_whose_pull_is_stopped_still_makes_its_move(hand):
    table = Table(Game.parse(RIDES), seed=1)
    play_move(table, make_hand(hand, 1), [(Move.parse("1b"), 1.0)])
    assert table.game.outcome or table.game.held


def test_a_bottom_block_is_not_shoved_out_by_its_neighbour():
    table = Table(game_of(["###"] * 8), seed=1)
    beside = table.poses[2]
    table.command(Grip(1))
    for tick in range(150):
        if table.phase == "pull":
            table.command(Drag(3 * tick * TICK, 0.0))
        table.advance(TICK)
    assert (table.phase, table.sight().stopped) == ("choose", "tower_follows")
    assert table.poses[2][0] - beside[0] < 2


def test_a_block_that_will_not_move_stops_the_hand(monkeypatch):
    table = Table(game_of(["###"] * 3), seed=1)
    monkeypatch.setattr(World, "move_hand", lambda *_: None)
    run(table, Grip(0), Drag(-2.53, 9.0))
    assert (table.phase, table.sight().stopped) == ("choose", "block_stuck")


def test_a_hand_that_holds_still_is_not_stopped():
    table = Table(game_of(["###"] * 3), seed=1)
    run(table, Grip(0), Drag(-2.53, 1.0))
    assert (table.phase, table.sight().stopped) == ("pull", None)


@pytest.mark.parametrize(("speed", "gave_way"), [(2, True), (12, False)])
def test_a_tower_that_only_sags_is_tipped_so_that_blocks_come_down(speed, gave_way):
    table = Table(Game.parse(SAGS), seed=1)
    before = table.poses
    pull(table, 12, 1, speed)
    run(table, through_the_fall=True)
    assert (table.phase, table.game.outcome.loser, table.gave_way) == ("over", 0, gave_way)
    assert looks_fallen(before, table.poses, 12)


@pytest.mark.parametrize("levels", [2, 12])
def test_a_top_that_drops_a_level_and_lies_flat_is_tipped_too(levels):
    standing = Table(game_of(["###"] * levels), seed=1).snapshot()
    table = Table.restore(replace(standing, position=f"{standing.position} fallen", at_rest=False))
    run(table, through_the_fall=True)
    assert table.gave_way and looks_fallen(standing.poses, table.poses, None)


@pytest.mark.parametrize("seed", [*range(0, 18, 3), 1, 2, 54, 327, 522, 552, 732])
def test_a_sloppy_game_ends_in_a_way_that_can_be_seen(seed):
    assert sloppy_game(seed).fault is None


def test_a_jammed_block_stops_the_hand_though_the_pointer_wavers():
    table = Table(game_of(["###"] * 15), seed=1)
    table.command(Grip(1))
    for tick in range(120):
        if table.phase == "pull":
            table.command(Drag(9.0, 0.1 * (tick % 2)))
        table.advance(TICK)
    assert (table.phase, table.sight().stopped) == ("choose", "block_stuck")


@pytest.mark.parametrize(
    ("twist", "seed", "hand"),
    [("ice", 7, "hasty"), ("heavy", 6, "hasty"), ("ice", 2026, "careful")],
)
def test_a_wedged_tower_that_would_not_stay_up_falls_on_its_stackers_turn(twist, seed, hand):
    assert play(twist, seed, [{"bot": "medium", "hand": hand}] * 4).wrong_blame is None
