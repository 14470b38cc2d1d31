"""How the shipped puzzles were chosen from a long list of new ones."""

from collections.abc import Sequence
from itertools import zip_longest

from stacko.puzzles.puzzle import THEMES, Puzzle, steps
from stacko.rules import Game
from stacko.rules.blocks import DRAW_TWO, SKIP, WILD

_CHAPTER = 24
_TAUGHT_IN = {SKIP: "skip", DRAW_TWO: "draw-two", WILD: "wild"}


def choose_path(pool: Sequence[Puzzle]) -> list[Puzzle]:
    """A chapter for each theme, with as even a share of the grades as the pool allows."""
    chosen = []
    for theme in THEMES:
        fit = [puzzle for puzzle in pool if puzzle.themes[0] == theme and _is_taught(puzzle)]
        grades = ([puzzle for puzzle in fit if puzzle.grade == grade] for grade in range(1, 6))
        in_turn = [puzzle for row in zip_longest(*grades) for puzzle in row if puzzle]
        chosen += sorted(in_turn[:_CHAPTER], key=_hardness)
    return chosen


def choose_days(pool: Sequence[Puzzle], weeks: int) -> list[Puzzle]:
    """Whole weeks from a Monday. Each weekday has its own seventh of the range of hardness."""
    fit = [puzzle for puzzle in pool if puzzle.takes > 1][: 7 * weeks]
    if len(fit) < 7 * weeks:
        raise ValueError(f"{len(fit)} puzzles are too few for {weeks} weeks")
    ranked = sorted(fit, key=_hardness)
    # Back in the pool's order, so that a weekday does not get harder as the weeks pass.
    weekdays = [sorted(ranked[day * weeks :][:weeks], key=fit.index) for day in range(7)]
    return [puzzle for week in zip(*weekdays, strict=True) for puzzle in week]


def _hardness(puzzle: Puzzle) -> tuple[int, int, int]:
    return puzzle.grade, puzzle.takes, len(Game.parse(puzzle.position).safe_moves)


def _is_taught(puzzle: Puzzle) -> bool:
    """Neither player's part of the solution has a block that a later chapter explains."""
    later = THEMES[THEMES.index(puzzle.themes[0]) + 1 :]
    played = steps(Game.parse(puzzle.position), puzzle.solution)
    faces = (game.block_at(move).face for game, move in played if move.kind == "take")
    return not any(_TAUGHT_IN.get(face) in later for face in faces)
