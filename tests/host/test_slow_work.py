import asyncio

import pytest

from stacko.errors import RefusedError
from stacko.host.slow_work import SlowWork, Urgency
from testkit.host.memory_host import InlineWorkers

pytestmark = pytest.mark.anyio


def work_with(slots, seconds):
    workers = InlineWorkers()
    workers.slots, workers.seconds = slots, seconds
    return SlowWork(workers), workers


async def test_with_one_worker_an_ending_goes_before_a_move_and_that_before_a_review():
    (work, _), done = work_with(slots=1, seconds=0.5), []

    async def ask(urgency, name):
        done.append(await work.run(urgency, str, name))

    kinds = Urgency.REVIEW, Urgency.REVIEW, Urgency.MOVE, Urgency.ENDING
    await asyncio.gather(*(ask(kind, f"{kind.name} {n}") for n, kind in enumerate(kinds)))
    assert done == ["REVIEW 0", "ENDING 3", "MOVE 2", "REVIEW 1"]


async def test_shared_work_stops_only_when_its_last_caller_has_gone():
    work, workers = work_with(slots=1, seconds=5)
    first, second = (asyncio.create_task(work.run(Urgency.REVIEW, str, 1)) for _ in range(2))
    await asyncio.sleep(1)
    first.cancel()
    assert (await second, workers.jobs) == ("1", 1)
    alone = asyncio.create_task(work.run(Urgency.REVIEW, str, 2))
    await asyncio.sleep(1)
    alone.cancel()
    workers.seconds = 0
    assert await asyncio.wait_for(work.run(Urgency.REVIEW, str, 3), 1) == "3"


async def test_a_job_neither_runs_nor_waits_for_ever_and_a_failure_is_not_remembered():
    work, workers = work_with(slots=1, seconds=1_000)
    asked = (work.run(kind, str, kind) for kind in (Urgency.REVIEW, Urgency.MOVE))
    failures = await asyncio.wait_for(asyncio.gather(*asked, return_exceptions=True), 31)
    assert [type(failure) for failure in failures] == [RefusedError] * 2
    workers.seconds = 0
    assert await work.run(Urgency.REVIEW, str, Urgency.REVIEW)
