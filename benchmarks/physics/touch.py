"""Does a block's feel predict a fall, does the warning come in time, and do taps help?

    python -m benchmarks.touch

Each trial is a squared mid-game tower and a block that its level can spare.
"""

import argparse

from testkit.physics.touch import REACTION, low_feels, measure

FEELS = ("loose", "snug", "tight")


def share(rows, key):
    hits = sum(row[key] for row in rows)
    return f"{hits} of {len(rows)} ({hits / max(1, len(rows)):.1%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=200)
    each = parser.parse_args().each
    low = [feel for seed in range(each // 2) for feel in low_feels(seed)]
    shares = ", ".join(f"{low.count(feel) / len(low):.1%} {feel}" for feel in FEELS)
    print(f"the lowest five levels of {each // 2} full towers: {shares}", flush=True)
    rows = measure(each)
    for feel in FEELS:
        felt = [row for row in rows if row["feel"] == feel]
        print(f"{feel}: a pull fells {share(felt, 'fell')}, warns in {share(felt, 'warned')}")
    print(f"tight: patient taps fell {share(felt, 'fell tapping')}")
    for key, name in (("warned", "pulls that warn"), ("fell", "pulls that would fell the tower")):
        some = [row for row in rows if row[key]]
        print(f"{name}: backing off after {REACTION} s fells {share(some, 'fell backing off')}")


if __name__ == "__main__":
    main()
