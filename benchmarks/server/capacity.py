"""How many moving hands can the server carry, beside idle tables? Run it on a quiet machine.

    python -m benchmarks.capacity

Each busy table has a mover who slides a block in and out at 30 inputs a second, and three
watchers. Each idle table has a game under way and a client that sends the page's heartbeat.
The delay is from sending an input until each client has a frame that answers it.
"""

import argparse
import asyncio
import gc
import math
import resource
import struct
from collections import deque
from random import Random
from statistics import quantiles
from time import monotonic

import httpx
import picows
import psutil

from stacko import Game, geometry
from testkit.server.guest import Guest
from testkit.server.measured import megabytes, serving

TICK = 1 / 30
HEARTBEAT = 2.5
MOST_TABLES = 120
_HEARD = struct.Struct("<7xH")


class Socket(picows.WSListener):
    def __init__(self, guest):
        self._guest = guest

    def on_ws_connected(self, transport):
        self._transport = transport

    def on_ws_frame(self, transport, frame):
        if frame.msg_type == picows.WSMsgType.TEXT:
            self._guest.receive(frame.get_payload_as_utf8_text())
        elif frame.msg_type == picows.WSMsgType.BINARY:
            self._guest.receive(frame.get_payload_as_bytes())

    def on_ws_disconnected(self, transport):
        self._guest.closed = True

    async def send(self, text):
        self._transport.send(picows.WSMsgType.TEXT, text.encode())


class Timed(Guest):
    """To leave the cores to the server, it has a light socket and reads no moving poses."""

    delays = None

    async def _connect(self, address):
        _, self.socket = await picows.ws_connect(lambda: Socket(self), address)

    def _frame(self, data):
        if self.delays is None:
            super()._frame(data)
            return
        self.frames += 1
        now, (heard,) = monotonic(), _HEARD.unpack_from(data)
        while self.unanswered and self.unanswered[0][0] <= heard:
            self.delays.append(now - self.unanswered.popleft()[1])


class Load:
    def __init__(self, served, http):
        self.served, self.http = served, http
        self.busy, self.idle, self.delays, self.inputs = [], [], [], 0
        self._tasks, self._chance = [], Random(0)

    async def table(self, seed):
        """A code, or None if the server turns the table away."""
        options = {"position": str(Game.new(2, seed)), "seed": seed}
        answer = (await self.http.post("/api/tables", json=options)).json()
        assert answer.get("error") in (None, "server_busy"), answer
        return answer.get("code")

    async def add_idle(self):
        guest = await Timed(self.served.url, await self.table(0)).join()
        self.idle.append(guest)
        self._tasks.append(asyncio.create_task(self._beat(guest)))

    async def add_busy(self, code):
        guests = [await Timed(self.served.url, code).join() for _ in range(4)]
        self.busy.append(guests)
        block = await loose_block(guests[0])
        self._tasks.append(asyncio.create_task(self._slide(guests, block)))

    async def measure(self, seconds):
        """Print how the busy tables fare over the next seconds. Return the 99th percentile."""
        server, own = psutil.Process(self.served.process.pid), psutil.Process()
        server.cpu_percent(), own.cpu_percent(), psutil.cpu_times_percent()
        self.delays.clear()
        inputs, frames = self.inputs, sum(guests[-1].frames for guests in self.busy)
        await asyncio.sleep(seconds)
        frames = sum(guests[-1].frames for guests in self.busy) - frames
        # A virtual machine's host may give its cores to others, which delays everything here.
        stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
        each, cuts = seconds * len(self.busy), quantiles(self.delays, n=100)
        assert not any(guest.closed for guests in (*self.busy, self.idle) for guest in guests)
        assert all(guests[0].game["moves"] == 0 for guests in self.busy), "a hand has stopped"
        print(
            f"{len(self.busy)} busy and {len(self.idle)} idle tables: "
            f"{(self.inputs - inputs) / each:.1f} inputs and {frames / each:.1f} frames a second, "
            f"delay median {1000 * cuts[49]:.1f} ms, 99th percentile {1000 * cuts[98]:.1f} ms, "
            f"{megabytes(self.served):.0f} MB, cores used {server.cpu_percent() / 100:.2f} "
            f"and {own.cpu_percent() / 100:.2f} by the load, {stolen:.0f}% stolen",
            flush=True,
        )
        return cuts[98]

    def stop(self):
        for task in self._tasks:
            task.cancel()

    async def _beat(self, guest):
        await asyncio.sleep(self._chance.uniform(0, HEARTBEAT))
        while True:
            guest.messages.clear()
            await guest.socket.send('{"type":"ping"}')
            await asyncio.sleep(HEARTBEAT)

    async def _slide(self, guests, block):
        mover, home = guests[0], guests[0].poses[block]
        await mover.do("grip", block=block)
        for guest in guests:
            guest.delays, guest.unanswered = self.delays, deque()
        began = due = monotonic() + self._chance.uniform(0, TICK)
        while True:
            due = max(due + TICK, monotonic())
            await asyncio.sleep(due - monotonic())
            x, _, z, *_ = geometry.shifted(home, 1.5 * math.sin(2 * (due - began)), 0.0)
            sent = (mover.last_id + 1, monotonic())
            for guest in guests:
                guest.unanswered.append(sent)
            self.inputs += 1
            await mover.send("drag", x=x, z=z)


async def loose_block(mover):
    """One that can slide for minutes without walking the tower off its base."""
    for block in reversed(mover.game["matches"]):
        await mover.do("tap", block=block)
        if await mover.until(lambda block=block: mover.game["feels"].get(str(block))) == "loose":
            return block
    raise AssertionError("no block is loose")


async def run(served, options):
    async with httpx.AsyncClient(base_url=served.url, timeout=60, trust_env=False) as http:
        load = Load(served, http)
        for _ in range(options.idle):
            await load.add_idle()
        for code in [await load.table(seed) for seed in range(options.busy)]:
            await load.add_busy(code)
        # The load's own pauses would be counted as the server's.
        gc.disable()
        await asyncio.sleep(2)
        await load.measure(options.seconds)
        while len(load.busy) < MOST_TABLES and (code := await load.table(len(load.busy))):
            await load.add_busy(code)
            await asyncio.sleep(2)
        print(f"new tables are turned away past {len(load.busy)} busy ones, which then have:")
        await load.measure(options.seconds / 2)
        load.stop()


def allow_many_sockets():
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(10_000, most_files), most_files))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--busy", type=int, default=20)
    parser.add_argument("--idle", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=60)
    allow_many_sockets()
    with serving() as served:
        asyncio.run(run(served, parser.parse_args()))


if __name__ == "__main__":
    main()
