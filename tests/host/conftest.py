"""The host is tested in memory and in virtual time, so `asyncio.sleep` here takes none."""

from contextlib import AsyncExitStack, aclosing

import pytest

from testkit.host.memory_host import MemoryHost
from testkit.host.virtual_time import VirtualLoop


@pytest.fixture
def anyio_backend():
    return "asyncio", {"loop_factory": VirtualLoop}


@pytest.fixture
async def serve():
    async with AsyncExitStack() as stack:

        async def start(site=None, **options):
            return await stack.enter_async_context(aclosing(MemoryHost(site, **options)))

        yield start


@pytest.fixture
async def server(serve):
    return await serve()
