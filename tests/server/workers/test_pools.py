import asyncio
import os
import subprocess
import sys
import threading
from contextlib import ExitStack, closing

import psutil
import pytest

from stacko import Game, NotationError
from stacko.errors import RefusedError
from stacko.server.workers.pools import ProcessPool, ThreadPool
from testkit.server.jobs import die_while_answering, hang, nap
from testkit.waiting import has_ended

pytestmark = pytest.mark.anyio


@pytest.fixture
def pool():
    with ExitStack() as stack:
        yield lambda size=1, patience=60, deadline=60, **options: stack.enter_context(
            closing(ProcessPool(size, patience, deadline, **options))
        )


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.02)


async def hanging(note):
    await until(lambda: note.exists() and note.read_text())
    return int(note.read_text())


async def test_a_jobs_error_comes_back_with_its_code_and_costs_no_process(pool):
    one = pool()
    pid = await one.run(os.getpid)
    with pytest.raises(NotationError) as caught:
        await one.run(Game.parse, "")
    assert (caught.value.code, await one.run(os.getpid)) == ("missing_fields", pid)


async def test_a_death_with_many_waiting_costs_one_process_and_no_answer(pool):
    two = pool(2)
    first = set(await asyncio.gather(two.run(nap, 0), two.run(nap, 0)))
    jobs = asyncio.gather(*(two.run(nap, 0.1) for _ in range(10)))
    await asyncio.sleep(0.01)
    psutil.Process(min(first)).kill()
    assert len(first | set(await jobs)) <= 3
    assert len(set(await asyncio.gather(two.run(nap, 0), two.run(nap, 0))) - first) == 1


async def test_a_job_that_always_kills_its_process_is_refused(pool):
    with pytest.raises(RefusedError, match="failed"):
        await pool().run(os._exit, 1)


async def test_a_death_in_mid_answer_leaves_no_thread_to_hold_up_the_exit(pool):
    before, one = set(threading.enumerate()), pool(deadline=20)
    with pytest.raises(RefusedError, match="failed"):
        await one.run(die_while_answering)
    one.close()
    assert set(threading.enumerate()) <= before


async def test_a_job_is_stopped_at_its_deadline(pool, tmp_path):
    one = pool()
    pid = await one.run(nap, 0)
    one._deadline = 0.2
    with pytest.raises(RefusedError, match="too long"):
        await one.run(hang, tmp_path / "pid")
    await until(lambda: has_ended(pid))


async def test_work_for_a_caller_who_has_gone_is_stopped_or_never_begun(pool, tmp_path):
    one = pool(interrupt=True)
    running, queued = (asyncio.create_task(one.run(hang, tmp_path / name)) for name in "ab")
    pid = await hanging(tmp_path / "a")
    queued.cancel()
    running.cancel()
    assert await one.run(os.getpid) != pid
    await until(lambda: has_ended(pid))
    assert not (tmp_path / "b").exists()


async def test_a_job_waits_only_so_long_and_closing_ends_one_that_hangs(pool, tmp_path):
    one = pool(patience=0.05)
    running = asyncio.create_task(one.run(hang, tmp_path / "pid"))
    pid = await hanging(tmp_path / "pid")
    with pytest.raises(RefusedError, match="busy"):
        await one.run(os.getpid)
    one.close()
    with pytest.raises(RefusedError):
        await running
    await until(lambda: has_ended(pid))


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it needs the GIL")
async def test_a_worker_that_holds_the_gil_dies_with_a_killed_server(tmp_path):
    program = (
        "import asyncio, sys; from stacko.server.workers.pools import ProcessPool; "
        "from testkit.server.jobs import hang; "
        "asyncio.run(ProcessPool(1, 99, 99).run(hang, sys.argv[1]))"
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


async def test_a_thread_outlasts_a_jobs_error_and_a_caller_who_has_gone():
    release, noted = threading.Event(), []
    with closing(ThreadPool(1, noted.append)) as threads:
        with pytest.raises(NotationError):
            await threads.run(Game.parse, "")
        gone = asyncio.create_task(threads.run(release.wait))
        await asyncio.sleep(0)
        gone.cancel()
        release.set()
        assert await threads.run(threading.get_ident) != threading.get_ident()
    assert len(noted) == 1
