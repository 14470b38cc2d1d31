"""Binds a port and runs the app on it."""

import errno
import gc
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

import uvicorn
from starlette.types import ASGIApp

from stacko.errors import ServeError
from stacko.protocol.requests import MAX_MESSAGE
from stacko.server.connections import ClusterSocket, FrameSocket, ImpatientHttp


def listen(host: str, port: int) -> socket.socket:
    try:
        wanted = socket.AF_INET if host == "localhost" else 0
        family, *_, address = socket.getaddrinfo(host, port, wanted, socket.SOCK_STREAM)[0]
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise ServeError(
                "bad_port",
                f"port {port} is already in use. If that is Stacko, open http://localhost:{port}. "
                "Otherwise choose another with --port.",
            ) from None
        raise ServeError("bad_port", f"cannot listen on {host!r}, port {port}: {error}") from None
    with suppress(OSError):
        # Connections inherit it. Under macOS and Windows, asyncio would leave Nagle's delay on.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    with suppress(OSError):
        # Old poses are dropped in our outbox. In the kernel's they would only grow stale.
        if low_water := getattr(socket, "TCP_NOTSENT_LOWAT", None):
            listener.setsockopt(socket.IPPROTO_TCP, low_water, 16_384)
        else:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65_536)
    return listener


def server_for(
    app: ASGIApp,
    behind_proxy: bool = False,
    clustered: bool = False,
    lifespan: Literal["on", "off"] = "on",
) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(
            app,
            lifespan=lifespan,
            loop="stacko.server.windows:PatientLoop" if sys.platform == "win32" else "auto",
            # Paths hold table codes, so requests are not logged.
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=behind_proxy,
            forwarded_allow_ips=os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1"),
            ws_max_size=MAX_MESSAGE,
            ws_per_message_deflate=False,
            http=ImpatientHttp,
            ws=ClusterSocket if clustered else FrameSocket,
            ws_ping_interval=10,
            ws_ping_timeout=20,
            timeout_graceful_shutdown=2,
        )
    )


def run(
    app: ASGIApp,
    listener: socket.socket,
    behind_proxy: bool,
    ready: Callable[[], None],
    clustered: bool = False,
) -> None:
    """Serve until Ctrl-C, a request to stop, or the closing of the terminal."""
    # A physics thread should not wait 5 ms for the GIL after each step.
    sys.setswitchinterval(0.001)
    _allow_many_sockets()
    # Or a worker process would import from whatever folder the server was started in.
    os.environ["PYTHONSAFEPATH"] = "1"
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
