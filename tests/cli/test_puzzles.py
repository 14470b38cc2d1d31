import json

import pytest
from typer.testing import CliRunner

from stacko.cli import app
from stacko.puzzles import generate, path


def puzzles(*arguments, **environment):
    plain = {"FORCE_COLOR": None, "TTY_COMPATIBLE": None, "TERM": "xterm"}
    return CliRunner().invoke(app, ["puzzles", *arguments], env=plain | environment)


@pytest.fixture
def ready_made(monkeypatch):
    monkeypatch.setattr("stacko.cli.puzzles.generate", lambda count, seed: iter(path()[:count]))


def test_a_seed_gives_its_own_puzzles_as_json_and_nothing_else():
    run = puzzles("--count", "1", "--seed", "3", "--json")
    assert (run.exit_code, run.stderr) == (0, "")
    assert json.loads(run.stdout) == [
        {
            "position": puzzle.position,
            "solution": list(puzzle.solution),
            "grade": puzzle.grade,
            "themes": list(puzzle.themes),
            "takes": puzzle.takes,
        }
        for puzzle in generate(1, 3)
    ]
    assert next(generate(1, -3)).position not in run.stdout


def test_the_puzzles_in_words(ready_made):
    title, position, solution = puzzles("--count", "1").stdout.splitlines()
    assert title == "1. Trap them in 1 (grade 1; count)"
    assert position == f"Position: {path()[0].position}"
    assert solution.startswith(f"Solution: {' '.join(path()[0].solution)} (first take the ")


def test_a_terminal_gets_a_progress_bar_apart_from_the_json(ready_made):
    run = puzzles("--count", "2", "--json", TTY_COMPATIBLE="1")
    assert "2/2" in run.stderr and len(json.loads(run.stdout)) == 2


def test_ctrl_c_keeps_what_was_made(monkeypatch):
    def interrupted(count, seed):
        yield path()[0]
        raise KeyboardInterrupt

    monkeypatch.setattr("stacko.cli.puzzles.generate", interrupted)
    run = puzzles("--count", "9", "--json")
    assert (run.exit_code, len(json.loads(run.stdout))) == (130, 1)
    assert "Stopped after 1 of 9" in run.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--count", "0"], "from 1, not 0"),
        (["--count", "-2"], "not -2"),
        (["--seed", "x"], "--seed"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    run = puzzles(*arguments)
    assert (run.exit_code, run.stdout) == (2, "")
    assert cause in run.stderr
