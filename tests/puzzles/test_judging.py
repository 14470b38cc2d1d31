import pickle

import pytest

from stacko import Game, StackoError
from stacko.puzzles import Verdict, judge, path
from stacko.rules import IllegalMoveError, Move, SetupError

LONG = next(puzzle for puzzle in path() if puzzle.takes >= 3)


def test_playing_each_solution_on_the_path_gives_back_the_rest_of_it():
    for puzzle in path():
        game, left, played, kind = Game.parse(puzzle.position), puzzle.takes, [], "on"
        while kind == "on":
            move = Move.parse(puzzle.solution[len(played)])
            assert move.kind != "stack"
            verdict = judge(game, move, left, 30)
            kind, left = verdict.kind, left - (move.kind == "take")
            for each in (move, *verdict.line):
                played.append(str(each))
                game = game.play(each)
        assert (kind, left, tuple(played)) == ("solved", 0, puzzle.solution)


def test_a_win_that_needs_more_takes_than_are_left_is_slow():
    game, move = Game.parse(LONG.position), Move.parse(LONG.solution[0])
    in_time = judge(game, move, LONG.takes, 30)
    assert judge(game, move, LONG.takes - 1, 30) == Verdict("slow", in_time.line)


def test_a_take_that_fells_the_tower_needs_no_refutation():
    game = Game.parse("-,R1,R2/G1,G2,G3/B1,B1,B1 2 0 cw R - 1")
    assert judge(game, Move.parse("1b"), 1, 30) == Verdict("wrong", ())


def test_an_illegal_move_is_refused_by_the_rules():
    with pytest.raises(IllegalMoveError):
        judge(Game.parse(LONG.position), Move.parse("=G"), 3, 30)


@pytest.mark.parametrize(
    ("players", "seconds", "code"), [(3, 1, "bad_players"), (2, float("nan"), "bad_seconds")]
)
def test_what_cannot_be_judged_is_refused(players, seconds, code):
    with pytest.raises(SetupError) as raised:
        judge(Game.new(players, seed=1), Move.parse("1b"), 3, seconds)
    assert raised.value.code == code


def test_an_open_game_is_too_hard_and_a_worker_can_say_so():
    with pytest.raises(StackoError) as raised:
        judge(Game.new(2, seed=1), Move.parse("1b"), 3, 0.02)
    assert pickle.loads(pickle.dumps(raised.value)).code == "too_hard"
