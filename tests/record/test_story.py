import pytest
from msgspec.structs import replace

from stacko.protocol.observation import Reading
from stacko.protocol.poses import pack_pose, unpack_poses
from stacko.record import positions, read_record
from stacko.record.motion import MotionRecorder
from stacko.record.story import story_of
from testkit import FIXTURES

RECORD = read_record((FIXTURES / "record-3.json").read_bytes())
TAKEN, TUGGED, BYSTANDER = 0, 4, 9


def closest_call(*frames):
    """Each frame of the take is a block in hand, and how far from its place the tower then is."""
    poses, recorder = unpack_poses(RECORD.opening.poses), MotionRecorder()
    for in_hand, cm in frames:
        shifted = {TAKEN: 9.0 * (in_hand == TAKEN), BYSTANDER: cm}
        moved = {n: pack_pose(n, (poses[n][0] + by, *poses[n][1:])) for n, by in shifted.items()}
        recorder.add(0.1, moved, Reading(), in_hand)
    moves = (replace(RECORD.moves[0], motion=recorder.cut()), *RECORD.moves[1:])
    story = story_of(replace(RECORD, moves=moves), positions(RECORD))
    return next(((each.block, each.amount) for each in story if each.kind == "closest"), None)


@pytest.mark.parametrize(
    ("frames", "told"),
    [
        pytest.param([(TAKEN, 0.1)], None, id="the give of any pull"),
        pytest.param([(TAKEN, 0.3), (TAKEN, 0.7), (TAKEN, 0)], ("R1", 7), id="it came back"),
        pytest.param([(TUGGED, 0.7), (TUGGED, 0), (TAKEN, 0.3)], ("R4", 7), id="a tug let go"),
        pytest.param([(TUGGED, 0.5), (None, 0.7), (TAKEN, 0.8)], ("R4", 7), id="it stayed out"),
    ],
)
def test_the_closest_call_names_the_block_that_moved_the_tower_and_how_far(frames, told):
    assert closest_call(*frames) == told


def story(version):
    record = read_record((FIXTURES / f"record-{version}.json").read_bytes())
    return {each.kind: (each.seat, each.stand_in) for each in story_of(record, positions(record))}


def test_nobody_sets_a_trap_in_a_game_played_together():
    assert story(1) == {**story(4), "trap": (1, False)}
    assert "trap" not in story(4)


def test_a_stand_in_is_named_for_its_own_takes_alone():
    assert story(2) == {kind: (seat, seat == 1) for kind, (seat, _) in story(1).items()}
    assert {seat for seat, _ in story(2).values()} == {0, 1}
