"""On Windows, asyncio closes a listener for good when one caller hangs up early (cpython 93821)."""

import asyncio
import socket
import sys
from typing import Any

assert sys.platform == "win32"


class _PatientProactor(asyncio.IocpProactor):
    def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
        return asyncio.ensure_future(self._accept_one(listener))

    async def _accept_one(self, listener: socket.socket) -> Any:
        while True:
            try:
                return await super().accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
            await asyncio.sleep(0.02)


class PatientLoop(asyncio.ProactorEventLoop):
    def __init__(self) -> None:
        super().__init__(_PatientProactor())
