import json
import os
import shlex
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from stacko.cli import app
from testkit.waiting import has_ended, until, waiting_at

STACKO = [sys.executable, "-c", "from stacko.cli import main; main()"]


def arena(arguments, **options):
    return CliRunner().invoke(app, ["arena", *arguments.split()], **options)


def test_json_lists_every_game_whatever_the_bots_print():
    chatty = "tests.arena.guests:Chatty"
    run = subprocess.run(
        [*STACKO, "arena", "--bots", f"greedy,{chatty}", "--games", "4", "--json"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        check=True,
    )
    games, standings = json.loads(run.stdout).values()
    assert [game["seats"] for game in games] == [["greedy", chatty], [chatty, "greedy"]] * 2
    assert set(games[0]) == {"number", "seats", "loser", "stacked", "simulated_seconds"}
    assert standings[0]["losses"] == sum(g["seats"][g["loser"]] == "greedy" for g in games)
    assert b"hmm" in run.stderr


def test_the_table_gives_intervals_and_shows_a_forfeits_reason_as_text():
    run = arena("--bots random,tests.arena.guests:Raises --games 10")
    assert run.exit_code == 0
    assert r"forfeited 10 games: raised RuntimeError: [bold]no\x1b[2J idea[/red]" in run.stdout
    assert "random 10 0 0 0.0% 0.0% to 27.8%" in " ".join(run.stdout.split())


FICKLE = """\
import random
from beside import CHANCE

class Fickle:
    def choose(self, game):
        if random.random() < CHANCE:
            raise ValueError("\\x1b[2J")
        return random.choice([m for m in game.legal_moves if game.is_safe(m)] or game.legal_moves)
"""


def test_a_forfeit_shows_its_traceback_and_a_command_that_repeats_that_game(tmp_path):
    folder = tmp_path / "my bots"
    folder.mkdir()
    (folder / "random.py").write_text(FICKLE)
    (folder / "beside.py").write_text("CHANCE = 0.1")
    options = "--round-robin --games 6 --seed 7 --blocks short --house-rules mercy --cores 1 --json"
    bots = f"greedy,random,{folder}/random.py:Fickle"
    run = CliRunner().invoke(app, ["arena", "--bots", bots, *options.split()])
    games, wins, ratings = json.loads(run.stdout).values()
    assert sum(wins["greedy"].values()) == next(r["wins"] for r in ratings if r["bot"] == "greedy")
    game = [game for game in games if "forfeit" in game][-1]
    command = shlex.split(game["forfeit"]["command"])[1:]
    assert game["number"] > 1
    assert json.loads(CliRunner().invoke(app, [*command, "--json"]).stdout)["games"] == [game]

    printed = CliRunner().invoke(app, command, color=True).stdout
    assert f'File "{folder / "random.py"}", line 7, in choose' in printed
    assert f"To repeat it: {game['forfeit']['command']}" in printed
    assert printed.count("File") == 1 and "\x1b" not in printed


def test_a_round_robin_shows_an_interval_with_one_end():
    run = arena("--round-robin --bots tests.arena.guests:Raises,random --games 10 --cores 1")
    printed = " ".join(run.stdout.split())
    assert "1. random 10-0 2. tests.arena.guests:Raises 0-10" in printed
    assert " or more" in printed and " or less" in printed


def test_a_terminal_gets_a_progress_bar():
    run = arena("--games 3", env={"TTY_COMPATIBLE": "1", "TERM": "xterm"})
    assert "3/3" in run.stderr


def test_with_physics_the_seconds_are_simulated():
    run = arena("--bots random,random --physics --hand hasty --games 1 --json")
    [game] = json.loads(run.stdout)["games"]
    assert game["simulated_seconds"] > 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals for a child")
def test_ctrl_c_prints_the_results_so_far(tmp_path):
    options = "--bots random,tests.arena.guests:Gated --cores 1 --limit 600 --json"
    with subprocess.Popen(
        [*STACKO, "arena", *options.split()],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "GATE": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background would otherwise pass on that it ignores Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            [(_, stuck)] = until(lambda: waiting_at(tmp_path))
        finally:
            process.send_signal(signal.SIGINT)
        printed, said = process.communicate(timeout=60)
    games = json.loads(printed)["games"]
    assert 1 <= len(games) <= 3
    assert (process.returncode, said.splitlines()[-1].decode()) == (
        130,
        f"Stopped after {len(games)} of 100 games.",
    )
    until(lambda: has_ended(stuck))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--bots random,clever", "'clever' is not a bot"),
        ("--bots random,absent:Bot", "cannot load absent:Bot"),
        ("--games -3", "at least 1 game"),
        ("--game 3 --games 2", "leave out --games"),
        ("--blocks R1,G2", "at least 6 blocks"),
        ("--cores 0", "at least 1 core"),
        ("--scheduler smoke://127.0.0.1:1", "address looks like"),
        ("--hand blind", "--hand needs --physics"),
        ("--physics --hand wild", "choose from careful, blind, hasty"),
    ],
)
def test_bad_options_name_their_cause(arguments, cause):
    run = arena(arguments)
    assert (run.exit_code, run.stdout) == (2, "")
    assert cause in run.stderr
