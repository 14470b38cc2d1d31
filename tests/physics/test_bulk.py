import pytest

from stacko.physics.bulk import PoseReader
from stacko.physics.world import World
from testkit.physics.towers import FULL, build


def each(world):
    return [pytest.approx(world.pose(block), abs=1e-5) for block in range(len(world))]


def test_the_poses_read_at_once_are_those_of_each_block_as_the_tower_falls():
    world = World(*build(["###", "#..", *FULL[2:]], 1))
    start = world.poses()
    for _ in range(40):
        world.step()
        assert list(world.poses()) == each(world)
    assert world._engine._reader.in_bulk
    assert world.poses()[-1][1] < start[-1][1] - 3


@pytest.mark.parametrize("from_the_start", [True, False])
def test_each_block_is_asked_if_the_engine_stores_them_in_another_way(from_the_start):
    world = World(*build(FULL, 1))
    padding = [b"x" * 4 if from_the_start else b""]

    def serialise():
        data = world._engine._world.rigid_bodies.to_bytes()
        return data[:2000] + padding[0] + data[2000:]

    reader = PoseReader(serialise, world.pose, len(world))
    padding[0] = b"x" * 4
    assert list(reader.read()) == each(world)
    assert not reader.in_bulk
