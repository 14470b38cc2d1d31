"""A table's WebSocket: checks each message's size, rate and shape, and hands it to the room."""

import asyncio
from contextlib import suppress
from urllib.parse import quote

import msgspec
from starlette.responses import RedirectResponse
from starlette.websockets import WebSocket, WebSocketDisconnect

from stacko.errors import RefusedError, StoreError
from stacko.protocol.codes import CloseCode
from stacko.protocol.messages import Pong, Refused
from stacko.protocol.requests import ClientMessage, Do, Hello, Hint, Ping, decode
from stacko.server.http.ratelimit import RateLimiter, address_of
from stacko.server.room.outbox import Outbox
from stacko.server.room.registry import Registry
from stacko.server.room.room import Room
from stacko.server.room.services import Services
from stacko.server.room.setup.identity import recognise
from stacko.server.room.state import RoomState
from stacko.server.short_codes import tidy_code
from stacko.server.token_bucket import TokenBucket

SEND_AT_ONCE = "stacko.send_at_once"
"""An extension to ASGI that our own server offers."""
_HELLO_SECONDS = 10
_FLUSH_SECONDS = 2
_TEMPORARY = {"server_busy", "too_many_sockets", "too_fast", "store_failed", "disk_full"}
_MESSAGES: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)


class _Numbered(msgspec.Struct):
    id: int | None = None


_NUMBERED = msgspec.json.Decoder(_Numbered)


class SocketRoute:
    def __init__(self, services: Services, registry: Registry, limiter: RateLimiter) -> None:
        self._services, self._registry, self._limiter = services, registry, limiter

    async def serve(self, socket: WebSocket) -> None:
        typed = socket.path_params["code"]
        if self._services.store.shared and typed != (code := tidy_code(typed)):
            # The proxy hashes the code as it is written, so each spelling may have its own server.
            path = f"{self._services.site.prefix}/t/{quote(code)}/ws"
            await socket.send_denial_response(RedirectResponse(path, 308))
            return
        await socket.accept()
        at_once = socket.scope.get("extensions", {}).get(SEND_AT_ONCE, {}).get("send")
        outbox = Outbox(at_once, self._services.meters.refusal)
        writer = asyncio.create_task(_write(socket, outbox))
        reader = asyncio.create_task(self._read(socket, outbox))
        try:
            await asyncio.wait((reader, writer), return_when=asyncio.FIRST_COMPLETED)
            if reader.done():
                reader.result()
                if outbox.closing:
                    await asyncio.wait((writer,), timeout=_FLUSH_SECONDS)
        finally:
            reader.cancel()
            writer.cancel()

    async def _read(self, socket: WebSocket, outbox: Outbox) -> None:
        address = address_of(socket)
        try:
            await self._limiter.count_connection(address)
            with self._limiter.socket_for(address):
                hello = await _hello(socket)

                def count_guess(state: RoomState | None) -> None:
                    # Too many wrong codes shut out all but those who hold a token for the table.
                    if not (state and recognise(state, hello.token)):
                        self._limiter.count_guess(address, right=state is not None)

                room = await self._registry.enter(
                    tidy_code(socket.path_params["code"]), count_guess
                )
                room.arrive(outbox, hello.token, hello.screen)
                try:
                    await self._listen(socket, outbox, room)
                finally:
                    room.depart(outbox)
        except WebSocketDisconnect:
            pass
        except (RefusedError, StoreError) as error:
            closing = CloseCode.TRY_AGAIN if error.code in _TEMPORARY else CloseCode.REFUSED
            outbox.turn_away(error.code, str(error), closing)

    async def _listen(self, socket: WebSocket, outbox: Outbox, room: Room) -> None:
        clock, rate = self._services.clock, self._services.limits.messages_per_second
        messages, excess = TokenBucket(clock, rate, 2 * rate), TokenBucket(clock, 1, rate)
        while not outbox.closing:
            data = await _receive(socket)
            try:
                if not messages.spend():
                    raise RefusedError("too_fast", f"the limit is {rate} messages a second")
                message = decode(data, _MESSAGES)
                if isinstance(message, Hello):
                    raise RefusedError("bad_message", "hello is said once")
                if isinstance(message, Do) and isinstance(message.command, Hint):
                    self._limiter.count_hint(address_of(socket))
            except RefusedError as error:
                if error.code == "too_fast" and not excess.spend():
                    outbox.turn_away(error.code, str(error), CloseCode.TRY_AGAIN)
                outbox.tell(Refused(_id_of(data), error.code, str(error)))
                continue
            if isinstance(message, Ping):
                outbox.tell(Pong())
            else:
                room.hear(outbox, message)


async def _write(socket: WebSocket, outbox: Outbox) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while not isinstance(item := await outbox.next(), CloseCode):
            await (socket.send_text(item) if isinstance(item, str) else socket.send_bytes(item))
        await socket.close(item)


async def _hello(socket: WebSocket) -> Hello:
    with suppress(TimeoutError):
        first = decode(await asyncio.wait_for(_receive(socket), _HELLO_SECONDS), _MESSAGES)
        if isinstance(first, Hello):
            return first
    raise RefusedError("no_hello", 'the first message must be {"type": "hello"}')


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data: str | bytes = message.get("text") or message.get("bytes") or ""
    return data


def _id_of(data: str | bytes) -> int | None:
    try:
        return decode(data, _NUMBERED).id
    except RefusedError:
        return None
