import asyncio
import math

import pytest

from stacko import Game
from stacko.protocol.observation import Reading
from stacko.protocol.poses import pack_pose, pack_poses, unpack_poses
from stacko.record import RecordError, read_record, write_record
from stacko.record.motion import MotionRecorder, read_motion
from stacko.record.record import Opening, Player, Step, seal
from stacko.table.layout import ideal_poses
from testkit.server.guest import Guest
from testkit.server.serving import Served

UPRIGHT = (0.0, 0.0, 0.0, 1.0)


def tower(levels):
    return Game.parse("R1,R1,R1/" + "-,R1,-/" * (levels - 2) + "R1,R1,R1 2 0 cw * - -")


def test_a_pose_within_the_short_range_is_one_entry():
    packed = pack_pose(7, (-163.835, 163.835, 1.0, 0.0, 1.0000001, 0.0, 0.0))
    assert packed.hex() == "07" + "0180ff7fc800" + "0000ff7f0000"


def test_a_far_pose_is_the_nearest_that_fits_and_then_its_true_centre():
    packed = pack_pose(7, (-1.0, 163.84, 0.0, *UPRIGHT))
    assert packed[:13] == pack_pose(7, (-1.0, 163.835, 0.0, *UPRIGHT))
    assert packed[13:].hex() == "fe" + "38ffffff" + "00800000" + "00000000"


def test_far_and_near_poses_come_back_on_every_axis():
    centres = [(-200, 1, 2), (1, 2, 3), (0, 266.25, 0), (5, -9000, 170)]
    poses = [(*centre, *UPRIGHT) for centre in centres]
    assert unpack_poses(b"".join(pack_poses(poses).values())) == dict(enumerate(poses))


@pytest.mark.parametrize(
    ("block", "pose"),
    [
        (0, (0, 1e8, 0, *UPRIGHT)),
        (0, (math.inf, 0, 0, *UPRIGHT)),
        (0, (0, 0, 0, 0, 0, 0, math.nan)),
        (0, (0, 0, 0, 2, 0, 0, 0)),
        (254, (0, 0, 0, *UPRIGHT)),
    ],
)
def test_what_cannot_be_packed_is_an_error(block, pose):
    with pytest.raises(ValueError, match="cannot be packed"):
        pack_pose(block, pose)


def sealed(levels=3, height=1, crash_height=1, edit=bytes):
    def motion(y):
        recorder = MotionRecorder()
        recorder.add(0.03, {0: pack_pose(0, (0, y, 0, *UPRIGHT))}, Reading(), 0)
        return recorder.cut()

    game = tower(levels)
    poses = edit(b"".join(pack_poses(ideal_poses(game)).values()))
    opening = Opening(0, (Player("Ann"), Player("Bo")), True, str(game), poses)
    return seal(
        opening, [Step(0, "fall", str(game.topple()), motion(height))], motion(crash_height)
    )


@pytest.mark.parametrize(
    "shape",
    [
        {"levels": 109, "height": 163.8},
        # The height's low byte is 254, which is no block's number here.
        {"height": 1.27},
        {"levels": 110},
        {"height": 164},
        {"crash_height": 164},
    ],
)
def test_a_record_holds_poses_near_and_far(shape):
    record = sealed(**shape)
    assert read_record(write_record(record)) == record


@pytest.mark.parametrize(
    "edit", [lambda p: p[:-1], lambda p: p[-13:] + p[:-13], lambda p: p + p[-13:]]
)
def test_opening_poses_that_are_cut_short_or_out_of_place_are_refused(edit):
    with pytest.raises(RecordError, match="poses do not fit"):
        read_record(write_record(sealed(110, edit=edit)))


def test_the_tallest_table_is_joined_and_replayed_at_its_true_height(tmp_path):
    async def play(served, code):
        guest = await Guest(served.url, code).join()
        assert guest.poses[179][1] == 263.25
        await guest.move("1a")
        await guest.move("^b")
        await guest.until(lambda: guest.poses[0][1] == 264.75)
        await guest.leave()

    with Served(tmp_path) as served:
        code = served.table(seats=[{}, {}], physics=False, position=str(tower(176)))
        asyncio.run(play(served, code))
        record = read_record(served.get(f"/api/tables/{code}/games/1").content)
    assert unpack_poses(record.opening.poses)[179][1] == 263.25
    assert read_motion(record.moves[-1].motion, 180)[-1][1][0][1] == 264.75
