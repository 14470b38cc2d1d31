import asyncio
import sys

import pytest

from stacko.server.serve import server_for

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="`make test-windows` runs it")


def test_a_failed_accept_leaves_the_listener_open(monkeypatch):
    accept, failures = asyncio.IocpProactor.accept, [OSError(64, "the name is gone")] * 2

    def failing_at_first(proactor, listener):
        if not failures:
            return accept(proactor, listener)
        failed = asyncio.get_running_loop().create_future()
        failed.set_exception(failures.pop())
        return failed

    def answer(_, writer):
        writer.write(b"!")
        writer.close()

    async def is_answered():
        async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
            reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
            assert await reader.read(1) == b"!"
            writer.close()

    monkeypatch.setattr(asyncio.IocpProactor, "accept", failing_at_first)
    with asyncio.Runner(loop_factory=server_for(None).config.get_loop_factory()) as runner:
        runner.run(asyncio.wait_for(is_answered(), 30))
    assert not failures
