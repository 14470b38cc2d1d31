import re

import pytest
from typer.testing import CliRunner

from stacko import Game
from stacko.cli import app

EVERY_ACTION = "RS,G1,RR/B2,R3,RD/R1,Y2,R2/Y3,W,B2/Y1,G4,B1 4 0 cw * - -"


def play(*arguments, typed="", **options):
    return CliRunner().invoke(app, ["play", *arguments], input=typed, **options)


def test_four_people_play_through_every_action_block():
    moves = "1a a 1C b 2c ^c 3a a 3c b 4b c green 1b".replace(" ", "\n")
    run = play("--players", "Ann,Bo,[red]Cy,Di", "--position", EVERY_ACTION, typed=moves)
    assert run.exit_code == 0
    for line in (
        "Bo misses a turn.",
        "Play changes direction, and Bo is next.",
        "Ann must take two blocks.",
        "Ann, take a red number (2 of 2)",
        "Di, name red, yellow, green or blue",
    ):
        assert line in run.stdout
    assert run.stdout.endswith("The tower falls! [red]Cy loses.\nDi wins.\n")


def test_a_slip_gets_a_reason_and_another_try():
    typed = b"\xff\x1b[2J\n5a\n\n1a\nz\n1c\na\n1b\nquit\n"
    run = play("--players", "A,B,C,D", "--position", EVERY_ACTION, typed=typed)
    assert re.findall(r"Not that: (.*?)[:.]\s", run.stdout) == [
        r"'�\x1b[2j' is not a move",
        "5a is too high",
        "'z' is not a slot",
        "the red Skip in hand must be stacked first",
        "the green 1 at 1b is no match",
    ]


@pytest.mark.parametrize("ending", ["quit\n", ""])
def test_leaving_prints_the_position_to_carry_on_from(ending):
    run = play("--seed", "7", typed="1a\n" + ending)
    assert run.exit_code == 0
    assert f"--position '{Game.new(seed=7).play('1a')}'" in run.stdout


@pytest.mark.parametrize(("house_rule", "news"), [("", "Trapped"), ("mercy", "it is dropped")])
def test_a_player_with_no_safe_match_is_told(house_rule, news):
    run = play("--position", f"-,R1,-/G1,G1,G1/G1,G1,G1 2 0 cw R - - {house_rule}")
    assert news in run.stdout


def test_a_hint():
    run = play("--position", "R1,R2,R3/R1,R1,R1 2 0 cw * - -", typed="hint\n")
    assert "Try 1b (take the red 2)." in run.stdout


def test_bots_alone_play_the_same_game_for_a_seed():
    first, second = (play("--players", "random,greedy,random", "--seed", "2") for _ in range(2))
    assert first.stdout == second.stdout
    assert "random 2: " in first.stdout
    assert "The tower falls!" in first.stdout


def test_colour_adds_nothing_that_the_letters_do_not_say(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    coloured = play("--seed", "1", color=True).stdout
    plain = play("--seed", "1", color=True, env={"NO_COLOR": "1"}).stdout
    assert coloured != plain == re.sub("\x1b\\[[0-9]+m", "", coloured)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", "Ann,,Bo"], "needs a name"),
        (["--players", "Ann,\x1b[2J"], "control characters"),
        (["--players", ",".join("ABCDEFGHIJK")], "1 to 10 players"),
        (["--house-rules", "jump-in"], "not a house rule"),
        (["--position", EVERY_ACTION], "has 4 players, and --players names 2"),
        (["--seconds", "-1"], "above 0"),
    ],
)
def test_bad_options_name_their_cause(arguments, cause):
    run = play(*arguments)
    assert run.exit_code == 2
    assert cause in run.stderr


def test_the_tower_is_built_from_the_chosen_blocks():
    run = play("--blocks", "R1,R1,R1,R1,R1,R1", typed="position")
    assert "R1,R1,R1/R1,R1,R1 2 0" in run.stdout
    for more, cause in [((), "is not a block set"), (("--position", EVERY_ACTION), "own blocks")]:
        run = play("--blocks", "huge", *more)
        assert run.exit_code == 2 and cause in run.stderr
