from itertools import islice

import msgspec
import pytest

from stacko.geometry import PITCH, stray, thicknesses
from stacko.physics.simulation import Simulation
from stacko.protocol.commands import Drag, Grip, Release, Stack, Take, Tap
from stacko.table import Table
from stacko.table.snapshot import Snapshot
from testkit import FIXTURES
from testkit.physics import stability
from testkit.physics.towers import FULL, TICK, game_of, pull, run

SHORT = ["###"] * 6


def stored(table):
    return Table.restore(msgspec.json.decode(msgspec.json.encode(table.snapshot()), type=Snapshot))


def test_a_restored_table_is_as_it_stood():
    table = Table(game_of(SHORT), seed=1)
    pull(table, 3, 1)
    run(table, Stack("a"))
    run(table, Tap(6))
    again = stored(table)
    assert again.snapshot() == table.snapshot()
    assert (again.sight().feels, again.stacked, again.moving) == (table.sight().feels, 1, False)


def test_a_nudged_block_still_goes_back():
    table = Table(game_of(SHORT), seed=1)
    run(table, *[Tap(3)] * 12)
    table = stored(table)
    assert table.poses[3][0] > 4
    run(table, Tap(6))
    assert abs(table.poses[3][0]) < 0.15
    assert not table.game.outcome


@pytest.mark.parametrize("physics", [True, False])
def test_a_turn_can_be_finished_from_any_moment(physics):
    def play(table):
        if table.phase == "choose" and not table.stacked:
            table.command(Grip(3) if physics else Take(3))
        elif table.phase == "pull" and physics:
            table.command(Drag(table.poses[3][0] + 0.5, -PITCH))
        elif table.phase == "place":
            table.command(Stack("a"))
        table.advance(TICK)

    table, copies = Table(game_of([*SHORT, ".#."]), seed=1, physics=physics), []
    for tick in range(300):
        play(table)
        if tick % 7 == 0 and not table.stacked:
            copies.append(stored(table))
    assert len(copies) > 5
    for copy in copies:
        for _ in range(300):
            play(copy)
        assert copy.game == table.game
        assert max(map(stray, copy.poses[:3], table.poses[:3])) < 0.1
        assert copy.poses[3][:3] == pytest.approx(table.poses[3][:3], abs=0.3)


def test_a_table_stored_as_it_falls_goes_on_falling():
    table = Table(game_of(["###", "##.", *FULL[2:]]), seed=1)
    pull(table, 4, 1)
    table = stored(table)
    assert table.phase == "fall"
    assert run(table, through_the_fall=True) == []
    assert max(pose[1] for pose in table.poses) < 10
    assert (stored(table).phase, stored(table).moving) == ("over", False)


def test_a_table_may_doze_with_a_block_in_hand():
    table = Table(game_of(SHORT), seed=1)
    run(table, Grip(3), Drag(1.0, -PITCH))
    table.doze()
    pull(table, 3, 1)
    table.doze()
    assert [event.move for event in run(table, Drag(-PITCH, 0.0), Release())] == ["^a"]


def test_dozing_does_not_interrupt_a_motion():
    awake, dozy = (Table(game_of(SHORT), seed=1) for _ in range(2))
    run(awake, Tap(3))
    dozy.command(Tap(3))
    while dozy.moving:
        dozy.doze()
        dozy.advance(TICK)
    assert dozy.poses == awake.poses


def test_played_towers_stand_when_restored():
    snapshots = list(islice(stability.played_towers(0), 10, 40, 3))
    assert len(snapshots) == 10
    assert all(map(stability.stands_when_restored, snapshots))


FIRST_RELEASE = msgspec.json.decode((FIXTURES / "towers-1.json").read_bytes(), type=list[Snapshot])


@pytest.mark.parametrize("snapshot", FIRST_RELEASE, ids=lambda each: f"{each.stacked} stacked")
def test_a_tower_that_the_first_release_stored_stands_under_todays_constants(snapshot):
    simulation = Simulation(snapshot.poses, thicknesses(len(snapshot.poses), snapshot.seed))
    simulation.warm_up()
    assert stability.leave(simulation, snapshot.layout, 5) is not None
    assert max(map(stray, snapshot.poses, simulation.poses)) < 0.6


@pytest.mark.parametrize("level", [0, 7, 11])
def test_a_sagging_block_is_not_called_fallen_for_settling_in_a_new_world(level):
    snapshot = msgspec.json.decode((FIXTURES / "tower-wedged-1.json").read_bytes(), type=Snapshot)
    table = Table.restore(snapshot)
    run(table, Tap(snapshot.layout[level][0]))
    assert (table.phase, table.game.outcome) == ("choose", None)
