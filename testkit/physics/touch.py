"""Trials of what a pull, backing off and taps do to blocks of each feel."""

from itertools import count

from stacko.table import Table
from testkit.physics import towers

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


def low_feels(seed, levels=5):
    """The feel of each block in the lowest levels of a full tower, tested one after another."""
    table = Table(towers.game_of(towers.FULL), seed=seed)
    return [towers.feel(table, block, 1) for block in range(3 * levels)]
