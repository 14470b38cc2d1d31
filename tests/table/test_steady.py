import pytest

from stacko.errors import RefusedError
from stacko.geometry import HEIGHT, PITCH
from stacko.protocol.commands import Drag, Grip, Hold, Release, Stack, Take, Tap
from stacko.protocol.events import Fell, Moved
from stacko.table import Table
from testkit.physics.towers import TICK, game_of, run


@pytest.fixture
def table():
    return Table(game_of(["###", "##.", "###", "###"]), seed=1, physics=False)


def test_a_take_glides_through_the_same_phases_with_no_simulation(table):
    table.command(Take(0))
    phases, events, places = [], [], set()
    while table.moving:
        events += table.advance(TICK)
        phases.append(table.phase)
        places.add(table.poses[0])
        if table.phase == "place":
            table.command(Stack("c"))
    assert list(dict.fromkeys(phases)) == ["pull", "carry", "place", "settle", "choose"]
    assert [event.move for event in events] == ["1a", "^c"]
    assert len(places) > 30
    assert table.poses[0][:3] == pytest.approx((PITCH, 4.5 * HEIGHT, 0))
    assert table.simulated_seconds == 0


def test_a_slot_may_be_chosen_on_the_way_up(table):
    table.command(Take(0))
    while table.phase != "carry":
        table.advance(TICK)
    assert [event.move for event in run(table, Stack("a"))] == ["^a"]


def test_the_rule_decides_the_fall_and_the_crash_is_for_show(table):
    expected = table.game.play("2b")
    events = run(table, Take(4))
    assert events == [Moved(0, "2b", 4, str(expected)), Fell(0, str(expected))]
    standing = table.poses
    assert run(table, through_the_fall=True) == []
    assert (table.phase, table.game) == ("over", expected)
    assert min(now[1] - then[1] for now, then in zip(table.poses, standing, strict=True)) < -0.5


@pytest.mark.parametrize("command", [Tap(0), Grip(0), Drag(0, 0), Release()])
def test_physical_gestures_are_refused(table, command):
    with pytest.raises(RefusedError) as refused:
        table.command(command)
    assert refused.value.code == "wrong_mode"


def test_one_block_moves_at_a_time(table):
    table.command(Take(0))
    table.command(Hold())
    with pytest.raises(RefusedError) as refused:
        table.command(Take(2))
    assert refused.value.code == "busy"


@pytest.mark.parametrize(("level", "block"), [(".#.", 3), ("#.#", 3), ("#.#", 4), (".##", 3)])
def test_the_top_comes_down_however_the_level_was_broken(level, block):
    table = Table(game_of(["###", level, *["###"] * 6]), seed=1, physics=False)
    run(table, Take(block), through_the_fall=True)
    assert max(pose[1] for pose in table.poses) < 5 * HEIGHT
