"""What one client is sent during a pull, during a fall and at rest.

    python -m benchmarks.traffic

A blind hand plays whole games, so pulls that drag the whole tower are counted. Each figure is the
busiest second, with WebSocket headers and without TCP's.
"""

import argparse
import asyncio
from collections import deque
from time import monotonic

from testkit.server.guest import Guest
from testkit.server.measured import serving
from testkit.server.remote_hand import play_remotely, sit_down


class Counting(Guest):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.busiest, self._recent = {"play": 0, "fall": 0}, deque()

    def _message(self, text):
        super()._message(text)
        self._count(len(text.encode()))

    def _frame(self, data):
        super()._frame(data)
        self._count(len(data))

    def _count(self, size):
        if not (self.room and self.game):
            return
        now = monotonic()
        self._recent.append((now, size + (2 if size < 126 else 4)))
        while self._recent[0][0] < now - 1:
            self._recent.popleft()
        part = "play" if self.game["loser"] is None else "fall"
        self.busiest[part] = max(self.busiest[part], sum(size for _, size in self._recent))


async def game(served, seed):
    guest = await sit_down(served, seed, Counting)
    await asyncio.sleep(1.5)
    guest.busiest["play"], before = 0, guest.bytes
    await asyncio.sleep(10)
    at_rest = guest.bytes - before
    await play_remotely(guest, seed, hand="blind")
    await guest.until(lambda: guest.phase == "over")
    await guest.leave()
    return guest.busiest["play"], guest.busiest["fall"], at_rest


async def run(served, games):
    results = await asyncio.gather(*(game(served, seed) for seed in range(games)))
    play, fall, at_rest = map(max, zip(*results, strict=True))
    print(
        f"{games} games: up to {play / 125:.0f} kbit/s in play, up to {fall / 125:.0f} kbit/s in a "
        f"fall, and {at_rest} bytes besides heartbeats in 10 s at rest"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10)
    with serving() as served:
        asyncio.run(run(served, parser.parse_args().games))


if __name__ == "__main__":
    main()
