import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stacko import Game, IllegalMoveError
from stacko.rules import BLOCK_SETS, HOUSE_RULES, SLOTS, RealTower


def refusal(attempt, *arguments):
    try:
        attempt(*arguments)
    except IllegalMoveError as error:
        return error.code


@settings(derandomize=True, max_examples=50, deadline=None)
@given(
    st.integers(1, 10),
    st.sets(st.sampled_from(HOUSE_RULES)),
    st.sampled_from([*BLOCK_SETS.values(), "RD GD RS BR W R1 G2 B3 Y4 YD W G1"]),
    st.randoms(use_true_random=True),
)
def test_it_agrees_with_game_through_whole_games(players, house_rules, blocks, chance):
    start = {"first": chance.randrange(players), "house_rules": house_rules}
    game = Game.new(players, chance.getrandbits(32), blocks=blocks, **start)
    real = RealTower.new(players, **start)
    while not game.outcome:
        assert (real.to_move, real.clockwise, real.demand) == (
            game.to_move,
            game.clockwise,
            game.demand,
        )
        move = chance.choice([m for m in game.legal_moves if game.is_safe(m)] or game.legal_moves)
        if move.kind == "name":
            game, real = game.play(move), real.name(move.colour)
            continue
        real = real.drop_demand() if game.demand_dropped else real
        for number, level in enumerate(game.levels[:-2], 1):
            for slot, block in zip(SLOTS, level, strict=True):
                assert not block or refusal(real.stack, block) == refusal(
                    game.check, f"{number}{slot}"
                )
        game = game.play(move)
        if game.outcome:
            real = real.topple()
        else:
            game, real = game.play(chance.choice(game.legal_moves)), real.stack(game.held)
    assert real.outcome == game.outcome


@pytest.mark.parametrize(
    ("block", "to_move", "demand"), [("G3", 1, "G+1"), ("RS", 0, "R"), ("W", 1, "?")]
)
def test_an_overruled_block_has_its_effect_during_a_draw_two(block, to_move, demand):
    owing = RealTower.new(3).stack("RD")
    assert refusal(owing.stack, block)
    after = owing.stack(block, overrule=True)
    assert (after.to_move, str(after.demand)) == (to_move, demand)


def test_what_cannot_happen_is_refused_even_when_overruled():
    wild, fallen = RealTower.new().stack("W"), RealTower.new().topple()
    assert (
        refusal(lambda: wild.stack("R1", overrule=True)) == refusal(wild.drop_demand) == "must_name"
    )
    assert refusal(RealTower.new().name, "R") == "no_colour_due"
    assert refusal(fallen.stack, "R1") == refusal(fallen.topple) == "game_over"
