"""A client's connection: checks each message's rate and shape, and hands it to the room."""

import asyncio
from contextlib import suppress

import msgspec

from stacko.errors import RefusedError, StoreError
from stacko.host.api.host import Host
from stacko.host.caller import Caller
from stacko.host.ports import Connection
from stacko.host.room.outbox import Outbox
from stacko.host.room.room import Room
from stacko.host.seating.identity import recognise
from stacko.host.short_codes import tidy_code
from stacko.host.stored.state import RoomState
from stacko.host.token_bucket import TokenBucket
from stacko.protocol.codes import CloseCode
from stacko.protocol.messages import Pong, Refused
from stacko.protocol.requests import ClientMessage, Do, Hello, Hint, Ping, decode

_HELLO_SECONDS = 10
_FLUSH_SECONDS = 2
_TEMPORARY = {
    *("server_busy", "too_many_sockets", "too_fast"),
    *("store_failed", "store_gone", "disk_full", "device_full", "device_failed"),
}
_MESSAGES: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)


class _Numbered(msgspec.Struct):
    id: int | None = None


_NUMBERED = msgspec.json.Decoder(_Numbered)


class TableSocket:
    def __init__(self, host: Host, caller: Caller, connection: Connection) -> None:
        self._host, self._caller, self._connection = host, caller, connection
        self._outbox = Outbox(connection.send_at_once, host.services.meters.refusal)

    async def serve(self, code: str) -> None:
        """Until either side has ended it."""
        writer, reader = asyncio.create_task(self._write()), asyncio.create_task(self._read(code))
        try:
            await asyncio.wait((reader, writer), return_when=asyncio.FIRST_COMPLETED)
            if reader.done():
                reader.result()
                if self._outbox.closing:
                    await asyncio.wait((writer,), timeout=_FLUSH_SECONDS)
        finally:
            reader.cancel()
            writer.cancel()

    async def _write(self) -> None:
        while not isinstance(item := await self._outbox.next(), CloseCode):
            await self._connection.send(item)
        await self._connection.close(item)

    async def _read(self, code: str) -> None:
        limiter, address = self._host.limiter, self._caller.address
        try:
            await limiter.count_connection(address)
            with limiter.socket_for(address):
                hello = await self._hello()

                def count_guess(state: RoomState | None) -> None:
                    # Too many wrong codes shut out all but those who hold a token for the table.
                    if not (state and recognise(state.roster, hello.token)):
                        limiter.count_guess(address, right=state is not None)

                room = await self._host.registry.enter(tidy_code(code), count_guess)
                room.arrive(self._outbox, hello, self._caller)
                try:
                    await self._listen(room)
                finally:
                    room.depart(self._outbox)
        except (RefusedError, StoreError) as error:
            closing = CloseCode.TRY_AGAIN if error.code in _TEMPORARY else CloseCode.REFUSED
            self._outbox.turn_away(error.code, str(error), closing)

    async def _hello(self) -> Hello:
        with suppress(TimeoutError):
            data = await asyncio.wait_for(self._connection.receive(), _HELLO_SECONDS)
            if data is not None and isinstance(first := decode(data, _MESSAGES), Hello):
                return first
        raise RefusedError("no_hello", 'the first message must be {"type": "hello"}')

    async def _listen(self, room: Room) -> None:
        services, outbox = self._host.services, self._outbox
        clock, rate = services.clock, services.limits.messages_per_second
        messages, excess = TokenBucket(clock, rate, 2 * rate), TokenBucket(clock, 1, rate)
        while not outbox.closing and (data := await self._connection.receive()) is not None:
            try:
                if not messages.spend():
                    raise RefusedError("too_fast", f"the limit is {rate} messages a second")
                message = decode(data, _MESSAGES)
                if isinstance(message, Hello):
                    raise RefusedError("bad_message", "hello is said once")
                if isinstance(message, Do) and isinstance(message.command, Hint):
                    self._host.limiter.count_hint(self._caller.address)
            except RefusedError as error:
                if error.code == "too_fast" and not excess.spend():
                    outbox.turn_away(error.code, str(error), CloseCode.TRY_AGAIN)
                outbox.tell(Refused(_id_of(data), error.code, str(error)))
                continue
            if isinstance(message, Ping):
                outbox.tell(Pong())
            else:
                room.hear(outbox, message)


def _id_of(data: str | bytes) -> int | None:
    try:
        return decode(data, _NUMBERED).id
    except RefusedError:
        return None
