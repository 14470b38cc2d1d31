"""What does a server keep once it has used every feature, and can reviews delay an ending?

    python -m benchmarks.workers

Memory is the sum over the server and its workers: resident, and with shared pages counted once.
"""

import asyncio
from statistics import median
from time import monotonic

import httpx
import psutil

from stacko import Game, bots, puzzles
from testkit.server.guest import Guest, topple
from testkit.server.measured import megabytes, serving

MOVES_PLAYED = 24


async def finished(served, seed):
    """The address of a game whose review takes seconds."""
    games, bot = [Game.new(2, seed)], bots.make("greedy", seed)
    while not games[-1].outcome:
        games.append(games[-1].play(bot.choose(games[-1])))
    start = games[max(0, len(games) - MOVES_PLAYED)]
    guest = await Guest(served.url, served.table(position=str(start), physics=False)).join()
    await guest.move(str(bot.choose(start)))
    await topple([guest])
    await guest.until(lambda: guest.phase == "over")
    await guest.leave()
    return f"/api/tables/{guest.code}/games/1"


def client(served, number):
    """Each has an address, and so limits, of its own."""
    transport = httpx.AsyncHTTPTransport(local_address=f"127.0.0.{2 + number}", verify=False)
    return httpx.AsyncClient(base_url=served.url, transport=transport, timeout=120)


async def use_every_feature(served, game):
    for level in ("medium", "hard"):
        code = served.table(position=str(Game.new(2, 1)), seats=[{"bot": level}, {}], physics=False)
        guest = await Guest(served.url, code).join()
        await guest.until(lambda guest=guest: guest.game["to_move"] == 1)
        await guest.do("hint")
        await guest.until(lambda guest=guest: guest.of_type("advice"))
        await guest.leave()
    async with client(served, 0) as http:
        file, *_ = await asyncio.gather(http.get(game), http.get(f"{game}/replay"))
        for request in (
            http.get(f"{game}/review"),
            http.get(f"{game}/ending"),
            http.post("/api/replay", content=file.content),
            http.post("/api/puzzles/1", json={"moves": [], "move": puzzles.path()[0].solution[0]}),
        ):
            (await request).raise_for_status()


def report(when, served):
    server = psutil.Process(served.process.pid)
    processes = [server, *server.children(recursive=True)]
    shared_once = sum(process.memory_full_info().pss for process in processes) / 1e6
    memory = f"{megabytes(served):.0f} MB resident, {shared_once:.0f} MB with sharing"
    print(f"{when}: {len(processes)} processes, {memory}")


async def run(served):
    games = await asyncio.gather(*(finished(served, seed) for seed in range(16)))
    await use_every_feature(served, games.pop())
    await asyncio.sleep(2)
    report("after every feature", served)
    waits = []
    for trial in range(3):
        async with client(served, 1 + trial) as http:
            reviews = asyncio.gather(*(http.get(f"{games.pop()}/review") for _ in range(4)))
            await asyncio.sleep(1)
            began, busy = monotonic(), not reviews.done()
            (await http.get(f"{games.pop()}/ending")).raise_for_status()
            waits += [monotonic() - began] * busy
            await reviews
    print(f"an ending behind four reviews: {median(waits):.2f} s, the median of {len(waits)}")
    report("after those", served)


if __name__ == "__main__":
    with serving() as started:
        asyncio.run(run(started))
