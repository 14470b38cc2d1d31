"""Which way the tower leans, worked out from the poses that anyone can see."""

from collections.abc import Sequence

from stacko.geometry import WIDTH, Pose, clamp
from stacko.protocol.observation import Layout
from stacko.table.layout import blocks_in, top_level

Lean = tuple[float, float]
"""Towards x and z, each from -1 to 1."""

_FEWEST = 9
"""Blocks. Fewer count as this many, or each side block laid on top would be a great lean."""
_TO_COME = 12
"""The blocks that are expected to be stacked on this one."""
_SHIFTS = tuple(eighths / 8 for eighths in range(-4, 5))
_WORTH_IT = 0.02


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


def counterweight(layout: Layout, poses: Sequence[Pose]) -> tuple[float, float]:
    """How far along itself to set down the next block, as (x, z) in cm, to work against the lean.

    Later levels will follow this one. Weight that rights a low level overhangs a high one, so the
    shift is the one that leaves the worst overhangs least.
    """
    top = top_level(layout)
    axis = 1 - top % 2
    places = [[poses[block][2 * axis] for block in blocks_in((level,))] for level in layout[:top]]
    here = sum(places[-1]) / len(places[-1])
    moment, weight, loads = _TO_COME * here, _TO_COME, []
    for level in reversed(range(top)):
        if level % 2 == axis and (centre := layout[level][1]) is not None:
            loads.append((moment / weight - poses[centre][2 * axis], _TO_COME / weight))
        moment, weight = moment + sum(places[level]), weight + len(places[level])
    harm = {shift: sum((off + share * shift) ** 4 for off, share in loads) for shift in _SHIFTS}
    best = min(_SHIFTS, key=harm.__getitem__)
    best = best if harm[0.0] - harm[best] > _WORTH_IT else 0.0
    return (0.0, best) if axis else (best, 0.0)
