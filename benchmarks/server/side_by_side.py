"""This checkout's speed beside another's, in one run. Run it on a quiet machine.

    python -m benchmarks.side_by_side OTHER_CHECKOUT

The two take turns, so that other work on the host falls on both alike. Each plays the same seeds
with its own careful hand. Then each serves ever more busy tables, as in `benchmarks.capacity`,
until the 99th percentile of the delay has been over the limit twice running. The other checkout
runs on this environment's packages, and needs its page built.
"""

import argparse
import asyncio
import gc
import subprocess
import sys
from pathlib import Path

import httpx
from benchmarks.capacity import Load, allow_many_sockets

from testkit.server.measured import serving

LIMIT = 0.05
GAMES_A_TURN = 5
_CAREFUL_GAMES = """
from time import process_time
from stacko import Game, bots
from stacko.bots.hands import make_hand, play_game
began, blocks = process_time(), 0
for seed in range(*map(int, sys.argv[1:])):
    bot, hand = bots.make("random", seed), make_hand("careful", seed)
    choosers = [lambda game: bots.weigh(bot, game)] * 2
    blocks += play_game(Game.new(2, seed), choosers, [hand] * 2, seed=seed).stacked
print(process_time() - began, blocks)
"""


def python_in(checkout, code):
    return [
        sys.executable,
        "-c",
        f"import sys; sys.path.insert(0, {str(checkout / 'src')!r})\n{code}",
    ]


def compare_games(checkouts, games):
    seconds, blocks = dict.fromkeys(checkouts, 0.0), dict.fromkeys(checkouts, 0)
    for first in range(0, games, GAMES_A_TURN):
        arguments = str(first), str(min(games, first + GAMES_A_TURN))
        for name, checkout in checkouts.items():
            said = subprocess.check_output([*python_in(checkout, _CAREFUL_GAMES), *arguments])
            seconds[name] += float(said.split()[0])
            blocks[name] += int(said.split()[1])
    for name in checkouts:
        print(
            f"{name}: {games / seconds[name]:.3f} careful games and "
            f"{blocks[name] / seconds[name]:.1f} blocks for each CPU second",
            flush=True,
        )


async def most_busy_tables(served, options):
    async with httpx.AsyncClient(base_url=served.url, timeout=60, trust_env=False) as http:
        load, most, misses = Load(served, http), 0, 0
        for _ in range(options.idle):
            await load.add_idle()
        # Made first, since a busy server turns new tables away.
        codes = [await load.table(seed) for seed in range(100)]
        gc.disable()
        while misses < 2 and codes:
            for _ in range(options.step if load.busy else options.first):
                await load.add_busy(codes.pop(0))
            await asyncio.sleep(1)
            on_time = await load.measure(options.seconds) < LIMIT
            most, misses = (len(load.busy), 0) if on_time else (most, misses + 1)
        load.stop()
        gc.enable()
        return most


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--idle", type=int, default=1000)
    parser.add_argument("--first", type=int, default=16)
    parser.add_argument("--step", type=int, default=4)
    parser.add_argument("--seconds", type=float, default=8)
    options = parser.parse_args()
    checkouts = {"other": options.other.resolve(), "this": Path(__file__).parents[2]}
    if options.games:
        compare_games(checkouts, options.games)
    allow_many_sockets()
    for _ in range(options.rounds):
        for name, checkout in checkouts.items():
            with serving(python_in(checkout, "from stacko.cli import main; main()")) as served:
                most = asyncio.run(most_busy_tables(served, options))
            print(f"{name}: {most} busy tables under {1000 * LIMIT:.0f} ms", flush=True)


if __name__ == "__main__":
    main()
