import hashlib
import subprocess
import sys
from datetime import date, timedelta
from itertools import groupby

from stacko import Game
from stacko.puzzles import THEMES, of_day, path, small
from stacko.puzzles.puzzle import steps
from tools.puzzle_selection import choose_days, choose_path

WEEKS = 94
DAYS = [of_day(date(2026, 1, 5) + timedelta(days)) for days in range(7 * WEEKS)]


def test_no_release_changes_the_puzzle_of_a_day():
    # Never update this sum: people have shared these puzzles by their dates.
    text = "\n".join(f"{puzzle.position} {puzzle.takes} {puzzle.solution[0]}" for puzzle in DAYS)
    assert hashlib.sha256(text.encode()).hexdigest() == (
        "9270b58a2d2017b137db44363192fc8c67dcb3e77c15438bfd4fa84bcf2343ce"
    )
    assert of_day(date(2026, 1, 5) + timedelta(weeks=WEEKS)) == DAYS[0]


def test_every_date_has_a_puzzle():
    assert of_day(date.min) in DAYS[::7]
    assert of_day(date.min + timedelta(1)) in DAYS[1::7]
    assert of_day(date.max) in DAYS[date.max.weekday() :: 7]


def test_every_week_gets_harder():
    for monday in range(0, len(DAYS), 7):
        week = [(puzzle.grade, puzzle.takes) for puzzle in DAYS[monday : monday + 7]]
        assert week == sorted(week) and week[0][0] <= 2 and week[-1][0] == 5


def test_no_puzzle_comes_twice():
    shipped = (*DAYS, *path(), *small())
    assert len({puzzle.position for puzzle in shipped}) == len(shipped)


def test_the_path_teaches_each_idea_from_easy_to_hard():
    assert len(path()) >= 100
    chapters = [
        (idea, [p.grade for p in ps]) for idea, ps in groupby(path(), lambda p: p.themes[0])
    ]
    assert tuple(idea for idea, _ in chapters) == THEMES
    for _, grades in chapters:
        assert grades == sorted(grades) and grades[0] == 1 and grades[-1] >= 4


def test_the_small_puzzles_are_low_towers_of_numbers_that_get_longer():
    games = [Game.parse(puzzle.position) for puzzle in small()]
    assert len(games) >= 20 and {len(game.levels) for game in games} == {4, 5, 6, 7, 8}
    assert all(block.face.isdigit() for game in games for block in game.blocks)
    takes = [puzzle.takes for puzzle in small()]
    assert takes == sorted(takes) and takes[0] < takes[-1]


def test_the_path_uses_no_block_before_its_chapter():
    untaught = {"count": "SDW", "skip": "DW", "draw-two": "W", "wild": "", "dry": ""}
    for puzzle in path():
        for game, move in steps(Game.parse(puzzle.position), puzzle.solution):
            assert move.kind != "take" or game.block_at(move).face not in untaught[puzzle.themes[0]]


def test_every_solution_traps_the_opponent_in_the_stated_takes():
    for puzzle in (*DAYS, *path(), *small()):
        game = Game.parse(puzzle.position)
        player, takes = game.to_move, 0
        for move in puzzle.solution:
            takes += game.to_move == player and move[0].isdigit()
            game = game.play(move)
        assert (takes, game.to_move, game.outcome) == (puzzle.takes, 1 - player, None)
        assert not any(map(game.is_safe, game.legal_moves))


def test_choosing_puts_the_easy_puzzles_first():
    assert choose_path(path()) == list(path())
    assert choose_path(path()[::-1])[0].grade == 1
    days = choose_days(DAYS[:70][::-1], 10)
    assert set(days) == set(DAYS[:70]) and max(p.grade for p in days[::7]) <= 2


def test_neither_the_engine_nor_the_web_server_is_loaded():
    program = "import sys, stacko.puzzles; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"rapier3d", "starlette", "uvicorn"} & set(loaded)
