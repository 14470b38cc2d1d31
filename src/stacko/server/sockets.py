"""A table's WebSocket: checks each message's size, rate and shape, and hands it to the room."""

import asyncio
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from stacko.errors import RefusedError, StoreError
from stacko.protocol.codes import CloseCode
from stacko.protocol.messages import Pong, Refused
from stacko.protocol.requests import ClientMessage, Hello, Ping, decode
from stacko.server.client import Client
from stacko.server.hall import Hall
from stacko.server.limits import Allowance
from stacko.server.room import Room

_HELLO_SECONDS = 10
_LAST_WORDS_SECONDS = 2
_PASSING = {"server_busy", "too_many_sockets", "store_failed", "disk_full"}
_MESSAGES: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)


class _Numbered(msgspec.Struct):
    id: int | None = None


_NUMBERED = msgspec.json.Decoder(_Numbered)


async def attend(socket: WebSocket, hall: Hall, address: str) -> None:
    await socket.accept()
    client = Client()
    writer = asyncio.create_task(_write(socket, client))
    reader = asyncio.create_task(_read(socket, client, hall, address))
    try:
        await asyncio.wait((reader, writer), return_when=asyncio.FIRST_COMPLETED)
        if reader.done():
            reader.result()
            if client.closing:
                await asyncio.wait((writer,), timeout=_LAST_WORDS_SECONDS)
    finally:
        reader.cancel()
        writer.cancel()


async def _write(socket: WebSocket, client: Client) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while not isinstance(item := await client.next(), CloseCode):
            await (socket.send_text(item) if isinstance(item, str) else socket.send_bytes(item))
        await socket.close(item)


async def _read(socket: WebSocket, client: Client, hall: Hall, address: str) -> None:
    try:
        with hall.socket_for(address):
            hello = await _hello(socket)
            room = await hall.enter(socket.path_params["code"], address, hello.token)
            room.arrive(client, hello.token)
            try:
                await _listen(socket, client, room, hall.workshop.limits.messages_per_second)
            finally:
                room.depart(client)
    except WebSocketDisconnect:
        pass
    except (RefusedError, StoreError) as error:
        closing = CloseCode.TRY_AGAIN if error.code in _PASSING else CloseCode.REFUSED
        client.turn_away(error.code, str(error), closing)


async def _hello(socket: WebSocket) -> Hello:
    with suppress(TimeoutError):
        first = decode(await asyncio.wait_for(_receive(socket), _HELLO_SECONDS), _MESSAGES)
        if isinstance(first, Hello):
            return first
    raise RefusedError("no_hello", 'the first message must be {"type": "hello"}')


async def _listen(socket: WebSocket, client: Client, room: Room, rate: int) -> None:
    allowance, patience = Allowance(rate, 2 * rate), Allowance(1, rate)
    while not client.closing:
        data = await _receive(socket)
        try:
            if not allowance.spend():
                raise RefusedError("too_fast", f"the limit is {rate} messages a second")
            message = decode(data, _MESSAGES)
            if isinstance(message, Hello):
                raise RefusedError("bad_message", "hello is said once")
        except RefusedError as error:
            if error.code == "too_fast" and not patience.spend():
                client.turn_away(error.code, str(error), CloseCode.TRY_AGAIN)
            client.tell(Refused(_id_of(data), error.code, str(error)))
            continue
        if isinstance(message, Ping):
            client.tell(Pong())
        else:
            room.hear(client, message)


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
