import asyncio
import os
import subprocess
import sys

import psutil
import pytest

from stacko.errors import RefusedError
from stacko.server.workers.processes import Processes
from testkit.server.jobs import hang, nap
from testkit.waiting import has_ended

pytestmark = pytest.mark.anyio


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.02)


async def hanging(note):
    await until(lambda: note.exists() and note.read_text())
    return int(note.read_text())


async def test_a_worker_yields_to_the_tables_and_its_death_costs_no_answer():
    processes = Processes()
    first = psutil.Process(await processes.run(os.getpid))
    assert first.nice() != psutil.Process().nice()
    napping = asyncio.create_task(processes.run(nap, 0.2))
    await asyncio.sleep(0.01)
    first.kill()
    assert await napping != first.pid
    with pytest.raises(RefusedError, match="failed"):
        await processes.run(os._exit, 1)


async def test_a_slow_job_gets_a_spare_started_and_ends_with_its_caller(tmp_path):
    processes = Processes()
    running = asyncio.create_task(processes.run(hang, tmp_path / "pid"))
    pid = await hanging(tmp_path / "pid")
    await until(lambda: processes._spare and processes._spare.done())
    started = {child.pid for child in psutil.Process().children()}
    assert await processes.run(os.getpid) in started - {pid}
    running.cancel()
    await until(lambda: has_ended(pid))


async def test_a_busy_worker_dies_with_a_killed_server(tmp_path):
    # Only Linux can end one that holds the GIL.
    job = "hang" if sys.platform == "linux" else "spin"
    program = (
        "import asyncio, sys; from stacko.server.workers.processes import Processes; "
        f"from testkit.server.jobs import {job} as job; "
        "asyncio.run(Processes().run(job, sys.argv[1]))"
    )
    with subprocess.Popen([sys.executable, "-c", program, tmp_path / "pid"]) as server:
        try:
            worker = psutil.Process(await hanging(tmp_path / "pid"))
        finally:
            server.kill()
    try:
        await until(lambda: has_ended(worker.pid))
    finally:
        if not has_ended(worker.pid):
            worker.kill()
