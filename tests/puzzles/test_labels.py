"""Themes and grades, on towers small enough to read."""

import pytest

from stacko import Game
from stacko.bots.search.budget import Budget
from stacko.puzzles import path, small
from stacko.puzzles.grades import grade
from stacko.puzzles.proving import prove
from stacko.puzzles.themes import themes
from stacko.puzzles.traps import TrapSearch
from stacko.rules import Move


def tower(loose, stuck, demand):
    """A level for each safe block, and one for each block that only keeps a demand in force."""
    levels = [f"{block},Y4,-" for block in loose.split()]
    levels += [f"-,{block},-" for block in stuck.split()]
    return Game.parse(f"{'/'.join(levels)}/Y4,Y4,Y4 2 0 cw {demand} - 1")


@pytest.mark.parametrize(
    ("loose", "stuck", "demand", "solution", "expected"),
    [
        ("R1 G1 G2", "R3", "B1", "1a ^a", ("count",)),
        ("RS R1", "R3", "R", "1a ^a 2a ^b", ("skip",)),
        ("RD R1", "R3", "R", "1a ^a 2a ^b", ("draw-two",)),
        # Any red block would have done as well as this Draw Two.
        ("RD G1", "R3", "R", "1a ^a", ("count",)),
        ("W R1 G1 Y1", "B3", "B", "1a ^a =B", ("wild",)),
        # Either blue or green would do.
        ("W R1 Y1", "B3 G3", "B", "1a ^a =B", ("count",)),
        ("R1 R2 R3", "R3", "R", "1a ^a 2a ^b 3a ^c", ("dry",)),
        ("G1 R1 R2 R3 RR", "R3", "G", "1a ^a 2a ^b 3a ^c 4a ^a 5a ^b", ("count",)),
    ],
)
def test_a_theme_is_given_only_where_it_decides(loose, stuck, demand, solution, expected):
    moves = [Move.parse(move) for move in solution.split()]
    assert themes(TrapSearch(Budget()), tower(loose, stuck, demand), moves) == expected


@pytest.mark.parametrize(
    ("loose", "winning", "takes", "expected"),
    [
        ("R1 G1 G2", "1a", 1, 1),
        ("R1 G1 G2", "1a", 3, 2),
        ("R1 G1 G2", "2a", 3, 3),
        ("R1 G1 G1 G1 G2", "2a", 3, 4),
        ("R1 G1 G1 G1 G2", "2a", 5, 5),
    ],
)
def test_depth_choice_and_misleading_greedy_each_raise_the_grade(loose, winning, takes, expected):
    assert grade(tower(loose, "R3", "B1"), Move.parse(winning), takes) == expected


@pytest.mark.parametrize("loose", ["R1", "R1 R2 R3", "R1 R2"], ids=["one take", "all win", "lost"])
def test_a_position_without_one_right_choice_is_no_puzzle(loose):
    assert prove(tower(loose, "R3", "R")) is None


def test_shipped_puzzles_are_what_the_solver_makes_of_their_positions():
    for puzzle in (*small(), *path()[::6]):
        assert prove(Game.parse(puzzle.position)) == puzzle
