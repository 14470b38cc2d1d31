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
