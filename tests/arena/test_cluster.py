"""A real scheduler and two worker processes, all on loopback."""

import json
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from distributed import Client

from stacko import SetupError
from stacko.arena import Match, RoundRobin, cluster, play
from stacko.record import positions, read_record
from testkit.waiting import has_ended, until, waiting_at

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def dask(tmp_path, monkeypatch):
    monkeypatch.setenv("GATE", str(tmp_path))
    started = []

    def start(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        environment = os.environ | {
            "PYTHONPATH": os.pathsep.join(sys.path),
            "TMPDIR": str(tmp_path),
        }
        started.append(subprocess.Popen(command, cwd=tmp_path, env=environment))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def test_a_cluster_that_loses_a_worker_plays_the_same_games(dask, tmp_path, monkeypatch):
    card = tmp_path / "scheduler.json"
    scheduler = dask("scheduler", "--port", "0", "--scheduler-file", str(card))
    until(lambda: card.exists() and card.read_text().rstrip().endswith("}"))
    address = json.loads(card.read_text())["address"]
    match = Match(("random", "tests.arena.guests:Gated"), games=16, seed=2, limit=600)
    monkeypatch.setattr(cluster, "_BATCHES_A_THREAD", 2)

    with monkeypatch.context() as patch, pytest.raises(SetupError, match="has no workers"):
        patch.setattr(cluster, "_WAIT_FOR_WORKERS", 0.1)
        next(play(match, scheduler=address))

    workers = [dask("worker", address, "--nthreads", "1", "--no-nanny") for _ in range(2)]
    with Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=60)
    for process in (scheduler, *workers):
        sockets = psutil.Process(process.pid).net_connections()
        assert {connection.laddr.ip for connection in sockets} == {"127.0.0.1"}

    with ThreadPoolExecutor() as pool:
        running = pool.submit(lambda: list(play(match, scheduler=address)))
        try:
            # Both workers are now part of the way through a batch of games.
            until(lambda: len(waiting_at(tmp_path)) == 2)
            orphans = {child.pid for child in psutil.Process(workers[0].pid).children(True)}
            assert orphans & {bot for _, bot in waiting_at(tmp_path)}
            workers[0].kill()
            until(lambda: all(map(has_ended, orphans)))
        finally:
            (tmp_path / "open").touch()
        played = running.result(timeout=120)

    assert not any(result.forfeit for result in played)
    assert sorted(played, key=lambda result: result.number) == list(play(match, cores=1))
    with pytest.raises(SetupError, match="cannot load absent:Bot"):
        next(play(Match(("random", "absent:Bot"), games=1), scheduler=address))

    league = RoundRobin(("random", "greedy", "moss"), games=1, blocks=("R1",) * 9)

    def games(folder, **where):
        kept = [Path(result.record) for result in play(league, records=tmp_path / folder, **where)]
        return {path.name: positions(read_record(path.read_bytes())) for path in kept}

    assert len(far := games("far", scheduler=address)) == 3 and far == games("near", cores=1)


def test_an_address_where_no_scheduler_answers(monkeypatch):
    monkeypatch.setattr(cluster, "_WAIT_FOR_SCHEDULER", 0.2)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unanswered.getsockname()[1]}"
        with pytest.raises(SetupError, match="no Dask scheduler answers"):
            next(play(Match(("random", "random")), scheduler=address))


def test_without_dask_the_message_gives_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(SetupError, match=r'pip install "\.\[cluster\]"'):
        next(play(Match(("random", "random")), scheduler="tcp://127.0.0.1:8786"))
