from functools import cache
from random import Random

import pytest

from stacko import Game
from stacko.review import Finding, proved_turning_point, review
from stacko.rules import HOUSE_RULES, SetupError
from tests.review.records import record_of

AMPLE = 600
BLOCKS = ["R1", "R2", "G1", "G2", "B1", "B2", "RS", "GD", "BR", "W"]
WON = "R1,R1,R1/R1,R1,R1 2 0 cw * - -"


@cache
def survives(game, seat):
    if game.outcome:
        return game.outcome.loser != seat
    results = (survives(game.play(move), seat) for move in game.legal_moves)
    return any(results) if game.to_move == seat else all(results)


def small_game(seed, players):
    chance = Random(seed)
    rules = chance.sample(HOUSE_RULES, seed % 3)
    games = [Game.new(players, seed, blocks=chance.choices(BLOCKS, k=9), house_rules=rules)]
    moves = []
    while not (game := games[-1]).outcome:
        safe = [move for move in game.legal_moves if game.is_safe(move)]
        moves.append(chance.choice(safe if safe and chance.random() < 0.95 else game.legal_moves))
        games.append(game.play(moves[-1]))
    return games, moves


@pytest.mark.parametrize("players", [2, 3])
def test_proofs_agree_with_brute_force(players):
    faults = set()
    for seed in range(40):
        games, moves = small_game(seed, players)
        found = review(record_of(games[0], [*moves, "fall"]), AMPLE)
        loser, steps = games[-1].outcome.loser, [point.step for point in found.points]
        mistakes = {
            max(step for step in steps if step <= number): game
            for number, game in enumerate(games[:-1], 1)
            if survives(game, game.to_move) and not survives(games[number], game.to_move)
        }
        own = [step for step, game in mistakes.items() if game.to_move == loser]
        proved = {"turning_point": [], "missed_win": []}
        for finding in found.findings:
            if finding.proved:
                proved[finding.kind].append(finding.step)
                game = mistakes[finding.step]
                assert finding.seat == game.to_move
                assert survives(game.play(finding.better), finding.seat)
                faults.add(game.legal_moves[0].kind)
        assert proved["turning_point"] == own[-1:]
        assert proved["missed_win"] == (list(mistakes) if players == 2 else [])
        assert players > 2 or found.proved_from == 1
    assert {"take", "name"} <= faults


def test_each_take_has_a_point_with_its_position_and_safe_matches():
    found = review(record_of(WON, ["1a", "^a", "1b", "fall"]), AMPLE)
    assert [(p.step, p.seat, p.safe, p.sway) for p in found.points] == [(1, 0, 3, 0), (3, 1, 1, 0)]
    assert found.points[0].position == WON and not found.physics
    assert found.findings[0] == Finding("missed_win", 1, 0, True, "1b", "R1")


def test_a_clumsy_pull_is_a_point_and_the_estimated_turning_point():
    found = review(record_of(WON, ["fall"], physics=True), AMPLE)
    assert [point.step for point in found.points] == [1]
    assert found.findings == (Finding("turning_point", 1, 0, False, None, None),)


def test_an_unsafe_take_that_stood_is_no_missed_win():
    start = "-,R1,R1/R1,R1,R1 2 0 cw * - -"
    assert review(record_of(start, ["1b", "^a"], physics=True), AMPLE).findings == ()
    fell = review(record_of(start, ["1b", "fall"], physics=True), AMPLE)
    assert [(f.kind, f.proved, f.better) for f in fell.findings] == [
        ("turning_point", False, "1c"),
        ("missed_win", False, "1c"),
    ]


@pytest.mark.parametrize("physics", [False, True])
def test_only_a_game_with_steady_hands_has_proofs(physics):
    record = record_of(WON, ["1a", "^a", "1c", "^b", "1b", "fall"], physics=physics)
    found = review(record, AMPLE)
    assert [finding.proved for finding in found.findings] == [not physics] * 2
    assert found.proved_from == proved_turning_point(record, AMPLE) == (None if physics else 1)


def test_nobody_is_blamed_for_a_game_played_together():
    record = record_of(WON, ["1a", "^a", "1c", "^b", "1b", "fall"], cooperative=True)
    found = review(record, AMPLE)
    assert (len(found.points), found.findings, found.proved_from) == (3, (), None)
    assert proved_turning_point(record, AMPLE) is None


def test_without_time_to_search_the_turning_point_is_an_estimate():
    game = start = Game.new(2, 3)
    moves = []
    while safe := [move for move in game.legal_moves if game.is_safe(move)]:
        moves.append(safe[0])
        game = game.play(safe[0])
    found = review(record_of(start, [*moves, game.legal_moves[0]]), 1e-9)
    (finding,) = found.findings
    own = [point.step for point in found.points if point.seat == game.to_move]
    assert finding == Finding("turning_point", own[-2], game.to_move, False, None, None)
    assert found.proved_from > finding.step


@pytest.mark.parametrize(
    ("start", "moves", "estimate"),
    [
        (WON, [], None),
        (WON + " fallen", [], None),
        ("R1,R1,R1/R1,R1,R1 1 0 cw * - -", ["1b", "^a", "1a"], 1),
        ("R1,R1,R1/R1,R1,R1 10 0 cw * - -", ["1b", "^a"], None),
    ],
)
def test_games_with_nothing_to_prove(start, moves, estimate):
    found = review(record_of(start, moves), AMPLE)
    assert found.proved_from is None
    assert [(f.step, f.proved) for f in found.findings] == [(estimate, False)] * bool(estimate)


def test_a_record_can_start_with_a_block_in_hand():
    start = Game.parse(WON).play("1a")
    found = review(record_of(start, ["^a", "1b", "fall"], physics=True), AMPLE)
    assert [point.step for point in found.points] == [2]


def test_the_budget_is_checked():
    with pytest.raises(SetupError, match="above 0"):
        review(record_of(WON, []), 0)
