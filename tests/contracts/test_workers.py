import asyncio
from contextlib import closing

import pytest

from stacko import Game, NotationError
from stacko.server.workers.machine import MachineWorkers
from testkit.host.memory_host import InlineWorkers

pytestmark = pytest.mark.anyio


@pytest.fixture(params=["inline", "machine"])
def workers(request):
    with closing(MachineWorkers()) as machine:
        yield machine if request.param == "machine" else InlineWorkers()


async def test_a_step_works_on_the_callers_own_objects(workers):
    own = []
    await workers.step(own.append, 1)
    assert own == [1] and workers.slots > 0 and not (workers.strain or workers.overloaded)


async def test_a_brief_step_is_done_before_anything_else_runs(workers):
    order = []
    asyncio.get_running_loop().call_soon(order.append, "other")
    await workers.step(order.append, "step", brief=True)
    assert order == ["step"]


@pytest.mark.parametrize("way", ["step", "run"])
async def test_errors_keep_their_codes_and_no_job_harms_the_next(workers, way):
    do = getattr(workers, way)
    with pytest.raises(NotationError) as caught:
        await do(Game.parse, "")
    dropped = asyncio.create_task(do(Game.new, 2, 1))
    await asyncio.sleep(0)
    dropped.cancel()
    assert (caught.value.code, await do(Game.new, 2, 1)) == ("missing_fields", Game.new(2, 1))
