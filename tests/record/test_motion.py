import zlib

import pytest

from stacko.record.motion import MAX_MOTION, Film, Tracker, pack_pose, read_motion, unpack_poses
from stacko.table import Reading


def at(x):
    return (x, 0.75, 0.0, 0.0, 0.0, 0.0, 1.0)


def test_a_pose_survives_packing_whichever_sign_its_quaternion_has():
    pose = (1.234, 40.5, -7.0, -0.5, 0.5, -0.5, -0.5)
    unpacked = unpack_poses(pack_pose(44, pose))[44]
    assert unpacked == pytest.approx((1.234, 40.5, -7.0, 0.5, -0.5, 0.5, 0.5), abs=0.0025)


def test_only_moved_blocks_are_sent_furthest_first_and_none_is_forgotten():
    tracker, poses = Tracker([at(0)] * 4), [at(0.001), at(1), at(3), at(2)]
    assert [list(tracker.moved(poses, 2)) for _ in range(3)] == [[2, 3], [1], []]


def test_a_long_wiggle_is_kept_small_and_still_ends_where_it_ended():
    film = Film()
    for frame in range(3_000):
        poses = {block: pack_pose(block, at(frame / 100)) for block in range(frame % 20 + 1)}
        film.add(1 / 30, poses, Reading(), 0)
    motion = film.cut()
    frames = read_motion(motion, 20)
    assert len(zlib.decompress(motion)) <= MAX_MOTION
    assert frames[-1][1][19][0] == 29.99
    assert read_motion(film.cut(), 20) == []
