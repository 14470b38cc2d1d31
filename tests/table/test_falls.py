import pytest
from msgspec.structs import replace

from stacko.errors import RefusedError
from stacko.physics.simulation import Simulation
from stacko.protocol.commands import Drag, Grip, Hold, Stack, Tap
from stacko.protocol.events import Fell
from stacko.table import Table
from testkit.physics import stability
from testkit.physics.towers import FULL, TICK, game_of, pull, run, tap_out


def test_a_fatal_pull_is_the_movers_loss_and_the_crash_plays_out():
    table = Table(game_of(["###", "##.", *FULL[2:]], "3 2 cw * - 1"), seed=1)
    pull(table, 4, 1)
    assert table.phase == "fall"
    assert (table.game.outcome.loser, table.game.outcome.winner) == (2, 1)
    readings = []
    while table.moving:
        assert table.advance(TICK) == []
        readings.append(table.sight().reading)
    assert table.phase == "over"
    assert 0.5 < len(readings) * TICK <= 4.05
    assert max(reading.knock for reading in readings) > 0.5
    assert max(reading.scrape for reading in readings) > 0.1
    assert max(pose[1] for pose in table.poses) < 10
    assert all(abs(number) < 150 for pose in table.poses for number in pose)
    table.command(Hold())
    with pytest.raises(RefusedError) as refused:
        table.command(Tap(0))
    assert refused.value.code == "game_over"


def test_a_fall_counts_while_the_hand_holds_still():
    def dragged(ticks):
        table = Table(game_of([*FULL[:9], "#.#", *FULL[10:]]), seed=1)
        table.command(Grip(28))
        table.command(Drag(0.0, 9.0))
        falls_at = next(
            (n for n in range(ticks) if table.advance(TICK) and table.game.outcome), None
        )
        return table, falls_at

    table, falls_at = dragged(dragged(300)[1] - 3)
    assert falls_at is None
    assert run(table, Hold()) == [Fell(0, str(table.game))]


def test_a_late_fall_is_charged_to_the_player_who_stacked():
    """The top of this tower overhangs its waist so far that one more block tips it."""
    table = Table(game_of(["###", ".#.", "###"], "2 0 cw * R1 -"), seed=1)
    snapshot = table.snapshot()
    poses = [(x, y, z + 1.0 * (n > 3), *q) for n, (x, y, z, *q) in enumerate(snapshot.poses)]
    leaning = replace(snapshot, poses=tuple(poses))
    safe, fatal = Table.restore(leaning), Table.restore(leaning)
    assert [event.move for event in run(safe, Stack("a"))] == ["^a"]
    assert run(fatal, Stack("c")) == [Fell(0, str(fatal.game))]
    assert (fatal.game.outcome.loser, fatal.stacked) == (0, 0)


def test_a_tower_that_keeps_rocking_holds_up_the_game_for_thirteen_seconds(monkeypatch):
    table = Table(game_of(["###"] * 3, "2 0 cw * R1 -"), seed=1)
    step = Simulation.step

    def restless(simulation):
        glance = step(simulation)
        simulation.stillness.disturb()
        return glance

    monkeypatch.setattr(Simulation, "step", restless)
    table.command(Stack("b"))
    assert table.advance(12.9) == []
    assert [event.move for event in table.advance(1)] == ["^b"]
    # Or it could fall on the next player before they had touched it.
    assert not table.moving


def test_the_hand_is_too_weak_to_carry_off_the_top_of_the_tower():
    table = Table(game_of(["###", ".#.", "###"]), seed=1)
    pull(table, 3, 1, speed=2)
    assert table.sight().stopped == "tower_follows"
    assert table.game.held is None
    tap_out(table, 3, 1)
    assert table.game.outcome


@pytest.mark.parametrize("seed", [1, 2])
def test_a_tower_that_is_called_fallen_does_come_down(seed):
    assert stability.really_falls(seed)
