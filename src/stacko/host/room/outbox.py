"""What is owed to one client. A slow reader loses old poses, and never a message."""

import asyncio
from collections import deque
from collections.abc import Callable

from msgspec import json

from stacko.protocol.codes import CloseCode
from stacko.protocol.messages import Refused, ServerMessage
from stacko.protocol.poses import PackedPoses

_BACKLOG = 300


def encode(message: ServerMessage) -> str:
    return json.encode(message).decode()


class Outbox:
    def __init__(
        self,
        send_at_once: Callable[[bytes], bool],
        on_refusal: Callable[[str], None] = lambda _: None,
    ) -> None:
        """`send_at_once` sends a frame if the socket has room for it, and says whether it did."""
        self._send_at_once, self._on_refusal = send_at_once, on_refusal
        self._held_back: PackedPoses = {}
        self._writer_waits = False
        self.closing: CloseCode | None = None
        self._texts: deque[str] = deque()
        self._head = b""
        self._poses: PackedPoses = {}
        self._waiting = asyncio.Event()

    def tell(self, message: ServerMessage) -> None:
        if isinstance(message, Refused):
            self._on_refusal(message.code)
        self.send(encode(message))

    def send(self, text: str) -> None:
        if self.closing:
            return
        if len(self._texts) >= _BACKLOG:
            # It will get the whole state afresh when it comes back.
            self._texts.clear()
            self.close(CloseCode.TRY_AGAIN)
            return
        self._texts.append(text)
        self._waiting.set()

    def hold_back(self, poses: PackedPoses) -> None:
        """They go with the next frame that is streamed."""
        self._held_back.update(poses)

    def stream(self, head: bytes, poses: PackedPoses, frame: bytes) -> None:
        """Like `show`, but need not wait for messages. `frame` is the two joined, once for all."""
        if self._held_back:
            poses, self._held_back = self._held_back | poses, {}
            frame = head + b"".join(poses.values())
        nothing_owed = self._writer_waits and not self._waiting.is_set()
        if not (nothing_owed and self._send_at_once(frame)):
            self.show(head, poses)

    def show(self, head: bytes, poses: PackedPoses) -> None:
        self._head = head
        self._poses.update(poses)
        self._waiting.set()

    def forget_poses(self) -> None:
        self._head, self._poses, self._held_back = b"", {}, {}

    def turn_away(self, code: str, message: str, closing: CloseCode = CloseCode.REFUSED) -> None:
        self.tell(Refused(None, code, message))
        self.close(closing)

    def close(self, why: CloseCode) -> None:
        self.closing = self.closing or why
        self._waiting.set()

    async def next(self) -> str | bytes | CloseCode:
        while True:
            if self._texts:
                return self._texts.popleft()
            if self.closing:
                return self.closing
            if self._head:
                frame = self._head + b"".join(self._poses.values())
                self._head, self._poses = b"", {}
                return frame
            self._waiting.clear()
            self._writer_waits = True
            await self._waiting.wait()
            self._writer_waits = False
