import asyncio

import pytest
from starlette.websockets import WebSocket

from stacko.protocol.codes import CloseCode
from stacko.server.http.websocket import WebSocketConnection
from stacko.server.serve import listen, server_for
from testkit.host.memory_host import MemoryConnection
from testkit.server.guest import Guest

pytestmark = pytest.mark.anyio


class Listener(Guest):
    def receive(self, data):
        self.messages.append(data)
        self._news.set()


@pytest.fixture(params=["memory", "websocket"])
async def ends(request):
    """The host's end, and the client."""
    client = Listener("", "")
    if request.param == "memory":
        connection = MemoryConnection(client)
        client.socket = connection.client
        yield connection, client
        return
    accepted, finished = asyncio.Queue(), asyncio.Event()

    async def app(scope, receive, send):
        await (socket := WebSocket(scope, receive, send)).accept()
        accepted.put_nowait(WebSocketConnection(socket))
        await finished.wait()

    server, listener = server_for(app, lifespan="off"), listen("127.0.0.1", 0)
    serving = asyncio.create_task(server.serve([listener]))
    await client._connect(f"ws://127.0.0.1:{listener.getsockname()[1]}")
    yield await accepted.get(), client
    finished.set()
    server.should_exit = True
    await serving


async def test_text_and_frames_arrive_in_order_and_then_the_close_code(ends):
    connection, client = ends
    await client.socket.send("Åse")
    assert await connection.receive() == "Åse"
    await connection.send("text")
    assert connection.send_at_once(b"frame")
    await connection.send(b"poses")
    await connection.close(CloseCode.REPLACED)
    await client.until(lambda: client.closed)
    assert (client.messages, client.closed) == (["text", b"frame", b"poses"], 4001)


async def test_a_client_that_has_gone_is_no_error(ends):
    connection, client = ends
    await client.socket.close()
    assert await connection.receive() is None
    await connection.send("text")
    await connection.close(CloseCode.TRY_AGAIN)
    assert not connection.send_at_once(b"frame") and client.messages == []
