"""A loopback TCP proxy that delays, jitters and stalls, and keeps bytes in order as TCP does."""

import asyncio
import random
from contextlib import suppress


class SlowLink:
    """Each way takes half the round trip. A round trip varies by up to ± `jitter` seconds."""

    def __init__(self, port, round_trip=0.150, jitter=0.030, seed=0):
        self._port, self._round_trip, self._jitter = port, round_trip, jitter
        self._chance = random.Random(seed)
        self._writers = set()
        self.flowing = asyncio.Event()
        self.flowing.set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()
        self._writers.clear()

    async def _connect(self, near_reader, near_writer):
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
            self._writers |= {near_writer, far_writer}
            await asyncio.gather(
                self._carry(near_reader, far_writer), self._carry(far_reader, near_writer)
            )

    async def _carry(self, reader, writer):
        loop, on_the_way = asyncio.get_running_loop(), asyncio.Queue()

        async def deliver():
            while parcel := await on_the_way.get():
                await asyncio.sleep(parcel[0] - loop.time())
                await self.flowing.wait()
                writer.write(parcel[1])
            writer.close()

        delivering = asyncio.create_task(deliver())
        with suppress(OSError):
            while data := await reader.read(65536):
                delay = (self._round_trip + self._chance.uniform(-self._jitter, self._jitter)) / 2
                on_the_way.put_nowait((loop.time() + delay, data))
        on_the_way.put_nowait(None)
        await delivering
