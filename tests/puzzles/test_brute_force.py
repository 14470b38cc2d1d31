"""Puzzles and verdicts, checked by a search that knows only `Game`."""

from datetime import date
from functools import cache
from itertools import count

import pytest

from stacko import Game
from stacko.puzzles import generate, judge, of_day, path, small

SAMPLE = [*small(), *path()[3::12], *(of_day(date(2026, 1, day)) for day in (5, 6, 7))]


def safe(game):
    return [move for move in game.legal_moves if game.is_safe(move)]


def is_own_take(game, move, seat):
    return game.to_move == seat and move.kind == "take"


@cache
def traps(game, seat, takes):
    if takes < 0:
        return False
    wins = (traps(game.play(m), seat, takes - is_own_take(game, m, seat)) for m in safe(game))
    return any(wins) if game.to_move == seat else all(wins)


def result(game):
    return next((seat, takes) for takes in count() for seat in (0, 1) if traps(game, seat, takes))


def check(puzzle):
    game = Game.parse(puzzle.position)
    player = game.to_move
    assert game.players == 2 and len(safe(game)) >= 2
    winning = [str(take) for take in safe(game) if result(game.play(take))[0] == player]
    assert winning == [puzzle.solution[0]]
    held = game.play(puzzle.solution[0])
    for stack in held.legal_moves:
        assert result(held.play(stack)) == (player, puzzle.takes - 1)


@pytest.mark.parametrize("puzzle", SAMPLE)
def test_one_take_wins_a_shipped_puzzle_and_the_others_lose(puzzle):
    check(puzzle)


def test_one_take_wins_a_new_puzzle_and_the_others_lose():
    for puzzle in generate(3, seed=3):
        check(puzzle)


def check_every_try(game, left):
    player = game.to_move
    for move in safe(game):
        verdict, after = judge(game, move, left, 30), game.play(move)
        winner, takes = result(after)
        spare = left - is_own_take(game, move, player)
        used = 0
        for following in verdict.line:
            used += is_own_take(after, following, winner)
            after = after.play(following)
        # Neither side gave anything away in the line.
        assert result(after) == (winner, takes - used)
        if winner != player:
            assert (verdict.kind, after.to_move, safe(after)) == ("wrong", player, [])
        elif takes > spare:
            assert verdict.kind == "slow"
        elif safe(after):
            assert (verdict.kind, after.to_move, after.held, used) == ("on", player, None, 0)
            check_every_try(after, spare)
        else:
            assert (verdict.kind, used) == ("solved", 0)


@pytest.mark.parametrize("puzzle", SAMPLE)
def test_every_try_gets_the_true_verdict_and_best_play(puzzle):
    check_every_try(Game.parse(puzzle.position), puzzle.takes)
