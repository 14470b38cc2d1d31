import json

import pytest
from typer.testing import CliRunner

from stacko.cli import app


def analyse(*arguments):
    return CliRunner().invoke(app, ["analyse", *arguments])


@pytest.mark.parametrize(
    ("position", "answer"),
    [
        ("R1,R1,R1/R1,R1,R1 2 0 cw * - -", {"best": "1b", "result": "win"}),
        ("-,R1,-/G1,G2,G3/B1,B1,B1 2 1 cw R - 0", {"best": "1b", "result": "loss"}),
        ("R1,R1,-/R1,R1,R1 3 0 cw * - -", {"best": "1a", "result": None}),
    ],
)
def test_the_answer_as_json(position, answer):
    run = analyse(position, "--json")
    assert (run.exit_code, json.loads(run.stdout)) == (0, answer)


def test_a_position_that_starts_with_an_empty_slot_is_not_taken_for_an_option():
    run = analyse("-,R1,R1/R1,R1,R1 2 0 cw * - -", "--json")
    assert json.loads(run.stdout) == {"best": "1c", "result": "win"}


def test_the_answer_in_words():
    assert analyse("R1,R2,R3/R1,R1,R1 2 1 cw * - -").stdout == (
        "Best move: 1b (take the red 2)\nResult: a proven win for seat 1, who is to move\n"
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["R1,R1,R1"], "seven fields"),
        (["R1,R1,R1/R1,R1,R1 2 0 cw * - -", "--jsno"], "no option"),
        (["[bold]\x1b,R1,R1/R1,R1,R1 2 0 cw * - -"], r"'[BOLD]\x1b' is not a block"),
        (["R1,R1,R1/R1,R1,R1 2 0 cw * - - fallen"], "has fallen"),
        (["R1,R1,R1/R1,R1,R1 2 0 cw * - -", "--seconds", "nan"], "above 0"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    run = analyse(*arguments)
    assert (run.exit_code, run.stdout) == (2, "")
    assert cause in run.stderr
