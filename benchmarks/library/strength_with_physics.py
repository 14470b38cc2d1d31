"""How the hard bot fares at a real tower, with the careful hand on both sides.

python -m benchmarks.strength_with_physics [--games N] [--seconds S] [OPPONENT ...]
"""

import argparse
from statistics import mean

from stacko.arena import Match, play, standings


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seconds", type=float, default=0.5, help="as at a table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("opponents", nargs="*", default=["expert", "greedy"], metavar="OPPONENT")
    options = parser.parse_args()
    for opponent in options.opponents:
        bots = ("veteran", opponent)
        match = Match(bots, options.games, options.seed, options.seconds, hand="careful")
        results = list(play(match))
        first, _ = table = standings(match, results)
        low, high = first.interval
        print(
            f"{first.bot} against {opponent}: lost {first.losses} of {first.games}, "
            f"{first.loss_rate:.1%} (95% interval {low:.1%} to {high:.1%}), "
            f"with {sum(row.forfeits for row in table)} forfeits "
            f"and {mean(result.stacked for result in results):.1f} blocks a game",
            flush=True,
        )


if __name__ == "__main__":
    main()
