"""Is there a dull trick that beats care? Search the hands that ignore the feel for the best one.

    python -m benchmarks.tricks [--tricks N] [--games N]

Random tricks play a few games each. In each round the better ones go on, beside variations of
them, and play more. The last few then play fresh games, so that their luck so far does not count.
"""

import argparse
from random import Random
from statistics import mean, median, quantiles

from testkit.cores import on_every_core
from testkit.physics.tricks import KNOWN, random_trick, score, varied

ROUNDS = ((2, 0.2), (5, 0.1), (10, 0.06), (20, 0))
"""The games that each trick has played by the end of a round, and the share that goes on."""
FINALISTS = 3
FRESH_SEEDS = 1000


def search(count, chance):
    tricks, scores = {*KNOWN}, {}
    while len(tricks) < count:
        tricks.add(random_trick(chance))
    for games, share in ROUNDS:
        due = [(t, seed) for t in sorted(tricks) for seed in range(len(scores.get(t, ())), games)]
        for (trick, _), stacked in zip(due, on_every_core(score, due), strict=True):
            scores.setdefault(trick, []).append(stacked)
        ranked = sorted(tricks, key=lambda trick: (-mean(scores[trick]), trick))
        print(f"{len(tricks)} tricks after {games} games each, the best by their means:")
        for trick in ranked[:6]:
            print(f"  {mean(scores[trick]):4.1f} {trick}", flush=True)
        best = ranked[: max(FINALISTS, round(share * count))]
        tricks = {*best, *(varied(trick, chance) for trick in best)}
    print(f"{len(scores)} tricks were tried, in {sum(map(len, scores.values()))} games")
    return best


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tricks", type=int, default=80)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for trick in search(options.tricks, Random(options.seed)):
        seeds = range(FRESH_SEEDS, FRESH_SEEDS + options.games)
        stacked = on_every_core(score, [(trick, seed) for seed in seeds])
        low, _, high = quantiles(stacked)
        print(f"median {median(stacked)}, quartiles {low:.0f} and {high:.0f}: {trick}", flush=True)


if __name__ == "__main__":
    main()
