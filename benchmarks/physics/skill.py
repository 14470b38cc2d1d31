"""Does care beat luck and haste? Blocks stacked before the fall, with random safe choices.

python -m benchmarks.skill [--games N] [PLAYER ...]
"""

import argparse
from statistics import median, quantiles

from testkit.physics.skill import PLAYERS, scores


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("players", nargs="*", metavar="PLAYER", help=", ".join(PLAYERS))
    options = parser.parse_args()
    for player in options.players or PLAYERS:
        stacked = scores(player, options.games)
        low, _, high = quantiles(stacked)
        print(
            f"{player:10} median {median(stacked):4.1f}, quartiles {low:.0f} and {high:.0f}, "
            f"{sum(n < 5 for n in stacked)} of {len(stacked)} over before the fifth block",
            flush=True,
        )


if __name__ == "__main__":
    main()
