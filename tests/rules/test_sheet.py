"""The rule sheet, line by line."""

import pytest

from stacko import Game, IllegalMoveError, Outcome
from tests.rules.positions import after, legal, position, turn


def test_the_players_choose_who_goes_first():
    assert Game.new(4, seed=1).to_move == 0
    assert Game.new(4, seed=1, first=2).to_move == 2


def test_all_the_blocks_are_stacked_three_to_a_level():
    levels = Game.new(seed=1).levels
    assert len(levels) == 15
    assert all(len(level) == 3 and all(level) for level in levels)


def test_the_players_sit_in_a_circle_and_play_goes_clockwise():
    game, seats = position("R1,R1,R1/R1,R1,R1"), []
    for moves in ("1a ^a", "1c ^b", "2a ^c", "2c ^a"):
        game = after(game, moves)
        seats.append(game.to_move)
    assert seats == [1, 2, 0, 1]


@pytest.mark.parametrize("top", ["", "/R1,-,-", "/R1,-,R1"])
def test_a_block_comes_from_below_the_highest_complete_level(top):
    assert legal(Game.parse(f"R1,R1,R1/R1,R1,R1{top} 2 0 cw * - -")) == "1a 1b 1c"


def test_completing_a_level_opens_the_one_beneath():
    game = after(Game.parse("R1,R1,R1/R1,R1,R1/R1,-,R1 2 0 cw * - -"), "1a ^b")
    assert legal(game) == "1b 1c 2a 2b 2c"


def test_the_block_goes_on_top():
    game = after(position("R1,G2,B3"), "1c ^b")
    assert str(game).startswith("R1,G2,-/Y4,Y4,Y4/-,B3,- ")


def test_the_top_level_gets_three_blocks_before_a_new_one_starts():
    game, heights = position("R1,R1,R1/R1,R1,R1"), []
    for take in ("1a", "1c", "2a", "2c"):
        game = game.play(take)
        game = game.play(game.legal_moves[0])
        heights.append(len(game.levels))
    assert heights == [4, 4, 4, 5]


def test_a_number_asks_for_its_colour_or_its_number():
    game = after(position("R2,G1,B3/R4,G2,Y3"), "1a ^a")
    assert turn(game) == "1 cw R2 - 0"
    assert legal(game) == "2a 2b"


def test_a_draw_two_asks_the_next_player_for_two_numbers_of_its_colour():
    game = after(position("RD,G1,R1/RS,RR,RD/W,G2,R2"), "1a ^a")
    assert (turn(game), legal(game)) == ("1 cw R+2 - 0", "1c 3c")
    game = after(game, "1c ^b")
    assert (turn(game), legal(game)) == ("1 cw R+1 - 0", "3c")
    assert turn(after(game, "3c ^c")) == "2 cw R - 1"


def test_a_reverse_turns_play_round_until_the_next_reverse():
    game = after(position("RR,G1,R1/RR,G1,B1", "4 0 cw * - -"), "1a ^a")
    assert (turn(game), legal(game)) == ("3 ccw R - 0", "1c 2a")
    game = after(game, "1c ^b")
    assert turn(game) == "2 ccw R1 - 3"
    assert turn(after(game, "2a ^c")) == "3 cw R - 2"


@pytest.mark.parametrize(("direction", "seat"), [("cw", 2), ("ccw", 3)])
def test_a_skip_passes_over_the_next_player(direction, seat):
    game = after(position("GS,G1,R1", f"5 0 {direction} * - -"), "1a ^a")
    assert (turn(game), legal(game)) == (f"{seat} {direction} G - 0", "1b")


def test_the_taker_of_a_wild_names_the_next_colour():
    game = after(position("W,G1,B1"), "1a ^a =B")
    assert (turn(game), legal(game)) == ("1 cw B - 0", "1c")


@pytest.mark.parametrize("demand", ["*", "R", "R3"])
def test_a_wild_may_be_taken_in_place_of_any_block(demand):
    assert "1a" in legal(position("W,R1,B1", f"3 0 cw {demand} - -"))


@pytest.mark.parametrize("demand", ["R+2", "R+1"])
def test_a_wild_cannot_pay_a_draw_two(demand):
    with pytest.raises(IllegalMoveError, match="Wild cannot pay a Draw Two"):
        position("W,R1,B1", f"3 0 cw {demand} - -").play("1a")


def test_the_player_who_knocks_the_tower_over_loses():
    game = after(position("R1,R1,R1"), "1a ^a 1b")
    assert game.outcome == Outcome(loser=1, winner=0)
    assert game.legal_moves == ()
