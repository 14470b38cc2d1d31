"""A WebSocket as the host's `Connection`."""

from collections.abc import Callable
from contextlib import suppress
from urllib.parse import quote

from starlette.responses import RedirectResponse
from starlette.websockets import WebSocket, WebSocketDisconnect

from stacko.host.api.socket import TableSocket
from stacko.host.short_codes import tidy_code
from stacko.protocol.codes import CloseCode
from stacko.server.connections import SEND_AT_ONCE
from stacko.server.http.api import Api


async def serve_table(api: Api, socket: WebSocket) -> None:
    typed, services = socket.path_params["code"], api.host.services
    if services.store.shared and typed != (code := tidy_code(typed)):
        # The proxy hashes the code as it is written, so each spelling may have its own server.
        path = f"{services.site.prefix}/t/{quote(code)}/ws"
        await socket.send_denial_response(RedirectResponse(path, 308))
        return
    await socket.accept()
    await TableSocket(api.host, api.caller(socket), WebSocketConnection(socket)).serve(typed)


class WebSocketConnection:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._send_at_once: Callable[[bytes], bool] = socket.scope["extensions"][SEND_AT_ONCE][
            "send"
        ]

    async def receive(self) -> str | bytes | None:
        message = await self._socket.receive()
        gone = message["type"] == "websocket.disconnect"
        return None if gone else message.get("text") or message.get("bytes") or ""

    async def send(self, data: str | bytes) -> None:
        socket = self._socket
        with suppress(WebSocketDisconnect, RuntimeError):
            await (socket.send_text(data) if isinstance(data, str) else socket.send_bytes(data))

    def send_at_once(self, frame: bytes) -> bool:
        return self._send_at_once(frame)

    async def close(self, code: CloseCode) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close(code)
