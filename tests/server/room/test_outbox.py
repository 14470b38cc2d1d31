import asyncio

import pytest

from stacko.protocol.codes import CloseCode
from stacko.server.room.outbox import Outbox

pytestmark = pytest.mark.anyio


async def test_an_unread_outbox_keeps_only_the_newest_poses_and_does_not_grow():
    outbox = Outbox()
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
    outbox.show(b"1", {1: b"a"})
    assert sent == [b"1a"]
    outbox.send("event")
    outbox.show(b"2", {})
    await asyncio.sleep(0.01)
    room[0] = False
    outbox.show(b"3", {1: b"b"})
    room[0] = True
    outbox.show(b"4", {2: b"c"})
    await asyncio.sleep(0.01)
    writer.cancel()
    assert sent == [b"1a", "event", b"2", b"4bc"]
