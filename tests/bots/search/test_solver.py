"""The solver against a published theorem, and against brute force through the rules themselves."""

import pickle
from functools import cache
from math import inf
from random import Random

import pytest

from stacko import Game, IllegalMoveError, SetupError
from stacko.bots import analyse, make, turning_point
from stacko.bots.search.budget import Budget
from stacko.bots.search.solver import Solver
from stacko.bots.search.state import SearchSpace
from stacko.rules import HOUSE_RULES, STANDARD_SET
from tests.rules.positions import after, position, walk

# Small searches stop when they are proved, so this is never spent.
AMPLE = 60


@cache
def survives(game, seat):
    """Can the seat avoid the fall, whatever the others do?"""
    if game.outcome:
        return game.outcome.loser != seat
    choose = any if game.to_move == seat else all
    return choose(survives(game.play(move), seat) for move in game.legal_moves)


def small_game(seed, players, judged=True):
    """Rich in action blocks and Wilds, under any house rules."""
    chance = Random(seed)
    pool = [b for b in STANDARD_SET if b.colour in ("R", "G", None)] + ["W", "RS", "GR", "RD", "B1"]
    start = Game.new(
        players,
        seed,
        blocks=chance.choices(pool, k=chance.randint(9, 12)),
        house_rules=[rule for rule in HOUSE_RULES if chance.random() < 0.3],
    )
    return walk(start, seed, rashness=0 if judged else 0.4, judged=judged)


@pytest.mark.parametrize("levels", range(2, 19))
def test_zwicks_theorem(levels):
    game = Game.parse("/".join(["R1,R1,R1"] * levels) + " 2 0 cw * - -")
    first_player_wins = levels == 2 or (levels >= 4 and levels % 3 in (1, 2))
    assert analyse(game, AMPLE).result == ("win" if first_player_wins else "loss")


@pytest.mark.parametrize("judged", [True, False], ids=["steady", "left standing by physics"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_plan_is_judged_as_brute_force_judges_it(players, judged):
    verdicts = set()
    for seed in range(10):
        for game in small_game(seed, players, judged)[2:-1]:
            space, seat = SearchSpace(game), seed % players
            plans = space.plans()
            assert {plan[0] for plan in plans} == set(filter(game.is_safe, game.legal_moves))
            for plan, state in plans.items():
                expected = survives(after(game, " ".join(map(str, plan))), seat)
                assert Solver(space, seat, Budget()).solve([state]) == [expected], (game, plan)
                verdicts.add(expected)
    assert verdicts == {True, False}


def test_analysis_gives_the_true_result_and_a_move_that_keeps_a_win():
    for seed in range(25):
        for game in small_game(seed, 2)[2:-1:3]:
            analysis, wins = analyse(game, AMPLE), survives(game, game.to_move)
            assert analysis.result == ("win" if wins else "loss")
            assert survives(game.play(analysis.best), game.to_move) == wins


def test_expert_plays_endgames_exactly():
    starts = [small_game(seed, 2)[2] for seed in range(40)]
    won = [game for game in starts if not game.outcome and survives(game, game.to_move)]
    assert len(won) > 10
    for game in won:
        seat, expert = game.to_move, make("expert", 1, AMPLE)
        while not game.outcome:
            game = game.play((expert if game.to_move == seat else make("greedy", 1)).choose(game))
            assert survives(game, seat)


def test_the_order_of_the_reachable_levels_is_not_part_of_a_position():
    def keys(levels):
        space = SearchSpace(position(levels))
        return {space.key(state) for state in space.plans().values()}

    assert keys("R1,G2,B3/-,W,YD/RS,-,G4") == keys("G4,-,RS/B3,G2,R1/YD,W,-")
    assert keys("R1,G2,B3/-,W,YD/RS,-,G4") != keys("G2,R1,B3/-,W,YD/RS,-,G4")


def test_no_result_is_claimed_without_a_proof():
    for game, seconds in [(Game.new(2, seed=1), 1e-6), (small_game(1, 3)[0], 0.05)]:
        analysis = pickle.loads(pickle.dumps(analyse(game, seconds)))
        assert analysis.result is None
        assert game.is_safe(analysis.best)


def test_a_trapped_player_is_still_given_a_move():
    analysis = analyse(position("-,R1,-/G2,G2,G2", "2 0 cw R - -"))
    assert (str(analysis.best), analysis.result) == ("1b", "loss")


def test_a_finished_game_has_no_analysis():
    with pytest.raises(IllegalMoveError, match="fallen"):
        analyse(Game.new().topple())


@pytest.mark.parametrize("seconds", [0, -1, inf, float("nan"), "1"])
def test_thinking_time_is_a_positive_number(seconds):
    with pytest.raises(SetupError, match="above 0"):
        analyse(Game.new(), seconds)


@pytest.mark.parametrize("players", [2, 3])
def test_the_turning_point_is_where_brute_force_puts_it(players):
    points = set()
    for seed in range(25):
        games = small_game(seed, players)[2:]
        if len(games) > 1:
            loser = games[-1].outcome.loser
            hopes = [number for number, game in enumerate(games) if survives(game, loser)]
            points.add(expected := max(hopes, default=-1) + 1)
            assert turning_point(games, loser, AMPLE) == expected
    assert len(points) > 3


def test_a_clumsy_fall_in_a_won_game_has_no_turning_point():
    start = Game.parse("R1,R1,R1/R1,R1,R1 2 0 cw * - -")
    assert turning_point([start, start.topple()], 0, AMPLE) is None
    assert turning_point([], 0) is None


def test_a_trap_counts_when_the_fatal_block_gets_clear_before_the_fall():
    trapped = position("G2,R1,-/G2,B3,G2", "2 0 cw R - 1")
    holding = trapped.play("1b", judged=False)
    assert turning_point([trapped, holding, holding.topple()], 0, AMPLE) == 0
