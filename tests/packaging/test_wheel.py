"""The wheel as a user gets it: with no extras, in an empty environment, away from the checkout."""

import asyncio
import os
import re
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from typer.main import get_command

from stacko.cli import app
from testkit.server.guest import Guest
from testkit.server.serving import Served
from testkit.server.whole_game import TABLE, play_to_the_fall

ROOT = Path(__file__).parents[2]

# Each command's arguments, and something that it must print. `serve` plays the game.
RUNS = [
    (["replay", "game.json", "--check"], "knocked it over"),
    (["play", "--players", "random,greedy", "--seed", "1"], "The tower falls!"),
    (["analyse", "R1,R1,R1/R1,R1,R1 2 0 cw * - -"], "a proven win"),
    (["backup", "backup.sqlite3", "--data", "DATA"], "Games: 1"),
    (["restore", "backup.sqlite3", "--data", "restored"], "is restored"),
    (["copy-store", "--help"], "PostgreSQL"),
    (["puzzles", "--count", "1"], "Trap them in"),
    (["arena", "--games", "2"], "Median blocks stacked"),
    (["arena", "--games", "2", "--round-robin", "--records", "games"], "To watch a game"),
    (["join", "LINK", "--bot", "greedy", "--games", "1"], "knocked it over"),
    (["arena", "--games", "1", "--physics", "--hand", "hasty"], "Median blocks stacked"),
]


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600, **options)


def output_of(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build(folder, **environment):
    command = sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder
    return run(*command, cwd=ROOT, env=os.environ | environment)


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """The new environment's folders, by sysconfig's names."""
    output_of(build(tmp_path))
    (wheel,) = tmp_path.glob("*.whl")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    home = tmp_path / "environment"
    venv.create(home, symlinks=os.name != "nt")
    output_of(run(sys.executable, "-m", "pip", "--python", home, "install", "--no-compile", wheel))
    return {
        kind: Path(path)
        for kind, path in sysconfig.get_paths("venv", {"base": home, "platbase": home}).items()
    }


def needs(package, **where):
    listed = map(Requirement, package.requires)
    return {need.name for need in listed if not need.marker or need.marker.evaluate(where)}


async def play_against_a_bot(served):
    guest = await Guest(served.url, served.table(**TABLE)).join()
    await play_to_the_fall(guest)
    await guest.leave()
    return served.get(f"/api/tables/{guest.code}/games/1").raise_for_status().content


# One test, so that the wheel is built and installed once however the tests are shared out.
@pytest.mark.long
def test_a_bare_install_plays_a_physics_game_and_runs_every_command(installed, tmp_path):
    stacko = installed["scripts"] / "stacko"
    with Served(tmp_path / "data", command=[stacko]) as served:
        script = re.search(r'src="(/assets/[^"]+)"', served.get("/").text)[1]
        assert "Take the tray away" in served.get(script).text
        assert "three" in served.get("/licences.txt").text
        Path("game.json").write_bytes(asyncio.run(play_against_a_bot(served)))
        code = served.table(seats=[{"bot": "easy"}], physics=False, blocks=["R1"] * 6)
        for arguments, expected in RUNS:
            arguments = [each.replace("LINK", f"{served.url}/t/{code}") for each in arguments]
            arguments = [each.replace("DATA", str(served.data)) for each in arguments]
            printed = output_of(run(stacko, *arguments))
            assert expected in printed and "forfeited" not in printed, printed
    assert "Traceback" not in "".join(served.output)

    packages = {each.name: each for each in distributions(path=[str(installed["purelib"])])}
    assert not {"pettingzoo", "distributed", "pytest"} & set(packages)
    assert "pettingzoo" in needs(packages["stacko"], extra="dev", python_version="3.14")
    assert "pettingzoo" not in needs(packages["stacko"], extra="dev", python_version="3.15")


def test_no_command_is_left_out():
    assert {"serve", *(arguments[0] for arguments, _ in RUNS)} == set(get_command(app).commands)


def test_building_without_node_says_so(tmp_path):
    built = build(tmp_path, PATH=str(tmp_path))
    assert built.returncode
    assert "needs Node.js 20.19 or a later 20, or 22.12 or newer" in built.stderr
    assert "Traceback" not in built.stderr
