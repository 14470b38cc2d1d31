import asyncio
from datetime import UTC, datetime

import pytest

from stacko.host.clock import Clock
from testkit.host.virtual_time import VirtualClock, VirtualLoop


async def check(kind):
    clock, rung = kind(), []
    began = clock.now()
    for seconds in (0.02, -1, 0.01):
        clock.call_later(seconds, lambda seconds=seconds: rung.append(seconds))
    clock.call_later(0, lambda: rung.append("cancelled")).cancel()
    await clock.sleep(0.2)
    assert rung == [-1, 0.01, 0.02] and clock.now() - began > 0.18
    clock.unix_time = lambda: int(datetime(2030, 5, 17, 23, 59, tzinfo=UTC).timestamp())
    assert str(clock.today()) == "2030-05-17"


@pytest.mark.parametrize(("kind", "loop"), [(Clock, None), (VirtualClock, VirtualLoop)])
def test_alarms_ring_in_order_and_never_early_or_once_cancelled(kind, loop):
    with asyncio.Runner(loop_factory=loop) as runner:
        runner.run(check(kind))
