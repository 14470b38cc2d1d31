"""Binds a port and runs the app on it."""

import asyncio
import errno
import gc
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from stacko.errors import ServeError
from stacko.protocol.sizes import MAX_MESSAGE
from stacko.server.http.websocket import SEND_AT_ONCE

_REQUEST_SECONDS = 10
_HEARTBEAT_SECONDS = 0.5


def listen(host: str, port: int) -> socket.socket:
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(
            host, port, socket.AF_INET if host == "localhost" else 0, socket.SOCK_STREAM
        )[0]
        listener = socket.socket(family, kind, protocol)
    except (OSError, UnicodeError) as error:
        raise ServeError("bad_port", f"cannot listen on {host!r}: {error}") from None
    try:
        if os.name != "nt":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen(2048)
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise ServeError(
                "bad_port",
                f"port {port} is already in use. If that is Stacko, open http://localhost:{port}. "
                "Otherwise choose another with --port.",
            ) from None
        raise ServeError(
            "bad_port", f"cannot listen on {host!r}, port {port}: {error.strerror}"
        ) from None
    with suppress(OSError):
        # Connections inherit it. Under macOS and Windows, asyncio would leave Nagle's delay on.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if low_water := getattr(socket, "TCP_NOTSENT_LOWAT", None):
        with suppress(OSError):
            # Old poses are dropped in our outbox. In the kernel's they would only grow stale.
            listener.setsockopt(socket.IPPROTO_TCP, low_water, 16_384)
    return listener


class _ImpatientHttp(H11Protocol):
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


class _TableSocket(_AbortingProtocol):
    """Lets the app send a frame without waking a task, which costs more than the send."""

    async def run_asgi(self) -> None:
        self.scope["extensions"][SEND_AT_ONCE] = {"send": self._send_at_once}
        await super().run_asgi()

    def _can_send(self) -> bool:
        ready = self.handshake_complete and self.conn.state is State.OPEN and self.writable.is_set()
        return ready and not self.transport.is_closing()

    def _send_at_once(self, frame: bytes) -> bool:
        if not self._can_send():
            return False
        self.conn.send_binary(frame)
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True


class _ClusterSocket(_TableSocket):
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


def server_for(app: Starlette, behind_proxy: bool, clustered: bool = False) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(
            app,
            # Paths hold table codes, so requests are not logged.
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=behind_proxy,
            forwarded_allow_ips=os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1"),
            ws_max_size=MAX_MESSAGE,
            ws_per_message_deflate=False,
            http=_ImpatientHttp,
            ws=_ClusterSocket if clustered else _TableSocket,
            ws_ping_interval=10,
            ws_ping_timeout=20,
            timeout_graceful_shutdown=2,
        )
    )


def run(
    app: Starlette,
    listener: socket.socket,
    behind_proxy: bool,
    ready: Callable[[], None],
    clustered: bool = False,
) -> None:
    """Serve until Ctrl-C, a request to stop, or the closing of the terminal."""
    # A physics thread should not wait 5 ms for the GIL after each step.
    sys.setswitchinterval(0.001)
    _allow_many_sockets()
    server = server_for(app, behind_proxy, clustered)
    server.config.load()
    gc.freeze()
    # Young objects often, so that each pause is short. The load meter times the full collections.
    gc.set_threshold(700, 1, 2**30)
    _stop_on_signals(server)
    ready()
    server.run([listener])


def _stop_on_signals(server: uvicorn.Server) -> None:
    """uvicorn raises its signal again at the end, which would kill us with the store still open."""

    def stop(*_: object) -> None:
        server.should_exit = True

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        # `nohup` asks for SIGHUP to be ignored.
        if number and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(10_000, hard)), hard))
