"""Does the careful hand play as well over a slow link as it does beside the table?

    python -m benchmarks.slow_link

The link has 150 ms of round trip and 30 ms of jitter. The same towers are played both ways.
"""

import argparse
import asyncio
from statistics import median

from testkit.physics import skill
from testkit.server.measured import serving
from testkit.server.remote_hand import play_remotely, sit_down
from testkit.server.slow_link import SlowLink

AT_ONCE = 14


async def over_the_wire(served, games):
    seeds, scores = iter(range(games)), []

    async def player(link):
        for seed in seeds:
            guest = await sit_down(served, seed, url=link.url)
            await play_remotely(guest, seed)
            assert guest.game["loser"] is not None
            scores.append(guest.game["stacked"])
            await guest.leave()

    async with SlowLink(served.port) as link:
        await asyncio.gather(*(player(link) for _ in range(AT_ONCE)))
    return scores


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=40)
    games = parser.parse_args().games
    with serving() as served:
        far = median(asyncio.run(over_the_wire(served, games)))
    near = median(skill.scores("careful", games))
    print(f"median of {games} games: {far} over the link, {near} local ({far / near - 1:+.1%})")


if __name__ == "__main__":
    main()
