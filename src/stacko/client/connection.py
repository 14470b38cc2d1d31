"""One socket to a table. The library's own thread answers pings, however long a bot thinks."""

import logging
import struct
from contextlib import ExitStack, suppress
from time import monotonic
from urllib.parse import urlsplit

from msgspec import json
from websockets.exceptions import ConnectionClosed, InvalidStatus, InvalidURI, WebSocketException
from websockets.sync.client import ClientConnection, connect

from stacko import protocol
from stacko.bots.custom.tracebacks import describe
from stacko.client.link import LinkError, redirected
from stacko.client.view import TableView
from stacko.errors import RefusedError
from stacko.protocol.codes import CloseCode
from stacko.protocol.commands import Command
from stacko.protocol.requests import Arrangement, Do, Hello
from stacko.protocol.views import RoomView
from stacko.terminal import plain

PATIENCE = 10.0
"""Seconds of waiting for an answer, after which the link is taken to be dead."""
_PING_SECONDS = 5.0
_MOST_REDIRECTS = 10
_LOOPBACK = ("127.0.0.1", "localhost", "::1")

# The library would print a traceback for each dropped link.
_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


class DroppedError(Exception):
    """Connecting again may help."""


class ClientSocket:
    def __init__(self, address: str, patience: float = PATIENCE) -> None:
        """Raises `LinkError` if no socket opens there."""
        self.view = TableView()
        self.guest = self.token = ""
        self._patience = patience
        self._last_id = self._answered = 0
        self._refusal: RefusedError | None = None
        """Of the command that was answered last."""
        self._turned_away: RefusedError | None = None
        self._open = ExitStack()
        self._place = urlsplit(address).netloc
        try:
            self._socket = self._connect(address)
        except InvalidStatus as error:
            status = error.response.status_code
            advice = "Check the link, and that the server was started with --lan or --public-url"
            message = f"{self._place} answered HTTP {status}, and opened no table"
            raise LinkError(
                "no_table", f"{message}. {advice}" if status == 403 else message
            ) from error
        except (OSError, ImportError, WebSocketException) as error:
            raise LinkError(
                "no_server", f"cannot reach {self._place}: {describe(error)}"
            ) from error

    def _connect(self, address: str) -> ClientConnection:
        for _ in range(_MOST_REDIRECTS):
            try:
                opening = connect(
                    address,
                    compression=None,
                    proxy=None if urlsplit(address).hostname in _LOOPBACK else True,
                    open_timeout=self._patience,
                    ping_interval=_PING_SECONDS,
                    ping_timeout=self._patience,
                    close_timeout=1,
                    # With a full queue the library would stop reading, and miss the pings.
                    max_queue=None,
                    logger=_log,
                )
                return self._open.enter_context(opening)
            except InvalidURI as redirect:
                # The library follows a redirect to ws or wss, but proxies write http or https.
                address = redirected(address, redirect.uri)
        raise LinkError("no_table", f"{self._place} redirects without end")

    @property
    def room(self) -> RoomView:
        assert self.view.room
        return self.view.room

    def greet(self, token: str | None = None) -> None:
        self._send(Hello(token, protocol.VERSION, program=True))
        deadline = monotonic() + self._patience
        while not (self.token and self.view.room):
            self._expect(deadline)

    def listen(self, seconds: float) -> None:
        """Take in all that has come, and all that comes in this time."""
        deadline = monotonic() + seconds
        while self._receive(deadline):
            pass

    def send(self, command: Command | Arrangement) -> None:
        self._last_id += 1
        self._send(Do(self._last_id, command))

    def ask(self, command: Arrangement) -> None:
        """Send it, and wait until it is done. Raises `RefusedError` if it is not."""
        self.send(command)
        deadline = monotonic() + self._patience
        while self._answered != self._last_id:
            self._expect(deadline)
        if self._refusal:
            raise self._refusal

    def close(self) -> None:
        self._open.close()

    def _send(self, message: object) -> None:
        # The next `_receive` finds out why, from the server's last words.
        with suppress(ConnectionClosed):
            self._socket.send(json.encode(message), text=True)

    def _expect(self, deadline: float) -> None:
        if not self._receive(deadline):
            raise DroppedError("the server does not answer")

    def _receive(self, deadline: float) -> bool:
        try:
            data = self._socket.recv(max(deadline - monotonic(), 0))
        except TimeoutError:
            return False
        except ConnectionClosed as closed:
            why = self._turned_away
            if closed.rcvd and closed.rcvd.code in (CloseCode.REPLACED, CloseCode.REFUSED):
                refused = RefusedError("refused", "the server has turned the bot away")
                raise why or refused from None
            raise DroppedError(why or "") from None
        try:
            if isinstance(data, str):
                self._read(data)
            else:
                self.view.frame(data)
        except (ValueError, IndexError, struct.error) as error:
            raise LinkError(
                "bad_server", f"{self._place} sent what this Stacko cannot read: {describe(error)}"
            ) from error
        return True

    def _read(self, text: str) -> None:
        match json.decode(text):
            case {
                "type": "welcome",
                "guest": str(guest),
                "token": str(token),
                "last_id": int(last),
            }:
                self.guest, self.token, self._last_id = guest, token, last
            case {"type": "update", "room": room, "events": list(events)}:
                self.view.update(room, events)
            case {"type": "done", "id": int(number)}:
                self._answered, self._refusal = number, None
            case {"type": "refused", "id": number, "code": str(code), "message": str(message)}:
                if number is not None:
                    self._answered, self._refusal = number, RefusedError(code, plain(message))
                elif code != "engine_fault":
                    self._turned_away = RefusedError(code, plain(message))
