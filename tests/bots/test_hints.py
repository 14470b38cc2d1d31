from functools import cache

import pytest

from stacko import Game, Move
from stacko.bots import hint
from stacko.rules import STANDARD_SET
from tests.rules.positions import position


@cache
def most_moves(game):
    return max(((m.kind == "take") + most_moves(game.play(m)) for m in game.safe_moves), default=0)


@pytest.mark.parametrize("felt", [None, {}], ids=["steady", "physics"])
def test_a_rival_is_trapped_and_a_partner_is_not(felt):
    game = Game.parse("R1,B4,-/G1,G2,Y1/R1,R1,R1/W,-,- 2 0 cw ? - -")
    assert not game.play(hint(game, felt, 0.01)).safe_moves
    assert game.play(hint(game, felt, 0.01, cooperative=True)).safe_moves


@pytest.mark.parametrize("seed", range(8))
def test_together_the_tower_lasts_as_long_as_brute_force_can_make_it(seed):
    game = Game.new(1 + seed % 3, seed, blocks=STANDARD_SET[seed % 5 :: 5])
    most, takes = most_moves(game), 0
    while game.safe_moves:
        move = hint(game, cooperative=True)
        game, takes = game.play(move), takes + (move.kind == "take")
    assert takes == most


@pytest.mark.parametrize(("tight", "loose"), [("1a", "1c"), ("1c", "1a")])
def test_together_the_block_that_felt_loose_is_taken(tight, loose):
    felt = {Move.parse(tight): "tight", Move.parse(loose): "loose"}
    assert str(hint(position("R1,R1,R1"), felt, cooperative=True)) == loose


def test_together_a_player_with_no_safe_match_is_still_given_a_move():
    assert str(hint(position("-,R1,-/G2,G2,G2", "2 0 cw R - -"), cooperative=True)) == "1b"
