import json
import signal
import subprocess
import sys
import threading
from contextlib import suppress

import pytest
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from stacko import Game
from stacko.cli import app
from stacko.protocol.poses import FrameHead, pack_poses
from stacko.protocol.views import GameView, SeatView
from stacko.table import Table
from testkit.server.serving import STACKO
from testkit.views import room_json, view

BOTS = """\
import time

class Divides:
    def choose(self, game):
        return 1 / 0

class Ponders:
    def choose(self, game):
        print("hmm", flush=True)
        time.sleep(600)
"""


@pytest.fixture
def table(tmp_path, monkeypatch):
    """A server of a later release, with a rude name at it. Gives its link and the commands."""
    (tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    sight, commands = Table(Game.new(2, 1), seed=1, physics=False).sight(), []
    seats = (view(SeatView, guest="a"), view(SeatView, name="[b]\x1b[2J", guest="b"))
    blocks, position = ("R1",) * 45, str(sight.game)
    game = view(GameView, position=position, blocks=blocks, layout=sight.layout, players=2)
    room = room_json(stage="play", round=1, host="b", seats=seats, game=game)
    room["settings"] |= {"physics": False, "gravity": "low"}
    head = FrameHead("choose", None, sight.reading, 0).pack(0)

    def answer(socket):
        socket.recv()
        socket.send(json.dumps({"type": "welcome", "guest": "a", "token": "t", "last_id": 0}))
        socket.send(json.dumps({"type": "weather"}))
        socket.send(json.dumps({"type": "update", "room": room, "events": []}))
        with suppress(ConnectionClosed):
            socket.send(head + b"".join(pack_poses(sight.poses).values()))
            for message in map(json.loads, socket):
                commands.append(message["command"]["type"])
                socket.send(json.dumps({"type": "done", "id": message["id"]}))

    with serve(answer, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.socket.getsockname()[1]}/t/ACDEFH", commands


def test_a_crash_shows_its_file_and_line_and_names_stay_text(table):
    link, commands = table
    run = CliRunner().invoke(app, ["join", link, "--bot", "mine.py:Divides"], color=True)
    assert (run.exit_code, commands) == (1, ["leave"])
    assert r"Game 1: Player 1, [b]\x1b[2J." in run.stdout
    assert 'mine.py", line 5, in choose' in run.stderr and run.stderr.count("File") == 1
    assert "the bot raised ZeroDivisionError" in run.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals for a child")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_bot_that_is_stopped_while_it_thinks_gives_up_its_seat(table, stop):
    link, commands = table
    with subprocess.Popen(
        [*STACKO, "join", link, "--bot", "mine:Ponders"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background would otherwise pass on that it ignores Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert b"hmm\n" in process.stdout
        process.send_signal(stop)
        assert process.communicate(timeout=60) == (b"Left the table.\n", b"")
    assert (process.returncode, commands) == (130, ["leave"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("ACDEFH --bot random", "is not a table's link"),
        ("LINK --bot clever", "'clever' is not a bot"),
        ("LINK --bot absent.py:Bot", "there is no file"),
        ("LINK --bot random --hand steady", "choose from careful, blind, hasty"),
        ("LINK --bot random --games 0", "at least 1 game"),
        (f"LINK --bot random --name {'x' * 3000}", "at most 20 characters"),
    ],
    ids=lambda text: text[:32],
)
def test_bad_options_name_their_cause(table, arguments, cause):
    run = CliRunner().invoke(app, ["join", *arguments.replace("LINK", table[0]).split()])
    assert (run.exit_code, run.stdout) == (2, "")
    assert cause in run.stderr
