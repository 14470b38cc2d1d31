from random import Random

import pytest

from stacko import geometry
from stacko.physics.gripper import LEASH, PULLING, TOP_SPEED
from stacko.physics.world import STEP
from testkit.physics import towers


def gripped(block=40):
    simulation = towers.stand_up(towers.FULL, None)
    return simulation, simulation.grip(block, simulation.poses[block], Random(1))


def greatest_haste(speed, bunch):
    """Drag for 1.5 s, with a new aim every `bunch` steps."""
    simulation, hand = gripped()
    hastes = []
    for step in range(90):
        hand.follow(speed * (step - step % bunch) * STEP, 0.0)
        simulation.step()
        hastes.append(hand.haste)
    return max(hastes)


@pytest.mark.parametrize("bunch", [1, 2, 9, 15])
def test_a_careful_drag_is_not_haste_though_it_arrives_in_bunches(bunch):
    assert greatest_haste(5, bunch) == 0


def test_haste_grows_with_speed():
    assert 0 < greatest_haste(9, 2) < greatest_haste(13, 2) < greatest_haste(1000, 2)


def test_the_hand_has_a_top_speed():
    simulation, hand = gripped()
    for _ in range(20):
        before = hand.x
        hand.follow(1e6, 0.0)
        simulation.step()
        assert 0 < hand.x - before <= TOP_SPEED * STEP + 1e-9


def test_a_hand_driven_into_the_table_is_limited_in_force_and_reach():
    simulation, hand = gripped(block=1)
    forces = []
    for _ in range(30):
        hand.put(50.0, -50.0, 50.0, hand.yaw)
        simulation.step()
        forces.append(simulation.world.hand_force())
        block = simulation.world.pose(1)
        assert block[1] > geometry.HEIGHT / 2 - 0.02
        assert geometry.apart(block, geometry.flat(hand.x, 0, hand.z, 0)) < 2 * LEASH
    assert max(abs(along) for along, _ in forces) <= PULLING[0].limit * 1.001
    assert 5 < max(abs(across) for _, across in forces) <= PULLING[2].limit * 1.001
