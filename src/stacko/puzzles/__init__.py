"""Puzzles: two players, steady hands, and one take that traps the opponent whatever they do."""

from stacko.puzzles.generation import generate
from stacko.puzzles.judging import Verdict, judge
from stacko.puzzles.puzzle import THEMES, Puzzle
from stacko.puzzles.shipped import of_day, path, small

__all__ = ["THEMES", "Puzzle", "Verdict", "generate", "judge", "of_day", "path", "small"]
