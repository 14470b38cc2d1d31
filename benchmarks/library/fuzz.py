"""A long run of the fuzzer on each parser, which looks for slow inputs as well as faults.

python -m benchmarks.fuzz [SECONDS [SEED]]
"""

import sys
from time import monotonic

from testkit.records.fuzzing import TARGETS, fuzz

LONGEST = 1_000_000
SLOW = 0.5
"""CPU seconds for one input and its checks. Quadratic work on the longest takes far more."""


def main(seconds="180", seed="1"):
    failed = False
    print(f"{'Parser':18}{'Inputs':>9}{'Accepted':>10}{'Faults':>8}  Slowest")
    for target in TARGETS:
        end = monotonic() + float(seconds) / len(TARGETS)
        found = fuzz(target, seed, lambda _, end=end: monotonic() < end, LONGEST)
        cost, size, case = found.slowest
        print(
            f"{target:18}{found.outcomes.total():9,}{found.outcomes['accepted']:10,}"
            f"{len(found.faults):8}  {cost * 1000:.0f} ms for {size:,} bytes, seed {case}",
            *found.faults[:5],
            sep="\n  ",
            flush=True,
        )
        failed |= bool(found.faults) or cost > SLOW
    sys.exit(failed)


if __name__ == "__main__":
    main(*sys.argv[1:])
