import pytest

from stacko.bots.hands import make_hand
from stacko.bots.hands.headless import TICK
from stacko.protocol.commands import Tap
from stacko.protocol.trials import Gesture
from stacko.rules import Move
from stacko.trials import Judge
from stacko.trials.guide import next_gesture

PLAIN = "G1 G2 G3\nB1 B2 B3\nR4 R1~ R4\nR2~ R2! R3~"


class Try:
    def __init__(self, trial):
        self.trial, self.table = trial, trial.table(0)
        self.judge = Judge(trial, self.table.sight())

    def tick(self):
        events = self.table.advance(TICK)
        self.judge.watch(self.table.sight(), events, TICK)

    def wait(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.tick()
        return self.judge.attempt

    def tap(self, *blocks):
        for block in blocks:
            self.table.command(Tap(block))
            self.wait(1)
        return self.judge.attempt

    def play(self, moves, hand="blind"):
        for move in moves.split():
            before, mover = self.table.game, make_hand(hand, 0)
            mover.begin([(Move.parse(move), 1.0)])
            while self.table.game == before and not self.judge.attempt.verdict:
                if command := mover.act(self.table.sight(), TICK):
                    self.table.command(command)
                self.tick()
        return self.judge.attempt

    @property
    def shown(self):
        return next_gesture(self.trial, self.judge.attempt, self.table.sight())


def test_gold_is_won_once_it_is_stacked_and_each_limit_kept_is_a_star(write):
    attempt = Try(write())
    assert attempt.play("2b").verdict is None
    assert (attempt.play("^b").verdict, attempt.judge.attempt.stars) == ("won", 3)
    assert Try(write()).play("1b ^a 2b ^b").kept == (False, True)
    assert Try(write()).play("2b ^b", hand="hasty").kept == (True, False)


def test_the_clock_runs_from_the_first_touch_until_no_limit_is_left(write):
    attempt = Try(write(stars=["seconds 2", "seconds 4"]))
    assert attempt.wait(10).seconds == 0
    attempt.tap(1)
    assert attempt.wait(2).kept == (False, True)
    late = attempt.wait(10)
    assert (late.kept, late.timing, late.verdict) == ((False, False), False, None)
    assert late.seconds == pytest.approx(4, abs=0.1)


def test_only_a_first_tap_finds_a_block_and_the_last_tap_ends_the_search(write):
    trial = write(tower=PLAIN, goal="find 2", limits=["taps 3"])
    assert Try(trial).tap(0, 0).reached == 1
    assert Try(trial).tap(1, 0, 2).verdict == "won"
    assert Try(trial).tap(1, 0, 0).verdict == "taps"


def test_a_sleeper_wakes_when_a_tight_block_drags_it(write):
    trial = write(tower=PLAIN.replace("G2", "G2z"), goal="stack 1")
    assert Try(trial).play("2b ^b").verdict == "won"
    assert Try(trial).play("1b").verdict == "woke"


def test_a_lean_counts_only_with_no_block_in_hand(write):
    tower = "G1 G2 G3\nR1 R2 R3\nB1 B2 B3 x+7\n- B2 -"
    attempt = Try(write(tower=tower, goal="straighten 35"))
    assert attempt.judge.attempt.reached == 56
    assert attempt.play("3c").reached == 56
    assert attempt.play("^b").reached == pytest.approx(33, abs=3)


@pytest.mark.parametrize(("last", "verdict"), [("2c", "won"), ("1a", None)])
def test_a_roof_is_painted_by_three_of_a_colour(write, last, verdict):
    trial = write(tower="R3 - -\nG1 G2 G3\nR2 B2 R4\nB2 B2 B3", goal="paint")
    assert Try(trial).play(f"2a ^b {last} ^c").verdict == verdict


def test_a_bot_that_falls_loses_and_one_that_takes_the_gold_wins(write):
    trapped = write(tower="G1 G2 G3\n- R2 -\nB3 B3 R1", goal="trap", bots=1)
    assert Try(trapped).play("1c ^b 2b").verdict == "won"
    assert Try(trapped).play("2b").verdict == "fell"
    assert Try(write(bots=1)).play("1b ^b 2b").verdict == "lost_gold"


def test_the_guide_goes_on_from_wherever_the_player_has_strayed(write):
    attempt = Try(write(tower=PLAIN, goal="stack 3", guide=["tap 1b", "pull 1a", "pull 2a"]))
    assert attempt.shown == Gesture("tap", 1)
    attempt.tap(1)
    assert attempt.shown == Gesture("pull", 0)
    attempt.play("2b")
    assert attempt.shown == Gesture("stack")
    attempt.play("^b 1a ^a")
    assert attempt.shown == Gesture("pull", 2)
