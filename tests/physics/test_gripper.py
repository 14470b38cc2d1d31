from random import Random

import pytest

from stacko import geometry
from stacko.physics.gripper import LEASH, PULLING, TAP_STRAY, TOP_SPEED
from stacko.physics.world import STEP
from testkit.physics import towers


def gripped(block=40, gentle=False):
    simulation = towers.stand_up(towers.FULL, None)
    return simulation, simulation.grip(block, simulation.poses[block], Random(1), gentle)


def greatest_haste(speed, bunch):
    """Drag for 1.5 s, with a new aim every `bunch` steps."""
    simulation, hand = gripped()
    hastes = []
    for step in range(45):
        hand.follow(speed * (step - step % bunch) * STEP, 0.0)
        simulation.step()
        hastes.append(hand.haste)
    return max(hastes)


@pytest.mark.parametrize("bunch", [1, 2, 5, 8])
def test_a_careful_drag_is_not_haste_though_it_arrives_in_bunches(bunch):
    assert greatest_haste(5, bunch) == 0


def test_haste_grows_with_speed():
    assert 0 < greatest_haste(8, 1) < greatest_haste(11, 1) < greatest_haste(1000, 1)


def test_the_hand_has_a_top_speed():
    simulation, hand = gripped()
    for _ in range(20):
        before = hand.x
        hand.follow(1e6, 0.0)
        simulation.step()
        assert 0 < hand.x - before <= TOP_SPEED * STEP + 1e-4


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


def travelled(aims, gentle=False):
    """How far the hand goes in each step, along the block and across it."""
    simulation, hand = gripped(gentle=gentle)
    strides = []
    for aim in aims:
        x, z = hand.x, hand.z
        hand.follow(*aim)
        simulation.step()
        strides.append((abs(hand.x - x), abs(hand.z - z)))
    return hand, *zip(*strides, strict=True)


def test_a_jerk_of_the_pointer_is_no_tap():
    _, along, _ = travelled([(0.4, 0.0)] * 12)
    assert sum(along[:2]) < 0.15
    assert sum(along) == pytest.approx(0.4, abs=0.03)


def test_a_block_cannot_be_flung_sideways():
    _, _, across = travelled([(0.0, 20.0)] * 15)
    assert 0.1 < sum(across) < 0.4


def test_a_quick_wiggle_does_not_reach_the_block():
    _, _, across = travelled([(0.0, 0.5 * (-1) ** (step // 2)) for step in range(30)])
    assert 0 < max(across) < 0.2 * STEP


def test_a_gentle_hand_is_never_hasty():
    hand, along, _ = travelled([(20.0, 0.0)] * 20, gentle=True)
    assert hand.haste == 0
    assert max(along) == pytest.approx(6.5 * STEP, abs=0.01)


@pytest.mark.parametrize("gentle", [False, True])
def test_taps_go_crooked_once_the_block_sticks_out_unless_the_hand_is_gentle(gentle):
    assert gripped(gentle=gentle)[1].stray() == 0
    hand, *_ = travelled([(2.0, 0.0)] * 30, gentle)
    furthest = max(abs(hand.stray()) for _ in range(50))
    assert furthest == (0 if gentle else pytest.approx(TAP_STRAY, rel=0.1))
