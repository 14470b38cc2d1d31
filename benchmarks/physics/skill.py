"""Does care beat luck and haste? Blocks stacked before the fall, with random safe choices.

python -m benchmarks.skill [--games N] [--leaning] [PLAYER ...]
"""

import argparse
from statistics import mean, median, quantiles, stdev

from testkit.cores import on_every_core
from testkit.physics.skill import PLAYERS, score, score_from_a_lean


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--leaning", action="store_true", help="start from a tower that leans")
    parser.add_argument("players", nargs="*", metavar="PLAYER", help=", ".join(PLAYERS))
    options = parser.parse_args()
    trial = score_from_a_lean if options.leaning else score
    for player in options.players or PLAYERS:
        stacked = on_every_core(trial, [(player, seed) for seed in range(options.games)])
        low, _, high = quantiles(stacked)
        print(
            f"{player:13} median {median(stacked):4.1f}, quartiles {low:.0f} and {high:.0f}, "
            f"mean {mean(stacked):.1f} ± {stdev(stacked) / len(stacked) ** 0.5:.1f}, "
            f"{sum(n < 5 for n in stacked)} of {len(stacked)} over before the fifth block",
            flush=True,
        )


if __name__ == "__main__":
    main()
