"""uvicorn's connections, made to give up on silent clients. It uses uvicorn's internals."""

import asyncio
from functools import lru_cache

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State

SEND_AT_ONCE = "stacko.send_at_once"
"""An extension to ASGI."""
_REQUEST_SECONDS = 10
_HEARTBEAT_SECONDS = 0.5


class ImpatientHttp(H11Protocol):
    """uvicorn would wait for ever for the head of a request, and hold a socket for it."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._check = self.loop.call_later(_REQUEST_SECONDS, self._close_if_idle, None)

    def connection_lost(self, exc: Exception | None) -> None:
        self._check.cancel()
        super().connection_lost(exc)

    def _close_if_idle(self, answered_before: object) -> None:
        if self.transport.get_protocol() is not self:
            return  # It has become a WebSocket.
        answered = self.cycle if self.cycle and self.cycle.response_complete else None
        if self.cycle is answered_before:
            self.transport.close()
        else:
            self._check = self.loop.call_later(_REQUEST_SECONDS, self._close_if_idle, answered)


class _AbortingProtocol(WebSocketsSansIOProtocol):
    """A close waits until all is sent, which for a phone that has vanished takes many minutes."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._check_for_stuck_close(was_closing=False)

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_check.cancel()
        super().connection_lost(exc)

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()

    def _check_for_stuck_close(self, was_closing: bool) -> None:
        """No pings are sent once either side has begun to close."""
        self._next_check: asyncio.TimerHandle = self.loop.call_later(
            self.ping_interval or 10, self._check_for_stuck_close, self.transport.is_closing()
        )
        if was_closing:
            self.transport.abort()


class FrameSocket(_AbortingProtocol):
    """Lets the app send a frame without waking a task, which costs more than the send."""

    async def run_asgi(self) -> None:
        self.scope["extensions"][SEND_AT_ONCE] = {"send": self._send_at_once}
        await super().run_asgi()

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading at every message, for two system calls. One may safely wait."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
            return
        self.read_paused = True
        super().send_receive_event_to_app()
        self.read_paused = False

    def _can_send(self) -> bool:
        ready = self.handshake_complete and self.conn.state is State.OPEN and self.writable.is_set()
        return ready and not self.transport.is_closing()

    def _send_at_once(self, frame: bytes) -> bool:
        if not self._can_send():
            return False
        self.transport.write(_on_the_wire(frame))
        return True


@lru_cache(maxsize=1)
def _on_the_wire(frame: bytes) -> bytes:
    """A table sends the same frame to all its clients in a row."""
    return Frame(Opcode.BINARY, frame).serialize(mask=False)


class ClusterSocket(FrameSocket):
    """The proxy takes silence for a frozen server. Unlike a ping, a pong waits for no answer."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._heartbeat = self.loop.call_later(_HEARTBEAT_SECONDS, self._beat)

    def connection_lost(self, exc: Exception | None) -> None:
        self._heartbeat.cancel()
        super().connection_lost(exc)

    def _beat(self) -> None:
        self._heartbeat = self.loop.call_later(_HEARTBEAT_SECONDS, self._beat)
        if self._can_send():
            self.conn.send_pong(b"")
            self.transport.write(b"".join(self.conn.data_to_send()))
