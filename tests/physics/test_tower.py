"""A quick seeded sample of `benchmarks.stability`."""

import pytest

from stacko import geometry
from stacko.physics.gripper import TOP_SPEED
from stacko.physics.simulation import Simulation
from testkit.physics import stability, towers
from testkit.physics.towers import FULL, LATE


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("levels", "limit"),
    [(FULL, 0.1), ([*FULL, "###"], 0.1), (LATE, 0.5)],
    ids=["full", "party", "late"],
)
def test_an_untouched_tower_does_not_drift(levels, limit, seed):
    assert stability.drift(levels, seed) < limit


def test_a_late_tower_stands_for_a_minute():
    assert stability.drift(LATE, 3, seconds=60) < 1


@pytest.mark.parametrize("level", [stability.LOW, stability.HIGH])
@pytest.mark.parametrize("pattern", stability.STANDING + stability.FALLING)
def test_a_level_needs_its_centre_or_both_sides(pattern, level):
    assert stability.stands(pattern, level, seed=1) == (pattern in stability.STANDING)


@pytest.mark.parametrize("above", [2, 7, 13])
def test_the_force_that_starts_a_block_is_coulombs(above):
    assert stability.starting_force(above) == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize("seed", range(3))
def test_wild_input_breaks_nothing_and_gets_past_no_limit(seed):
    standing, falling, fastest = stability.storm(seed, seconds=5)
    assert standing < 0.1
    assert falling < 0.3
    assert 0 < fastest < 1.1 * TOP_SPEED


def test_the_overlap_measure_sees_blocks_inside_each_other():
    poses, _ = towers.build(FULL, None)
    sunk = (poses[-1][0], poses[-1][1] - 0.4, *poses[-1][2:])
    assert towers.deepest_overlap(poses) == 0
    assert towers.deepest_overlap([*poses[:-1], sunk]) == pytest.approx(0.4, abs=0.01)


@pytest.mark.parametrize(("levels", "seed"), [(FULL, 5), (LATE, 7)], ids=["full", "late"])
def test_a_tower_does_not_jump_when_it_is_stood_up_or_restored(levels, seed):
    built, thicknesses = towers.build(levels, seed)
    stood = towers.stand_up(levels, seed).poses
    restored = Simulation(stood, thicknesses)
    restored.warm_up()
    assert max(map(geometry.apart, built, stood)) < 0.02
    assert max(map(geometry.stray, stood, restored.poses)) < 0.02
