"""Which way the tower leans, worked out from the poses that anyone can see."""

from collections.abc import Sequence

from stacko.geometry import WIDTH, Pose, clamp
from stacko.protocol.observation import Layout

Lean = tuple[float, float]
"""Towards x and z, each from -1 to 1."""

_FEWEST = 9
"""Blocks. Fewer count as this many, or each side block laid on top would be a great lean."""


def overhangs(layout: Layout, poses: Sequence[Pose]) -> list[float]:
    """For each level, how far across it the weight above lies: at 1, on its centre block's edge.

    A level with no centre counts from the middles of its sides.
    """
    found, moments, weight = [], [0.0, 0.0], 0
    for level in reversed(range(len(layout))):
        centres = [poses[block][0:3:2] for block in layout[level] if block is not None]
        axis, centre, off = level % 2, layout[level][1], 0.0
        if weight and centres:
            middle = moments[axis] / weight
            base = [c[axis] for c in centres] if centre is None else [poses[centre][2 * axis]]
            off = (middle - clamp(middle, min(base), max(base))) * min(1.0, weight / _FEWEST)
        found.append(off / (WIDTH / 2))
        weight += len(centres)
        moments = [moments[n] + sum(c[n] for c in centres) for n in (0, 1)]
    return found[::-1]


def lean_of(layout: Layout, poses: Sequence[Pose]) -> Lean:
    """The worst overhang each way."""
    found = overhangs(layout, poses)
    x, z = (clamp(max(found[axis::2], key=abs), -1.0, 1.0) for axis in (0, 1))
    return x, z
