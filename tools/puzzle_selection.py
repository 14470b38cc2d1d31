"""How the shipped puzzles were chosen from a long list of new ones."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, zip_longest
from random import Random

from stacko.bots.search.budget import TooHardError
from stacko.puzzles.proving import prove
from stacko.puzzles.puzzle import THEMES, Puzzle, steps
from stacko.rules import BLOCK_SETS, Game
from stacko.rules.blocks import DRAW_TWO, SKIP, WILD

_CHAPTER = 24
_TAUGHT_IN = {SKIP: "skip", DRAW_TWO: "draw-two", WILD: "wild"}
_SMALL_STEPS = ((4, 1), (5, 1), (6, 1), (5, 2), (6, 2), (7, 2), (7, 3), (8, 3))
"""The levels and takes of the small puzzles, three of each."""


def make_small(seed: int) -> list[Puzzle]:
    chance, made = Random(seed), []
    for levels, takes in _SMALL_STEPS:
        fit = (puzzle for puzzle in _of_height(chance, levels) if puzzle.takes == takes)
        made += sorted(islice(fit, 3), key=_hardness)
    return made


def _of_height(chance: Random, levels: int) -> Iterator[Puzzle]:
    """From games with a few number blocks. A dropped demand would be one more rule to learn."""
    while True:
        blocks = chance.sample(BLOCK_SETS["numbers"], 3 * (levels // 2 + 1))
        game = Game.new(2, chance.getrandbits(32), blocks=blocks)
        while game.safe_moves and (game.held or len(game.levels) < levels):
            game = game.play(chance.choice(game.safe_moves))
        with suppress(TooHardError):
            if len(game.levels) == levels and (puzzle := prove(game)):
                after = (each.play(move) for each, move in steps(game, puzzle.solution))
                if not any(each.demand_dropped for each in (game, *after)):
                    yield puzzle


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
