"""Does every pull end, and is every loss one that a person can see?

python -m benchmarks.endings [--games N] [--first SEED]
"""

import argparse
import sys
from collections import defaultdict
from multiprocessing import Pool
from statistics import median

from loky import cpu_count

from testkit.physics.endings import sloppy_game


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--cores", type=int, default=cpu_count())
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.games)
    with Pool(options.cores) as pool:
        endings = pool.map(sloppy_game, seeds, chunksize=5)
    faults = defaultdict(list)
    for seed, ending in zip(seeds, endings, strict=True):
        if ending.fault:
            faults[ending.fault].append(seed)
    stacked = [ending.stacked for ending in endings]
    print(f"{len(endings)} games, {sum(stacked)} blocks stacked, a median of {median(stacked):g}")
    print(f"the hand stopped a pull in {sum(ending.stops > 0 for ending in endings)} games")
    print(f"the tower only sagged, and was tipped, in {sum(e.gave_way for e in endings)}")
    for fault, where in faults.items():
        print(f"{fault}: {len(where)} games, with seeds {where[:20]}")
    if faults:
        sys.exit(1)
    print("no stuck pull, no loss without a fall, and no fall uncalled")


if __name__ == "__main__":
    main()
