"""The host's `Connection` over a MessagePort. A number, sent either way, closes it."""

import asyncio
from typing import Any

from pyodide.ffi import to_js

from stacko.protocol.codes import CloseCode


class PortConnection:
    def __init__(self, port: Any) -> None:
        self._port, self._open = port, True
        self._incoming: asyncio.Queue[str | None] = asyncio.Queue()
        port.onmessage = self._hear

    async def receive(self) -> str | None:
        return await self._incoming.get()

    async def send(self, data: str | bytes) -> None:
        if isinstance(data, bytes):
            self.send_at_once(data)
        elif self._open:
            self._port.postMessage(data)

    def send_at_once(self, frame: bytes) -> bool:
        if self._open:
            self._port.postMessage(to_js(frame).buffer)
        return self._open

    async def close(self, code: CloseCode) -> None:
        if self._open:
            self._port.postMessage(int(code))
            self._end()

    def _hear(self, event: Any) -> None:
        if isinstance(data := event.data, str):
            self._incoming.put_nowait(data)
        else:
            self._end()

    def _end(self) -> None:
        self._open, self._port.onmessage = False, None
        self._port.close()
        self._incoming.put_nowait(None)
