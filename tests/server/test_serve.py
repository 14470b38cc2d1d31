"""The listener, and clients that stop reading with more owed to them than the kernel will hold."""

import asyncio
import socket

import pytest

from stacko.server.serve import listen

pytestmark = pytest.mark.anyio


async def stop_reading(server, guest, host):
    """Returns the server's side of the guest's connection, once data has piled up in it."""
    await guest.leave()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.port))
    await guest.join(sock=narrow, ping_interval=None)
    guest.socket.transport.pause_reading()
    (far,) = [c for c in server.connections if c.client == narrow.getsockname()]
    for change in range(250):
        await host.do("configure", settings=host.room["settings"] | {"hints": change % 2 == 1})
        if not far.writable.is_set():
            return far
    raise AssertionError("the server never had to wait for this client")


async def test_one_holds_nobody_up_and_misses_no_event(serve):
    server = await serve(messages_per_second=10_000, changes_per_second=1_000)
    first, second = await server.friends()
    far = await stop_reading(server, second, first)
    await first.move("2a")
    await first.move("^a")
    assert not far.writable.is_set() and not second.events
    second.socket.transport.resume_reading()
    await second.until(lambda: second.events == first.events and second.poses == first.poses)


async def test_one_is_absent_after_the_ping_time_out_and_gets_a_stand_in(serve):
    server = await serve(messages_per_second=10_000, changes_per_second=1_000, grace=0.1)
    first, second = await server.friends(seed=3)
    far = await stop_reading(server, second, first)
    await first.move("1a")
    await first.move("^a")
    assert first.game["to_move"] == 1
    far.stop_keepalive()
    far.ping_timeout = 0.1
    far.send_keepalive_ping()
    await first.until(lambda: first.room["seats"][1]["stand_in"], seconds=8)


async def test_one_that_says_goodbye_without_reading_is_let_go(serve):
    server = await serve(messages_per_second=10_000, changes_per_second=1_000)
    first, second = await server.friends()
    far = await stop_reading(server, second, first)
    second.socket.protocol.send_close()
    second.socket.send_data()
    await first.until(lambda: not first.room["seats"][1]["present"])
    assert far in server.connections
    far.ping_interval = 0.05
    far._next_check.cancel()
    far._check_for_stuck_close(was_closing=False)
    async with asyncio.timeout(8):
        while far in server.connections:
            await asyncio.sleep(0.02)


async def test_a_quiet_phone_is_pinged_after_10_seconds_and_given_20_more(server):
    guest = await server.host()
    guest.socket.transport.pause_reading()
    (far,) = [c for c in server.connections if c.client == guest.socket.local_address]
    now = asyncio.get_running_loop().time
    assert 5 < far.ping_timer.when() - now() <= 10
    far.stop_keepalive()
    far.send_keepalive_ping()
    assert 15 < far.pong_timer.when() - now() <= 20


def test_connections_inherit_no_delay_from_the_listener():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize("first", [b"", b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"])
async def test_a_request_that_never_comes_is_not_waited_for(server, monkeypatch, first):
    monkeypatch.setattr("stacko.server.connections._REQUEST_SECONDS", 0.5)
    guest = await server.host()
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    if first:
        writer.write(first)
        await reader.readuntil(b"ok")
    writer.write(b"GET / HT")
    assert await asyncio.wait_for(reader.read(), 30) == b""
    writer.close()
    assert await guest.do("sit") == "done"
