import asyncio

import pytest

from stacko.host.room.outbox import Outbox
from stacko.protocol.codes import CloseCode

pytestmark = pytest.mark.anyio


async def test_an_unread_outbox_keeps_only_the_newest_poses_and_does_not_grow():
    outbox = Outbox(lambda _: False)
    outbox.show(b"old", {1: b"a", 2: b"b"})
    outbox.send("event")
    outbox.show(b"new", {1: b"c"})
    assert [await outbox.next(), await outbox.next()] == ["event", b"newcb"]
    for _ in range(1_000):
        outbox.send("event")
    assert await outbox.next() == CloseCode.TRY_AGAIN


async def test_a_frame_goes_at_once_only_if_nothing_is_owed_and_the_socket_has_room():
    sent, room = [], [True]
    outbox = Outbox(lambda frame: room[0] and not sent.append(frame))

    async def write():
        while True:
            sent.append(await outbox.next())

    writer = asyncio.create_task(write())
    await asyncio.sleep(0.01)
    outbox.stream(b"1", {1: b"a"}, b"1a")
    assert sent == [b"1a"]
    outbox.send("event")
    outbox.stream(b"2", {}, b"2")
    await asyncio.sleep(0.01)
    room[0] = False
    outbox.stream(b"3", {1: b"b"}, b"3b")
    room[0] = True
    outbox.stream(b"4", {2: b"c"}, b"4c")
    await asyncio.sleep(0.01)
    writer.cancel()
    assert sent == [b"1a", "event", b"2", b"4bc"]


async def test_a_new_towers_poses_come_after_the_update_that_tells_of_it(server):
    host = await server.host(start=True)
    await asyncio.sleep(0.1)
    order, receive = [], host.receive
    host.receive = lambda data: order.append(type(data)) or receive(data)
    await host.do("shuffle")
    await asyncio.sleep(0.1)
    assert (order[0], bytes in order) == (str, True)
