"""A bot answers only for itself, and no process outlives its match."""

import os
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from stacko import SetupError
from stacko.arena import Match, play
from stacko.arena.isolation import player
from stacko.arena.referee import Referee
from testkit.waiting import has_ended, until

BOTS = """
import os, subprocess, sys, threading, time
from pathlib import Path
from stacko import Game
from testkit.waiting import has_ended, until

class First:
    def choose(self, game):
        return next(filter(game.is_safe, game.legal_moves), game.legal_moves[0])

class OnSignal(First):
    def __init__(self):
        Path("pid").write_text(str(os.getpid()))
        threading.Thread(target=self.wait).start()

    def wait(self):
        until(Path("signal").exists)
        Path("signal").rename("signalled")
        self.act()

class Dies(OnSignal):
    def act(self):
        os._exit(3)

class Hogs(OnSignal):
    def act(self):
        sum(range(10**15))

class Signals(First):
    def choose(self, game):
        Path("signal").touch()
        until(Path("signalled").exists)
        time.sleep(0.1)
        return super().choose(game)

class AwaitsDeath(First):
    def choose(self, game):
        Path("signal").touch()
        until(lambda: has_ended(int(Path("pid").read_text())))
        return super().choose(game)

class Scribbles(First):
    def choose(self, game):
        move = super().choose(game)
        game._reachable, game._fallen = b"", True
        return move

class RewritesTheRules:
    def choose(self, game):
        Game.check = lambda game, move: None
        Game.play = lambda game, move, **options: game
        return "15a"

class Stuck:
    def choose(self, game):
        subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(100)"])
        Path("stuck").touch()
        sum(range(10**10))
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def refereed(*bots, **options):
    return closing(Referee(Match(bots, **options)))


def forfeit(result):
    return result.forfeit and (result.seats[result.loser], result.forfeit.reason)


DIED = ("mine:Dies", "ended its process with status 3")


def kill_the_bot(folder):
    (folder / "signal").touch()
    until(lambda: has_ended(int((folder / "pid").read_text())))


def test_a_bot_that_dies_during_its_opponents_move_forfeits():
    with refereed("mine:AwaitsDeath", "mine:Dies", limit=60) as referee:
        assert forfeit(referee.play(0).result) == DIED


def test_a_bot_that_dies_during_physics_forfeits(folder, monkeypatch):
    from stacko.arena import simulating

    carry_out = simulating.carry_out
    monkeypatch.setattr(simulating, "carry_out", lambda *a: kill_the_bot(folder) or carry_out(*a))
    with refereed("random", "mine:Dies", hand="hasty") as referee:
        assert forfeit(referee.play(0).result) == DIED


def test_a_bot_that_dies_between_games_forfeits_the_next_and_no_more(folder):
    with refereed("random", "mine:Dies") as referee:
        assert forfeit(referee.play(0).result) is None
        kill_the_bot(folder)
        assert [forfeit(referee.play(number).result) for number in (1, 2)] == [DIED, None]


def test_a_thread_that_hogs_the_interpreter_holds_up_only_its_own_bot():
    with refereed("mine:Signals", "mine:Hogs", limit=1.5) as referee:
        assert forfeit(referee.play(0).result) == (
            "mine:Hogs",
            "overran its time of 1.5 s for a move",
        )


def test_changing_the_game_that_it_is_given_changes_nothing():
    with refereed("mine:Scribbles", "random") as one, refereed("mine:First", "random") as other:
        scribbled, clean = one.play(0).result, other.play(0).result
    assert (scribbled.loser, scribbled.stacked) == (clean.loser, clean.stacked)
    assert scribbled.forfeit is None


def test_patching_the_rules_makes_no_move_legal():
    with refereed("mine:RewritesTheRules", "random") as referee:
        bot, reason = forfeit(referee.play(0).result)
    assert bot == "mine:RewritesTheRules"
    assert reason.startswith("played '15a', which is illegal")


def test_expert_is_cut_short_when_told_to_think_beyond_the_limit():
    with refereed(*["expert"] + ["random"] * 3, seconds=3600, limit=0.3) as referee:
        assert forfeit(referee.play(0).result) == ("expert", "overran its time of 0.3 s for a move")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import os; os._exit(4)", "it ended its process with status 4"),
        ("raise SystemExit(4)", "SystemExit: 4"),
        ("raise KeyboardInterrupt", "it raised KeyboardInterrupt"),
    ],
)
def test_a_bot_that_exits_on_import_is_named(source, cause, folder):
    (folder / "bad.py").write_text(source)
    with pytest.raises(SetupError, match=rf"^cannot load bad:Bot: {cause}(\n|$)"):
        next(play(Match(("random", "bad:Bot")), cores=1))


def test_a_bot_that_loops_on_import_is_named(folder, monkeypatch, capsys):
    (folder / "bad.py").write_text("while True: pass")
    monkeypatch.setattr(player, "_SECONDS_TO_IMPORT", 1.0)
    monkeypatch.setattr(player, "_SECONDS_BEFORE_NOTICE", 0.1)
    before = set(psutil.Process().children())
    with pytest.raises(SetupError, match="cannot load bad:Bot: it was still importing after 1 s"):
        refereed("random", "bad:Bot", limit=0.5)
    assert "Waiting up to 1 s for bad:Bot" in capsys.readouterr().err
    assert set(psutil.Process().children()) <= before


def test_a_slow_import_is_not_on_the_clock_of_a_move(folder):
    (folder / "slow.py").write_text("import time; time.sleep(1.2); from mine import First")
    with refereed("random", "slow:First", limit=1) as referee:
        assert referee.play(0).result.forfeit is None


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("killed", ["parent", "worker"])
def test_no_process_outlives_a_killed_match(killed, folder):
    code = "from stacko.arena import *; next(play(Match(('mine:Stuck',), limit=600), cores=1))"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen([sys.executable, "-c", code], env=environment) as started:
        try:
            until((folder / "stuck").exists)
            parent = psutil.Process(started.pid)
            everyone = parent.children(recursive=True)
            (parent if killed == "parent" else parent.children()[0]).kill()
            assert len(everyone) >= 3
            until(lambda: all(has_ended(process.pid) for process in everyone), seconds=20)
        finally:
            started.kill()
