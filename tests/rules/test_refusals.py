"""Bad input gets a typed error with a code and a message that names the cause."""

import pickle
from itertools import repeat

import pytest

from stacko import Game, IllegalMoveError, Move, NotationError, SetupError
from tests.rules.positions import after, position

TOWER = "R1,G2,B3/W,R4,YD/G1,G4,RS"


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("", "missing_fields", "seven fields"),
        (f"{TOWER} 2 0 cw * -", "missing_fields", "this has 6"),
        ("R1,G2/R1,R1,R1 2 0 cw * - -", "bad_level", "level 1 has 2"),
        ("R5,G2,B3/R1,R1,R1 2 0 cw * - -", "bad_block", "'R5'"),
        ("Rſ,G2,B3/R1,R1,R1 2 0 cw * - -", "bad_block", "not a block"),  # noqa: RUF001
        (f"{TOWER} 0 0 cw * - -", "bad_players", "1 to 10"),
        (f"{TOWER} 11 0 cw * - -", "bad_players", "'11'"),
        (f"{TOWER} {'9' * 5000} 0 cw * - -", "bad_players", "1 to 10"),
        (f"{TOWER} 2 2 cw * - -", "bad_seat", "seat to move"),
        (f"{TOWER} 2 -1 cw * - -", "bad_seat", "seat to move"),
        (f"{TOWER} 2 0 cw * - 2", "bad_seat", "previous seat"),
        (f"{TOWER} 2 0 cw * - 0", "bad_seat", "cannot be the seat to move"),
        (f"{TOWER} 2 0 left * - -", "bad_direction", "'left'"),
        (f"{TOWER} 2 0 cw R+3 - -", "bad_demand", "'R+3'"),
        (f"{TOWER} 2 0 cw RS - -", "bad_demand", "symbols"),
        (f"{TOWER} 2 0 cw ? - -", "bad_demand", "no Wild is on top"),
        (f"{TOWER}/W,-,- 2 0 cw ? R1 -", "bad_held", "colour is to be named"),
        (f"{TOWER} 2 0 cw R G1 -", "bad_held", "does not meet"),
        (f"{TOWER} 2 0 cw * - - jump-in", "bad_house_rule", "'jump-in'"),
        (f"{TOWER} 2 0 cw * - - mercy mercy", "bad_house_rule", "twice"),
        (f"-,-,-/{TOWER} 2 0 cw * - -", "empty_level", "level 1"),
        (f"{TOWER}/-,-,- 2 0 cw * - -", "empty_level", "level 4"),
        (f"{TOWER}/R1,-,-/R1,-,- 2 0 cw * - -", "bad_top", "complete"),
        ("R1,R1,R1 2 0 cw * - -", "too_short", "level to take from"),
        ("R1,R1,R1/R1,-,- 2 0 cw * - -", "too_short", "level to take from"),
        ("R1,R1,R1/" * 60 + "R1,-,- 2 0 cw * - -", "too_many_blocks", "181"),
        (" " * 10_001, "too_long", "10,001"),
        (None, "not_text", "NoneType"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_bad_position(text, code, cause):
    with pytest.raises(NotationError) as error:
        Game.parse(text)
    assert error.value.code == code
    assert cause in str(error.value)


@pytest.mark.parametrize("text", ["", "4", "a4", "4d", "0a", "-1a", "^", "^d", "=W", "٤a", 4, None])
def test_a_malformed_move(text):
    with pytest.raises(NotationError):
        position("R1,R1,R1").play(text)


@pytest.mark.parametrize(
    "parts", [("take",), ("take", -1, "a"), ("take", 1, "d"), ("stack", 1, "a"), ("jump", 1, "a")]
)
def test_a_move_cannot_be_built_from_the_wrong_parts(parts):
    with pytest.raises(NotationError):
        Move(*parts)


@pytest.mark.parametrize(
    ("demand", "moves", "move", "code"),
    [
        ("*", "", "9a", "no_such_level"),
        ("*", "", "999999999a", "no_such_level"),
        ("*", "", "2c", "empty_slot"),
        ("*", "", "3a", "too_high"),
        ("*", "", "4a", "too_high"),
        ("G", "", "1a", "no_match"),
        ("R+2", "", "2b", "action_in_draw_two"),
        ("*", "", "^b", "nothing_held"),
        ("*", "", "=R", "no_colour_due"),
        ("*", "1a", "1c", "must_stack"),
        ("*", "1a", "^a", "slot_taken"),
        ("*", "2a ^b", "1a", "must_name"),
        ("*", "2b", "^b", "game_over"),
    ],
)
def test_an_illegal_move(demand, moves, move, code):
    game = after(Game.parse(f"R1,G2,B3/W,RS,-/G1,G4,RS/B2,-,- 2 0 cw {demand} - -"), moves)
    with pytest.raises(IllegalMoveError) as error:
        game.play(move)
    assert error.value.code == code
    assert not game.is_safe(move)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        *(({"players": players}, "bad_players") for players in (0, 11, 2.0, "2", True, 10**5000)),
        *(({"first": first}, "bad_seat") for first in (-1, 2, None)),
        ({"seed": "seven"}, "bad_seed"),
        ({"house_rules": ["mercy", "jump-in"]}, "bad_house_rule"),
        ({"house_rules": 7}, "bad_house_rule"),
        ({"blocks": ["R1"] * 5}, "too_few_blocks"),
        ({"blocks": ["R1"] * 181}, "too_many_blocks"),
        ({"blocks": repeat("R1")}, "too_many_blocks"),
        ({"blocks": 45}, "bad_block_set"),
    ],
)
def test_a_bad_set_up(options, code):
    with pytest.raises(SetupError) as error:
        Game.new(**options)
    assert error.value.code == code


def test_an_error_is_a_value_error_that_keeps_its_code_between_processes():
    with pytest.raises(ValueError, match="not a block") as error:
        Game.new(blocks=["P1"] * 6)
    copy = pickle.loads(pickle.dumps(error.value))
    assert (type(copy), copy.code, str(copy)) == (NotationError, "bad_block", str(error.value))


def test_a_message_shows_bad_text_briefly_and_without_control_characters():
    with pytest.raises(NotationError) as error:
        Move.parse("\x1b[2J" + "x" * 500)
    assert str(error.value).isprintable()
    assert len(str(error.value)) < 200
