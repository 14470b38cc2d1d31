"""How each bot of the ladder fares against the one below it, with physics.

    python -m benchmarks.ladder [--games N] [--seconds S] [--seed N] [--cores N] [BOT ...]

Name the upper bot of each pair to play only those pairs. It exits with 1 if a step is not shown to
be real.
"""

import argparse
from itertools import pairwise
from statistics import median

from stacko.arena import Match, play, standings
from stacko.bots.ladder import LADDER

BELOW = {upper.name: lower.name for lower, upper in pairwise(LADDER)}


def measure(bot, options):
    """Print the pair's row, and return whether its whole interval is below a half."""
    match = Match((bot, BELOW[bot]), options.games, options.seed, options.seconds, hand="careful")
    results = list(play(match, cores=options.cores))
    upper, _ = table = standings(match, results)
    low, high = upper.interval
    print(
        f"{bot} against {BELOW[bot]}: lost {upper.losses} of {upper.games}, "
        f"{upper.loss_rate:.1%} (95% interval {low:.1%} to {high:.1%}), "
        f"with {sum(row.forfeits for row in table)} forfeits "
        f"and a median of {median(result.stacked for result in results):g} blocks"
        + ("" if high < 0.5 else ": NOT SHOWN TO BE A STEP"),
        flush=True,
    )
    return high < 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.1)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cores", type=int)
    parser.add_argument("bots", nargs="*", default=list(BELOW), metavar="BOT")
    options = parser.parse_args()
    if not set(options.bots) <= set(BELOW):
        parser.error(f"choose from {', '.join(BELOW)}")
    real = [measure(bot, options) for bot in options.bots]
    raise SystemExit(0 if all(real) else 1)


if __name__ == "__main__":
    main()
