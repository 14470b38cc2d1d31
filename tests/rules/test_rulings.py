"""What the sheet leaves open, and the house rules. Touch and slips belong to the table's tests."""

from collections import Counter
from statistics import median

import pytest

from stacko import Game, IllegalMoveError, Outcome
from tests.rules.positions import after, legal, position, turn, walk


def test_in_a_solo_game_every_demand_falls_on_the_one_player():
    game = position("RS,G1,RR/RD,G1,R1/R2,G1,B1", "1 0 cw * - -")
    for moves, demand in [("1a ^a", "R"), ("1c ^b", "R"), ("2a ^c", "R+2"), ("2c ^a", "R+1")]:
        game = after(game, moves)
        assert (game.to_move, str(game.demand)) == (0, demand)
    assert game.topple().outcome == Outcome(0, None)


def test_ten_can_play():
    assert after(position("R1,R1,R1", "10 9 cw * - -"), "1a ^a").to_move == 0


def test_the_standard_set():
    blocks = Counter(str(block) for level in Game.new(seed=5).levels for block in level)
    numbers = {colour + number: 2 for colour in "RYGB" for number in "1234"}
    actions = {colour + face: 1 for colour in "RYGB" for face in "DRS"}
    assert blocks == numbers | actions | {"W": 1}


def test_a_set_is_data_and_need_not_fill_its_top_level():
    game = Game.new(seed=1, blocks=["W"] * 7)
    assert str(game) == "W,W,W/W,W,W/W,-,- 2 0 cw * - -"
    assert Game.new(seed=1, blocks="w, w w w w w w") == game


def test_a_seed_gives_the_same_tower_in_every_release():
    assert str(Game.new(3, seed=7)) == (
        "G2,Y2,R3/G1,RD,Y1/Y4,Y3,B4/G1,Y1,R1/R4,G4,BR/RR,YR,GS/R3,B1,GD/G4,B3,B2/G2,RS,B2/"
        "GR,Y4,BS/B1,G3,B4/BD,B3,Y3/R1,YD,R2/W,YS,R2/G3,R4,Y2 3 0 cw * - -"
    )


def test_with_no_seed_each_tower_is_new():
    assert Game.new() != Game.new()


def test_the_first_take_is_any_reachable_block_and_has_its_effect():
    game = position("BS,W,GD")
    assert legal(game) == "1a 1b 1c"
    assert turn(after(game, "1a ^a")) == "2 cw B - 0"


def test_the_same_colour_includes_action_blocks():
    assert legal(position("RD,RR,RS/GD,GR,GS", "3 0 cw R1 - -")) == "1a 1b 1c"


def test_a_draw_two_is_not_the_number_two():
    assert legal(position("GD,G2,B1", "3 0 cw R2 - -")) == "1b"


@pytest.mark.parametrize("face", "RS")
def test_the_same_symbol_in_another_colour_is_no_match(face):
    assert legal(after(position(f"R{face},R1,G{face}"), "1a ^a")) == "1b"


def test_reach_is_worked_out_again_between_the_two_takes_of_a_draw_two():
    game = Game.parse("R1,G1,B1/R2,G1,B1/RD,G1,- 3 0 cw R+2 - -")
    assert legal(game) == "1a"
    assert legal(after(game, "1a ^c")) == "2a"


def test_after_a_draw_two_is_paid_only_the_colour_or_a_wild_matches():
    assert legal(after(position("R1,G1,B1/W,R3,G2", "3 0 cw R+1 - -"), "1a ^a")) == "2a 2b"


def test_any_of_the_four_colours_must_be_named_after_stacking_a_wild():
    game = position("W,G1,G1").play("1a")
    assert legal(game) == "^a ^b ^c"
    game = game.play("^a")
    assert (turn(game), legal(game)) == ("0 cw ? - -", "=R =Y =G =B")


def test_a_wild_that_is_the_only_match_must_be_taken():
    game = position("G1,W,G1", "3 0 cw R - -")
    assert (legal(game), game.demand_dropped) == ("1b", False)


def test_with_two_players_a_skip_gives_another_turn_and_a_reverse_does_not():
    game = position("RS,G1,RR", "2 0 cw * - -")
    assert after(game, "1a ^a").to_move == 0
    assert after(game, "1c ^a").to_move == 1


def test_a_block_goes_in_any_free_slot_of_the_top_level():
    assert legal(Game.parse("R1,R1,R1/R1,R1,R1/-,R1,- 2 0 cw * - -").play("1a")) == "^a ^c"


def test_a_match_must_be_taken_even_when_every_match_is_fatal():
    game = position("-,R1,-/G2,G2,G2", "3 0 cw R - 2")
    assert (legal(game), game.is_safe("1b")) == ("1b", False)
    assert game.play("1b").outcome == Outcome(0, 2)


