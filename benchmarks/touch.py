"""Does a block's feel predict a fall, does the warning come in time, and do taps help?

    python -m benchmarks.touch

Each trial is a squared mid-game tower and a block that its level can spare.
"""

import argparse
from itertools import count

from benchmarks import towers
from stacko.table import Table

REACTION = 0.4


def tested_blocks(each):
    """Yield (feel, snapshot, block, way) until there have been `each` of every feel."""
    wanted = dict.fromkeys(("loose", "snug", "tight"), each)
    for seed in count():
        if not any(wanted.values()):
            return
        table, block, way = towers.trial(seed)
        feel = towers.feel(table, block, way)
        if wanted.get(feel):
            wanted[feel] -= 1
            yield feel, table.snapshot(), block, way


def fells(gesture, snapshot, block, way, **how):
    table = Table.restore(snapshot)
    warned = gesture(table, block, way, **how)
    return table.game.outcome is not None, warned


def measure(each):
    """Rows of what came of each block: one steady pull, backing off, and patient taps."""
    rows = []
    for feel, *trial in tested_blocks(each):
        fell, warned = fells(towers.pull, *trial)
        row = {"feel": feel, "fell": fell, "warned": warned}
        if fell or warned:
            row["fell backing off"], _ = fells(towers.pull, *trial, reaction=REACTION)
        if feel == "tight":
            row["fell tapping"], _ = fells(towers.tap_out, *trial)
        rows.append(row)
    return rows


def share(rows, key):
    hits = sum(row[key] for row in rows)
    return f"{hits} of {len(rows)} ({hits / max(1, len(rows)):.1%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=200)
    rows = measure(parser.parse_args().each)
    for feel in ("loose", "snug", "tight"):
        felt = [row for row in rows if row["feel"] == feel]
        print(f"{feel}: a pull fells {share(felt, 'fell')}, warns in {share(felt, 'warned')}")
    print(f"tight: patient taps fell {share(felt, 'fell tapping')}")
    for key, name in (("warned", "pulls that warn"), ("fell", "pulls that would fell the tower")):
        some = [row for row in rows if row[key]]
        print(f"{name}: backing off after {REACTION} s fells {share(some, 'fell backing off')}")


if __name__ == "__main__":
    main()
