import re
from pathlib import Path

import numpy as np
import pytest

from stacko import Game, IllegalMoveError, Move, SetupError
from stacko.bots import make
from stacko.bots.custom.senses import Senses, steady_senses
from stacko.env import ACTIONS, COLUMNS, env, move_of, observe, versus
from stacko.rules import HOUSE_RULES

TOWER = "R1,G2,B3/W,R4,-/RD,YS,Y1/RS,G4,G1/B2,B1,Y2"


def row(game, move, senses=None):
    """The columns that are not 0."""
    values = observe(game, senses)["moves"][ACTIONS.index(Move.parse(move))]
    return {name: value for name, value in zip(COLUMNS, values.tolist(), strict=True) if value}


@pytest.mark.parametrize(
    ("turn", "move", "expected"),
    [
        (
            "R - -",
            "1a",
            {
                "load": 11,
                "matches": 5,
                "skips": 1,
                "draw_twos": 1,
                "wilds": 1,
                "spare": 8,
                "scarcest": 1,
            },
        ),
        ("R - -", "2a", {"load": 9, "again": 1, "naming": 1, "spare": 9, "scarcest": 1}),
        ("R - -", "3a", {"load": 6, "owed": 2, "matches": 1, "spare": 8, "scarcest": 1}),
        (
            "R - -",
            "4a",
            {
                "load": 3,
                "again": 1,
                "matches": 3,
                "draw_twos": 1,
                "wilds": 1,
                "spare": 8,
                "scarcest": 1,
            },
        ),
        ("* - -", "1b", {"centre": 1, "load": 11, "matches": 3, "wilds": 1, "spare": 7}),
        ("* B4 -", "^b", {"centre": 1, "matches": 3, "wilds": 1, "spare": 10, "scarcest": 1}),
    ],
)
def test_a_row_tells_what_its_move_leaves(turn, move, expected):
    assert row(Game.parse(f"{TOWER} 2 0 cw {turn}"), move) == {"safe": 1, **expected}


def test_the_rows_of_a_colour_an_unsafe_take_and_an_illegal_one():
    game = Game.parse(f"{TOWER} 2 0 cw R - -")
    naming = game.play("2a").play("^a")
    assert row(naming, "=Y") == {"safe": 1, "matches": 2, "skips": 1, "spare": 9, "scarcest": 1}
    assert row(game, "2b") == {"centre": 1, "load": 9}
    assert row(game, "1c") == {}


def test_feel_and_lean_come_from_the_senses_and_only_with_physics():
    game = Game.parse(f"{TOWER} 2 0 cw * - -")
    felt = {Move.parse("1a"): "loose", Move.parse("1b"): "snug", Move.parse("3c"): "tight"}
    senses = Senses(felt, (0.25, -0.5), (0.25, -0.5, 1.5, 0.0, 0.0))

    def sensed(game, *moves):
        rows = [row(game, move, senses) for move in moves]
        return [(each.get("feel", 0), each.get("lean", 0)) for each in rows]

    assert sensed(game, "1a", "1b", "2a", "3c") == [(1, -0.25), (2, 0), (0, 0.5), (3, 1)]
    # The sixth level is an even one.
    assert sensed(game.play("1a"), "^a", "^c") == [(0, 0.5), (0, -0.5)]
    assert row(game, "1a", steady_senses(game)) == row(game, "1a")


@pytest.mark.parametrize("options", [{}, {"players": 4, "house_rules": HOUSE_RULES}])
def test_it_holds_pettingzoos_observation_and_a_row_for_each_legal_move(options):
    table, bot, space = env(**options), make("random", 1), versus().observation_space
    for seed in range(3):
        table.reset(seed=seed)
        while not (game := table.game).outcome:
            seen = observe(game)
            assert space.contains(seen)
            for name, bits in table.last()[0].items():
                assert np.array_equal(seen[name], bits)
            safe = np.flatnonzero(seen["moves"][:, COLUMNS.index("safe")])
            assert tuple(map(move_of, safe)) == game.safe_moves
            assert not seen["moves"][seen["action_mask"] == 0].any()
            assert not observe(game, seat=(game.to_move + 1) % game.players)["moves"].any()
            table.step(ACTIONS.index(bot.choose(game)))


def test_a_tower_that_does_not_fit_is_refused():
    assert observe(Game.new(blocks=["R1"] * 129))["action_mask"].sum() == 126
    with pytest.raises(SetupError, match="43 levels, and the tower has 44"):
        observe(Game.new(blocks=["R1"] * 130))


def test_an_action_may_be_what_a_model_returns():
    assert move_of(np.array(129)) == Move.parse("=R")
    with pytest.raises(IllegalMoveError, match="from 0 to 132"):
        move_of(np.array([1, 2]))


def test_the_manual_names_each_column_in_order_and_its_bot_plays():
    manual = (Path(__file__).parents[2] / "docs/bots.md").read_text(encoding="utf-8")
    table = manual.partition("| In `stacko.env.COLUMNS`")[2].partition("\n\n")[0]
    assert tuple(re.findall(r"`(\w+)`", "".join(re.findall(r"\n\|(.*?)\|", table)))) == COLUMNS
    exec(re.search(r"^# pressing.py\n.*?(?=^```)", manual, re.S | re.M)[0], names := {})
    assert names["Pressing"]().choose(Game.parse(f"{TOWER} 2 0 cw R4 - -")) == Move.parse("2a")
