import json

import pytest
from typer.testing import CliRunner

from stacko.cli import app
from stacko.record import write_record
from stacko.record.record import Player
from testkit import FIXTURES
from tests.review.records import record_of

RECORD = FIXTURES / "record-1.json"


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


def test_a_record_in_words():
    assert analyse(str(RECORD)).stdout.splitlines() == [
        "Players: Åse, 李明 🎈",
        "Åse knocked it over.",
        "",
        "Step  Take  Safe matches  Sway (mm)  Player",
        "   1  1b               6        0.5  Åse",
        "   3  2b               1        0.6  李明 🎈",
        "   6  1c               0        7.9  Åse",
        "",
        "Step 1, Åse: Turning point (estimate). Better: 2b (take the Wild).",
        "Step 1, Åse: Missed forced win (estimate). Better: 2b (take the Wild).",
        "With physics any pull can fail, so nothing is proved.",
    ]


def test_a_game_with_steady_hands_is_proved(tmp_path):
    record = record_of("R1,R1,R1/R1,R1,R1 2 0 cw * - -", ["1a", "^a", "1c", "^b", "1b"])
    (file := tmp_path / "game.json").write_bytes(write_record(record))
    text = analyse(str(file)).stdout
    assert "Turning point (proved)" in text and text.endswith("Proofs cover the whole game.\n")


def test_a_record_that_an_editor_saved_as_json(tmp_path):
    file = tmp_path / "game, the first"
    file.write_text(RECORD.read_text("utf-8"), "utf-16", newline="\r\n")
    found = json.loads(analyse(str(file), "--json").stdout)
    assert [point["step"] for point in found["points"]] == [1, 3, 6]
    assert (found["findings"][0]["better_block"], found["proved_from"]) == ("W", None)


def test_an_estimate_is_called_one_and_a_name_cannot_steer_the_terminal(tmp_path):
    players = (Player("\x1b[2J\x9b\n"), Player(""))
    record = record_of("R1,R1,R1/R1,R1,R1 2 0 cw * - -", ["fall"], physics=True, players=players)
    (file := tmp_path / "game.json").write_bytes(write_record(record))
    text = analyse(str(file)).stdout
    assert r"Step 1, \x1b[2J\x9b\n: Turning point (estimate)." in text and "Player 2" in text
    assert text.replace("\n", "").isprintable()


def test_a_position_too_long_for_a_path_is_still_a_position():
    run = analyse("/".join(["R1,R1,R1"] * 2) + " " * 5000 + "2 0 cw * - -", "--json")
    assert json.loads(run.stdout)["best"] == "1b"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("gone\x1b.json", None, r"gone\x1b.json, and it is not a position"),
        ("", None, "cannot read"),
        ("other.json", b"{}", "not a Stacko record"),
        ("edited.json", RECORD.read_bytes().replace(b'"2b"', b'"2a"'), "move 3"),
    ],
    ids=["missing", "a folder", "other JSON", "edited"],
)
def test_a_bad_file_names_its_cause(name, content, cause, tmp_path):
    if content:
        (tmp_path / name).write_bytes(content)
    run = analyse(str(tmp_path / name))
    assert (run.exit_code, run.stdout) == (2, "")
    assert cause in run.stderr


def test_nobody_is_blamed_for_a_game_played_together():
    text = analyse(str(RECORD.with_name("record-4.json"))).stdout
    assert "The tower fell." in text and "played together" in text
    assert "knocked" not in text and "Turning point" not in text
