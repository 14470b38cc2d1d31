import tracemalloc

import pytest

from stacko import Game
from stacko.bots.hands import BlindHand
from stacko.physics.world import SLIDING_FRICTION, STEP
from stacko.protocol.commands import Tap
from stacko.protocol.observation import Reading
from stacko.protocol.poses import pack_pose
from stacko.record import movement, read_record
from stacko.record.motion import MotionRecorder, Tracker
from stacko.record.record import Player
from stacko.review import review, tightness
from stacko.rules import Move
from stacko.table import Table
from stacko.table.layout import ideal_poses
from stacko.table.modes.physical import touch
from testkit.records.costly import filled_with, frame, longest_game
from tests.review.records import record_of

NO_SEARCH = 1e-9
START = Game.parse("R1,R2,R3/G1,G2,G3/B1,B2,B3/Y1,Y2,Y3 2 0 cw R - -")
POSES = ideal_poses(START)


def shifted(block, cm):
    return {block: pack_pose(block, (POSES[block][0] + cm, *POSES[block][1:]))}


def swaying(in_hand, *cms):
    recorder = MotionRecorder()
    for cm in cms:
        recorder.add(STEP, shifted(in_hand, 9.0) | shifted(7, cm), Reading(), in_hand)
    return recorder.cut()


def sliding(shares, load=9):
    """Each block slides in turn, as loudly as it would under that share of the load."""
    recorder = MotionRecorder()
    for block, share in shares.items():
        power = 0.1 / STEP * SLIDING_FRICTION * (1 + 2 * load * share)
        for cm in (0.1, 0.2, 0.3):
            recorder.add(STEP, shifted(block, cm), Reading(scrape=power / (power + 10)), block)
    return recorder.cut()


def tight_pulls(moves, motions, start=START, **more):
    found = review(record_of(start, moves, physics=True, motions=motions, **more), NO_SEARCH)
    marked = (f for f in found.findings if f.kind == "tight_pull")
    return [(f.step, f.proved, f.better, f.better_block) for f in marked]


def test_sway_is_the_furthest_that_the_tower_went_in_a_take_and_its_stacking():
    motions = {1: swaying(0, 0.3), 2: swaying(0, 0.7, 0.2), 3: swaying(2, 1.2)}
    record = record_of(START, ["1a", "^a", "fall"], physics=True, motions=motions)
    assert [point.sway for point in review(record, NO_SEARCH).points] == [7.0, 10.0]


def test_steady_hands_have_no_sway():
    record = record_of(START, ["1a"], motions={1: swaying(0, 0.3)})
    assert review(record, NO_SEARCH).points[0].sway == 0


@pytest.mark.parametrize(
    ("move", "shares", "expected"),
    [
        ("1a", {2: 0.1, 0: 0.7}, [(1, False, "1c", "R3")]),
        ("fall", {2: 0.1, 0: 0.7}, [(1, False, "1c", "R3")]),
        ("1a", {0: 0.7}, [(1, False, "1b", "R2")]),
        ("1b", {1: 0.7}, [(1, False, None, None)]),
        ("1a", {2: 0.1, 0: 0.4}, []),
        ("1a", {1: 0.3, 2: 0.3, 0: 0.7}, []),
    ],
)
def test_a_tight_take_is_marked_only_if_a_match_is_likely_to_be_loose(move, shares, expected):
    assert tight_pulls([move], {1: sliding(shares)}) == expected


def test_a_gentle_seat_has_no_tight_blocks():
    players = (Player("A", gentle=True), Player("B"))
    assert tight_pulls(["1a"], {1: sliding({2: 0.1, 0: 0.7})}, players=players) == []


@pytest.mark.parametrize(("first", "better"), [("3a", "1c"), ("1a", None)])
def test_a_tap_is_remembered_until_its_level_changes(first, better):
    start = Game.parse("R1,R1,R1/R1,R1,R1/R1,R1,R1/R1,R1,R1 2 0 cw * - -")
    motions = {1: sliding({2: 0.1}), 3: sliding({4: 0.9})}
    assert tight_pulls([first, "^a", "2b"], motions, start)[0][2] == better


def test_the_sound_of_a_real_pull_tells_what_a_tap_would():
    assert (tightness.STEP, tightness.FRICTION) == (STEP, SLIDING_FRICTION)
    assert (tightness.SNUG, tightness.TIGHT) == (touch.SNUG, touch.TIGHT)
    start, feels = Game.new(2, 1, blocks=["R1"] * 15), set()
    for seed in range(12):
        tapped, table = Table(start, seed=seed), Table(start, seed=seed)
        tapped.command(Tap(4, 1))
        feels.add(feel := tapped.advance(1.0)[0].feel)
        hand, tracker, recorder = BlindHand(seed), Tracker(table.poses), MotionRecorder()
        hand.begin([(take := Move.parse("2b"), 1.0)])
        for _ in range(20):
            if command := hand.act(table.sight(), STEP):
                table.command(command)
            table.advance(STEP)
            sight = table.sight()
            recorder.add(STEP, tracker.moved(sight.poses, 20), sight.reading, sight.in_hand)
        record = record_of(start, [take], physics=True, motions={1: recorder.cut()})
        (moved,) = movement.movements(record, [1], 10**6)
        ((_, _, shares),) = tightness.heard_takes(record, [start], {1: moved})
        low, high = {"loose": (0, 0.25), "snug": (0.25, 0.53), "tight": (0.53, 9)}[feel]
        assert low - 0.05 <= shares[take] <= high + 0.05
    assert len(feels) == 3


def test_only_a_part_of_an_endless_motion_is_read(monkeypatch):
    record, read = read_record(longest_game(filled_with(frame(1)), moves=30)), []
    monkeypatch.setattr(movement, "frames_in", lambda raw: read.append(len(raw)) or ())
    tracemalloc.start()
    found = review(record, NO_SEARCH)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(found.points) == 10 and min(read) > 5000
    assert sum(read) <= 500_000 and peak < 5_000_000
