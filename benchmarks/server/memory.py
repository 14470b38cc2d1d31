"""Is the server's memory flat over many games?

    python -m benchmarks.memory

Each game has its own table. To save time it starts from a late position, and a hasty hand plays
it with physics until the crash is over.
"""

import argparse
import asyncio
from itertools import count

from stacko import Game, bots
from testkit.server.guest import Guest
from testkit.server.measured import megabytes, serving
from testkit.server.remote_hand import play_remotely

AT_ONCE = 14
LAST_MOVES = 8


def late_position(seed):
    games, bot = [Game.new(2, seed)], bots.make("random", seed)
    while not games[-1].outcome:
        games.append(games[-1].play(bot.choose(games[-1])))
    return str(games[max(0, len(games) - LAST_MOVES)])


async def run(served, games):
    seeds, finished = iter(range(games)), count(1)

    async def player():
        for seed in seeds:
            code = await asyncio.to_thread(served.table, position=late_position(seed), seed=seed)
            guest = await Guest(served.url, code).join()
            await play_remotely(guest, seed, hand="hasty")
            await guest.until(lambda guest=guest: guest.phase == "over")
            await guest.leave()
            if (done := next(finished)) % (games // 10) == 0:
                print(f"after {done} games: {megabytes(served):.0f} MB", flush=True)

    await asyncio.gather(*(player() for _ in range(AT_ONCE)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=500)
    with serving() as served:
        asyncio.run(run(served, parser.parse_args().games))


if __name__ == "__main__":
    main()
