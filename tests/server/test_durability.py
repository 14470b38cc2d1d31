import asyncio
import os
import random
import shutil
import signal
import subprocess
import sys
from contextlib import closing

import httpx
import psutil
import pytest

from stacko.record import read_record
from stacko.server.storage.sqlite import SqliteStore
from stacko.server.storage.sqlite_file import FILE
from testkit.server.crashing import crash_repeatedly
from testkit.server.guest import Guest
from testkit.server.serving import STACKO, Served

pytestmark = pytest.mark.anyio


async def test_after_a_kill_every_table_is_back_at_its_last_announced_move(tmp_path):
    with Served(tmp_path) as served:
        results = [each async for each in crash_repeatedly(served, 3, random.Random(0))]
    assert sum(moves for moves, _, _ in results) > 3
    assert max(shift for _, _, shift in results) < 0.05


async def test_a_killed_server_leaves_no_worker_behind(tmp_path):
    with Served(tmp_path) as served:
        guest = await Guest(served.url, served.table(seats=[{}], start=True)).join()
        await guest.do("lift")
        await guest.do("hint")
        await guest.until(lambda: guest.of_type("advice"))
        children = psutil.Process(served.process.pid).children()
    assert children
    _, alive = psutil.wait_procs(children, timeout=2)
    for _ in range(300):
        alive = [p for p in alive if p.is_running() and p.status() != psutil.STATUS_ZOMBIE]
        await asyncio.sleep(0.1 * bool(alive))
    assert not alive


async def game_with_a_move(served):
    code = served.table(position="R1,R1,R1/R1,R1,R1/R1,R1,R1 2 0 cw * - -", physics=False)
    guest = await Guest(served.url, code).join()
    await guest.move("1a")
    return guest


async def stored_position(folder, code):
    with closing(SqliteStore(folder)) as store:
        return (await store.load(code)).position


@pytest.mark.skipif(os.name == "nt", reason="Windows has no signals for a child")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
async def test_after_any_ordinary_stop_the_one_file_holds_everything(tmp_path, stop):
    # Whatever started the tests may have asked for these signals to be ignored.
    reset = f"import signal; signal.signal(signal.{stop}, signal.SIG_DFL); {STACKO[-1]}"
    with Served(tmp_path / "data", command=[*STACKO[:-1], reset]) as served:
        guest = await game_with_a_move(served)
        served.process.send_signal(getattr(signal, stop))
        assert await asyncio.to_thread(served.process.wait, 60) == 0
    assert "Traceback" not in "".join(served.output)
    shutil.copy(tmp_path / "data" / FILE, tmp_path)
    assert await stored_position(tmp_path, guest.code) == guest.game["position"]


async def test_a_backup_taken_in_mid_game_plays_on_in_an_empty_folder_a_year_later(tmp_path):
    backup, later = (
        tmp_path / "backup",
        "import time; now = time.time; time.time = lambda: now() + 4e7",
    )
    with Served(tmp_path / "data") as served:
        guest = await game_with_a_move(served)
        subprocess.run([*STACKO, "backup", backup, "--data", served.data], check=True)
    subprocess.run([*STACKO, "restore", backup, "--data", tmp_path / "new"], check=True)
    command = [*STACKO[:-1], f"{later}; {STACKO[-1]}"]
    with Served(tmp_path / "new", "--keep-days", "30", command=command) as restored:
        back = await Guest(restored.url, guest.code, guest.token).join()
        await back.move("^a")


@pytest.fixture
def small_disk(tmp_path):
    mount = ["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", tmp_path]
    if sys.platform != "linux" or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("a disk that is really full needs the right to mount one")
    yield tmp_path
    subprocess.run(["umount", "--lazy", tmp_path], check=True)


async def test_a_disk_that_is_really_full_pauses_play_and_loses_nothing(small_disk):
    with Served(small_disk) as served:
        guest = await game_with_a_move(served)
        with pytest.raises(OSError, match="No space"):
            (small_disk / "filler").write_bytes(bytes(2_000_000))
        # The store has a little room of its own, which new tables use up.
        made = (httpx.post(f"{served.url}/api/tables", trust_env=False) for _ in range(99))
        refusal = next(response for response in made if response.status_code != 200)
        assert (refusal.status_code, refusal.json()["error"]) == (507, "disk_full")
        await guest.do("stack", slot="a")
        await guest.until(lambda: guest.room["trouble"] == "disk_full")
        health = served.get("/healthz")
        assert (health.status_code, health.text.split(":")[0]) == (503, "disk_full")
        assert len(read_record(served.get(f"/api/tables/{guest.code}/games/1").content).moves) == 1
        (small_disk / "filler").unlink()
        await guest.until(lambda: guest.game["moves"] == 2 and not guest.room["trouble"])
    assert await stored_position(small_disk, guest.code) == guest.game["position"]


async def test_a_new_table_that_cannot_be_stored_is_refused_and_health_says_so(server):
    server.store._connections[True].execute("PRAGMA max_page_count = 1")
    for _ in range(50):
        response = await server.http.post("/api/tables", json={})
        if response.status_code != 200:
            break
    assert (response.status_code, response.json()["error"]) == (507, "disk_full")
    assert (await server.http.get("/healthz")).status_code == 503