def test_nearly_every_careful_game_ends_in_such_a_trap():
    """A separate implementation gave 4,978 traps in 5,000 games, after a median of 34 blocks."""
    traps, stacked = 0, []
    for seed in range(300):
        *earlier, last, _ = walk(Game.new(4, seed), seed)
        any_block = Game.parse(f"{str(last).split()[0]} 4 0 cw * - -")
        traps += any(map(any_block.is_safe, any_block.legal_moves))
        stacked.append(sum(game.held is not None for game in earlier))
    assert traps >= 294
    assert 32 <= median(stacked) <= 36


@pytest.mark.parametrize("demand", ["R", "R3", "R+2", "R+1"])
def test_a_demand_that_nothing_meets_is_dropped_with_all_that_is_owed(demand):
    game = position("G1,B2,BS", f"3 0 cw {demand} - -")
    assert (game.demand_dropped, legal(game)) == (True, "1a 1b 1c")
    assert turn(game.play("1a")) == "0 cw * G1 -"
    assert turn(after(game, "1a ^a")) == "1 cw G1 - 0"
    assert turn(after(game, "1c ^a")) == "2 cw B - 0"


def test_a_wrong_block_is_refused_with_no_penalty():
    game = position("G1,R2,B3", "3 0 cw R4 - -")
    with pytest.raises(IllegalMoveError, match="the green 1 at 1a is no match: take red or a 4"):
        game.play("1a")
    assert turn(game) == "0 cw R4 - -"


@pytest.mark.parametrize(
    ("level", "safe", "fatal"),
    [
        ("R1,R1,R1", "abc", ""),
        ("R1,R1,-", "a", "b"),
        ("-,R1,R1", "c", "b"),
        ("R1,-,R1", "", "ac"),
        ("-,R1,-", "", "b"),
    ],
)
def test_with_steady_hands_a_level_stands_on_its_centre_or_on_both_sides(level, safe, fatal):
    game = position(level)
    for slot in safe + fatal:
        assert game.is_safe(f"1{slot}") == (slot in safe)
        assert (game.play(f"1{slot}").outcome is None) == (slot in safe)


def test_with_physics_a_take_is_not_judged():
    game = after(position("R1,R1,-/R1,R1,R1"), "1b ^a 2a ^b", judged=False)
    assert game.outcome is None
    assert str(game) == "R1,-,-/-,R1,R1/Y4,Y4,Y4/R1,R1,- 3 2 cw R1 - 1"


def test_not_even_physics_holds_up_a_tower_with_an_empty_level():
    assert position("-,R1,-").play("1b", judged=False).outcome == Outcome(0, None)


@pytest.mark.parametrize("moves", ["", "1a", "1a ^a"])
def test_a_topple_is_charged_to_the_mover_at_any_point_of_the_turn(moves):
    assert after(position("W,R1,R1", "3 1 cw * - 0"), moves).topple().outcome == Outcome(1, 0)


def test_the_winner_is_the_last_other_player_to_finish_a_turn():
    game = after(position("R1,G1,RS/R1,R1,R1", "2 1 cw * - -"), "1a ^a 1c ^b")
    assert game.topple().outcome == Outcome(loser=0, winner=1)
    skipped = after(position("RS,G1,R1", "4 0 cw * - -"), "1a ^a")
    assert skipped.topple().outcome == Outcome(loser=2, winner=0)


@pytest.mark.parametrize(("players", "winner"), [(1, None), (2, 1), (3, None)])
def test_the_winner_when_nobody_has_finished_a_turn(players, winner):
    assert Game.new(players, seed=1).topple().outcome == Outcome(0, winner)


def test_house_rules_are_off_by_default():
    assert Game.new().house_rules == frozenset()


@pytest.mark.parametrize("face", "RS")
def test_symbols_lets_a_reverse_or_skip_match_in_any_colour(face):
    game = after(position(f"R{face},R1,G{face}/GD,G1,B1", "3 0 cw * - - symbols"), "1a ^a")
    assert (str(game.demand), legal(game)) == (f"R{face}", "1b 1c")


@pytest.mark.parametrize(("players", "seat"), [(2, 0), (3, 2)])
def test_reverse_skips_changes_only_a_game_of_two(players, seat):
    game = position("RR,R1,G1", f"{players} 0 cw * - - reverse-skips")
    assert after(game, "1a ^a").to_move == seat


def test_paid_number_lets_the_second_blocks_number_match():
    game = after(position("R1,G1,R2/G2,B1,R3", "3 0 cw R+2 - - paid-number"), "1a ^a 1c ^b")
    assert (str(game.demand), legal(game)) == ("R2", "2a 2c")


def test_mercy_drops_the_demand_only_when_no_match_is_safe():
    trapped = position("-,R1,-/G2,G2,G2", "3 0 cw R - - mercy")
    assert (trapped.demand_dropped, legal(trapped)) == (True, "1b 2a 2b 2c")
    free = position("-,R1,-/R2,G2,G2", "3 0 cw R - - mercy")
    assert (free.demand_dropped, legal(free)) == (False, "1b 2a")
