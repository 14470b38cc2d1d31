from msgspec.structs import replace

from stacko.protocol.observation import Reading
from stacko.protocol.poses import pack_pose, unpack_poses
from stacko.record import positions, read_record
from stacko.record.motion import MotionRecorder
from stacko.record.story import story_of, sways
from testkit import FIXTURES


def test_the_closest_call_is_how_far_the_tower_went_even_if_it_came_back():
    record = read_record((FIXTURES / "record-3.json").read_bytes())
    poses, recorder = unpack_poses(record.opening.poses), MotionRecorder()
    for cm in (0.3, 0.7, 0.0):
        shifted = {0: 9.0, 4: cm}
        moved = {n: pack_pose(n, (poses[n][0] + by, *poses[n][1:])) for n, by in shifted.items()}
        recorder.add(0.1, moved, Reading(), 0)
    swayed = replace(
        record, moves=(replace(record.moves[0], motion=recorder.cut()), *record.moves[1:])
    )
    assert round(sways(swayed)[0], 2) == 0.7
    told = [
        {each.kind: each.amount for each in story_of(r, positions(record))}
        for r in (record, swayed)
    ]
    assert "closest" not in told[0] and told[1]["closest"] == 7
