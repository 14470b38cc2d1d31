import zlib

import pytest

from stacko.protocol.observation import Reading
from stacko.protocol.poses import pack_pose, unpack_poses
from stacko.record.motion import MAX_MOTION, MotionRecorder, Tracker, read_motion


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
    recorder = MotionRecorder()
    for frame in range(3_000):
        poses = {block: pack_pose(block, at(frame / 100)) for block in range(frame % 20 + 1)}
        recorder.add(1 / 30, poses, Reading(), 0)
    motion = recorder.cut()
    frames = read_motion(motion, 20)
    assert len(zlib.decompress(motion)) <= MAX_MOTION
    assert frames[-1][1][19][0] == 29.99
    assert read_motion(recorder.cut(), 20) == []


def test_far_poses_count_towards_the_size_and_more_than_a_frame_holds_are_split():
    recorder = MotionRecorder()
    for frame in range(60):
        poses = {block: pack_pose(block, at(200 + frame)) for block in range(180)}
        recorder.add(0.03, poses, Reading(), 0)
    *_, (seconds, first), (no_time, rest) = read_motion(recorder.cut(), 180)
    assert first | rest == dict.fromkeys(range(180), at(259))
    assert seconds > no_time == 0


def frame(*entries):
    return bytes([33, 0, 0, 0, 255, len(entries)]) + b"".join(entries)


NEAR, FAR = pack_pose(8, at(1)), pack_pose(8, at(200))[13:]


@pytest.mark.parametrize(
    ("motion", "cause"),
    [
        (zlib.compress(frame(NEAR) + frame() + frame(NEAR)), "nothing moves"),
        (zlib.compress(frame(NEAR) * 100 + frame(NEAR, NEAR)[:-1]), "middle of a frame"),
        (zlib.compress(frame(NEAR) + b"\0"), "middle of a frame"),
        (zlib.compress(frame(NEAR, pack_pose(9, at(1)))), "not in the tower"),
        (zlib.compress(frame(NEAR) + frame(FAR, NEAR)), "not in the tower"),
        (zlib.compress(frame(NEAR)) + b"\0", "after its end"),
        (zlib.compress(frame(NEAR))[:-1], "cut short"),
    ],
    ids=range(7),
)
def test_a_motion_that_no_recorder_makes_is_refused(motion, cause):
    with pytest.raises(ValueError, match=cause):
        read_motion(motion, 9)
