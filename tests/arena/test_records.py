from contextlib import closing
from math import dist
from pathlib import Path

import pytest

from stacko import SetupError
from stacko.arena import Match, play
from stacko.arena.referee import Referee
from stacko.protocol.poses import unpack_poses
from stacko.record import positions, read_record
from stacko.record.motion import read_motion

NINE = ("R1",) * 9


@pytest.mark.parametrize("hand", [None, "careful"])
def test_a_record_has_the_same_game_with_its_motion(hand):
    match = Match(("random", "random"), seed=1, hand=hand, blocks=NINE)
    result, data = Referee(match).play(1, recorded=True)
    assert result == Referee(match).play(1).result
    record = read_record(data)
    first, *_, last = positions(record)
    assert (first, last.outcome.loser) == (match.start(1), result.loser)
    assert [player.name for player in record.opening.players] == ["random 1", "random 2"]
    assert sum(step.move[0] == "^" for step in record.moves) == result.stacked > 0
    start = unpack_poses(record.opening.poses)
    for motion in (record.moves[0].motion, record.crash):
        frames = read_motion(motion, 9)
        assert len(frames) > 10
        assert max(dist(start[n][:3], at[:3]) for _, to in frames for n, at in to.items()) > 5


def test_a_forfeited_game_is_left_standing():
    with closing(Referee(Match(("random", "tests.arena.guests:Raises")))) as referee:
        result, data = referee.play(0, recorded=True)
    assert str(positions(read_record(data))[-1]) == result.forfeit.position


def test_no_file_is_ever_replaced(tmp_path):
    match, folder = Match(("random", "greedy"), games=2, blocks=NINE), tmp_path / "new/games"
    coming, mine = play(match, cores=1, records=folder), folder / "game-0001.json"
    assert read_record(Path(next(coming).record).read_bytes())
    mine.write_text("mine")
    with pytest.raises(SetupError, match=r"cannot write to .*game-0001"):
        next(coming)
    with pytest.raises(SetupError, match=r"game-0000\.json is already there"):
        next(play(match, records=folder))
    with pytest.raises(SetupError, match="cannot write to"):
        next(play(match, records=mine))
    assert mine.read_text() == "mine"
