"""Is the tower true to the real thing? Stepping is forced on wherever it is left untouched.

python -m benchmarks.stability
"""

import argparse
import math

from testkit.physics import towers
from testkit.physics.stability import (
    FALLING,
    HIGH,
    LOW,
    STANDING,
    drift,
    played_towers,
    really_falls,
    stands,
    stands_when_restored,
    starting_force,
    storm,
)
from testkit.physics.towers import FULL, LATE


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--restores", type=int, default=200)
    options = parser.parse_args()
    seeds = range(options.seeds)

    for name, levels in (("full", FULL), ("late", LATE)):
        sag = max(
            math.dist(towers.build(levels, s)[0][-1][:3], towers.stand_up(levels, s).poses[-1][:3])
            for s in seeds
        )
        print(f"{name} tower: the top settles by up to {10 * sag:.2f} mm as it is stood up")
        for seconds in (10, 60 * options.minutes):
            drifts = [drift(levels, seed, seconds) for seed in seeds]
            most = max((mm for mm in drifts if mm is not None), default=math.nan)
            print(f"  {seconds:.0f} s: drift up to {most:.3f} mm, {drifts.count(None)} fell")
    for pattern in STANDING + FALLING:
        low, high = (sum(stands(pattern, n, seed) for seed in seeds) for n in (LOW, HIGH))
        print(f"{pattern} of {len(seeds)}: {low} stand at level {LOW}, {high} at level {HIGH}")
    forces = ", ".join(f"k={k} {starting_force(k):.2f}" for k in range(1, 14))
    print(f"starting force over (2k+1)·μ·m·g: {forces}")
    standing, falling, fastest = map(max, zip(*map(storm, seeds), strict=True))
    print(
        f"wild input: overlap up to {10 * standing:.2f} mm standing and {10 * falling:.2f} mm "
        f"falling; a pulled block's top speed {fastest:.1f} cm/s"
    )
    snapshots, seed = [], 0
    while len(snapshots) < options.restores:
        snapshots += list(played_towers(seed))[10::3]
        seed += 1
    stood = sum(map(stands_when_restored, snapshots[: options.restores]))
    print(f"restored in mid-game: {stood} of {options.restores} stand")
    print(f"falls called: {sum(map(really_falls, seeds))} of {len(seeds)} came down")


if __name__ == "__main__":
    main()
