import math

from stacko.geometry import flat
from stacko.physics.watch import Stillness, has_fallen


def test_a_block_has_fallen_once_it_sinks_by_half_its_height():
    assert not has_fallen([flat(2, 3.75 - 0.7, 0, 1)], {0: 3.0})
    assert has_fallen([flat(0, 3.75 - 0.8, 0, 0)], {0: 3.0})


def test_a_block_that_dips_one_end_has_fallen():
    def tilted(degrees):
        half = math.radians(degrees) / 2
        return [(0, 3.75, 0, 0, 0, math.sin(half), math.cos(half))]

    assert not has_fallen(tilted(8), {0: 3.0})
    assert has_fallen(tilted(15), {0: 3.0})


def test_the_end_of_a_swing_is_not_rest():
    stillness = Stillness()
    for x in [0.0, 0.1, 0.1, 0.0, -0.1, -0.1] * 3:
        stillness.look([flat(x, 1, 0, 0)])
        assert not stillness.at_rest
    for _ in range(3):
        stillness.look([flat(-0.1, 1, 0, 0)])
    assert stillness.at_rest
