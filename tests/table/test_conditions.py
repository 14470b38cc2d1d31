"""Ice, iron and a tilting table, and the steps that a loose block saves."""

import pytest

from stacko import geometry
from stacko.bots.hands import make_hand, play_move
from stacko.host.formats import TWISTS
from stacko.physics import simulation
from stacko.physics.world import Material
from stacko.protocol.commands import Drag, Grip, Stack
from stacko.rules import Move
from stacko.table import Table
from stacko.table.conditions import Conditions
from testkit.physics import towers
from testkit.physics.towers import game_of, pull, run

NARROW_TOP = game_of(["###", "###", "##.", "###"], "2 0 cw * R1 -")
IRON = Conditions(Material(weights={len(NARROW_TOP.blocks) - 1: 4.0}))


@pytest.mark.parametrize(
    ("conditions", "slot", "falls"),
    [(IRON, "c", True), (IRON, "a", False), (Conditions(), "c", False)],
)
def test_iron_tips_a_narrow_top_that_plastic_does_not(conditions, slot, falls):
    table = Table(NARROW_TOP, seed=1, conditions=conditions)
    run(table, Stack(slot))
    assert bool(table.game.outcome) == falls


def test_the_careful_hand_sees_where_iron_must_not_go():
    table = Table(NARROW_TOP, seed=1, conditions=IRON)
    play_move(table, make_hand("careful", 1), [(Move.parse("^c"), 1.0), (Move.parse("^a"), 0.5)])
    assert (table.stacked, table.game.outcome) == (1, None)


def test_a_tilt_moves_the_tower_only_while_a_block_is_handled():
    table = Table(game_of([".#."] * 12 + ["###"] * 3), seed=1)
    table.tilt(0.03)
    top = table.poses[-1]
    table.advance(2)
    assert table.poses[-1] == top
    table.command(Grip(12))
    table.command(Drag(table.poses[12][0], 0.1))
    table.advance(1)
    assert table.poses[-1][0] - top[0] > 0.01


def test_ice_takes_less_force_to_pull(monkeypatch):
    def most_force(material):
        table, forces = Table(game_of(["###"] * 8), seed=1, conditions=Conditions(material)), []
        hand_force = simulation.World.hand_force
        with monkeypatch.context() as patch:
            patch.setattr(
                simulation.World, "hand_force", lambda w: forces.append(hand_force(w)) or forces[-1]
            )
            pull(table, 1, 1)
        return max(abs(along) for along, _ in forces)

    assert most_force(TWISTS["ice"].material(())) < 0.85 * most_force(Material())


@pytest.mark.parametrize("feel", ["loose", "tight"])
def test_only_a_loose_block_is_shifted_and_the_tower_ends_as_if_it_had_not_been(feel, monkeypatch):
    def felt(seed):
        return towers.feel(*towers.trial(seed))

    seed, shifts = next(seed for seed in range(100) if felt(seed) == feel), []
    shift = simulation.Simulation.shift
    monkeypatch.setattr(simulation.Simulation, "shift", lambda *a: shifts.append(shift(*a)))
    shifted, simulated = towers.trial(seed), towers.trial(seed)
    pull(*shifted, speed=2, reaction=0)
    monkeypatch.setattr(simulation, "MOST_SHIFTS", 0)
    pull(*simulated, speed=2, reaction=0)
    assert (len(shifts) > 10) == (feel == "loose")
    assert shifted.table.game == simulated.table.game
    assert max(map(geometry.stray, shifted.table.poses, simulated.table.poses)) < 0.1
