"""How strong the bots are, and how fast the solver reproduces Zwick's theorem.

    python -m benchmarks.strength

The full run takes about half an hour of one core.
"""

import argparse
from time import perf_counter

from stacko import Game
from stacko.arena import Match, play, standings
from stacko.bots import analyse

MATCHES = (
    ("greedy", "random"),
    ("expert", "random"),
    ("expert", "greedy"),
    ("expert", "greedy", "greedy", "greedy"),
)


def zwick():
    agreed, slowest = 0, 0.0
    heights = range(2, 19)
    for levels in heights:
        game = Game.parse("/".join(["R1,R1,R1"] * levels) + " 2 0 cw * - -")
        started = perf_counter()
        result = analyse(game, seconds=10).result
        slowest = max(slowest, perf_counter() - started)
        agreed += result == ("win" if levels == 2 or (levels > 3 and levels % 3) else "loss")
    print(
        f"Zwick's theorem: {agreed} of {len(heights)} heights agree, the slowest in {slowest:.2f} s"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seconds", type=float, default=0.2)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cores", type=int)
    options = parser.parse_args()
    zwick()
    for bots in MATCHES:
        match = Match(bots, options.games, options.seed, options.seconds)
        first, *_ = table = standings(match, list(play(match, cores=options.cores)))
        low, high = first.interval
        print(
            f"{first.bot} against {', '.join(bots[1:])}: lost {first.losses} of {first.games}, "
            f"{first.loss_rate:.1%} (95% interval {low:.1%} to {high:.1%}), "
            f"with {sum(row.forfeits for row in table)} forfeits",
            flush=True,
        )


if __name__ == "__main__":
    main()
