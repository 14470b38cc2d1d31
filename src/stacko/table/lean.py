"""Which way the tower leans, worked out from the poses that anyone can see."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from stacko.geometry import WIDTH, Pose, clamp
from stacko.protocol.observation import Layout
from stacko.table.layout import blocks_in, top_level

Lean = tuple[float, float]
"""Towards x and z, each from -1 to 1."""

Weights = Mapping[int, float]
"""By block number, for those that do not weigh 1."""

_EVEN: Weights = MappingProxyType({})
_FEWEST = 9
"""Blocks. Fewer count as this many, or each side block laid on top would be a great lean."""
_TO_COME = 12
"""The blocks that are expected to be stacked on this one."""
_SHIFTS = tuple(eighths / 8 for eighths in range(-4, 5))
_WORTH_IT = 0.02


def overhangs(layout: Layout, poses: Sequence[Pose], weights: Weights = _EVEN) -> list[float]:
    """For each level, how far across it the weight above lies: at 1, on its centre block's edge.

    A level with no centre counts from the middles of its sides.
    """
    found, moments, weight = [], [0.0, 0.0], 0.0
    for level in reversed(range(len(layout))):
        centres = [poses[block][0:3:2] for block in layout[level] if block is not None]
        axis, centre, off = level % 2, layout[level][1], 0.0
        if weight and centres:
            middle = moments[axis] / weight
            base = [c[axis] for c in centres] if centre is None else [poses[centre][2 * axis]]
            off = (middle - clamp(middle, min(base), max(base))) * min(1.0, weight / _FEWEST)
        found.append(off / (WIDTH / 2))
        own, *own_moments = _load(layout[level], poses, weights)
        weight, moments = weight + own, [moments[n] + own_moments[n] for n in (0, 1)]
    return found[::-1]


def lean_of(layout: Layout, poses: Sequence[Pose], weights: Weights = _EVEN) -> Lean:
    """The worst overhang each way."""
    found = overhangs(layout, poses, weights)
    x, z = (clamp(max(found[axis::2], key=abs), -1.0, 1.0) for axis in (0, 1))
    return x, z


def counterweight(
    layout: Layout, poses: Sequence[Pose], weights: Weights = _EVEN
) -> tuple[float, float]:
    """How far along itself to set down the next block, as (x, z) in cm, to work against the lean.

    Later levels will follow this one. Weight that rights a low level overhangs a high one, so the
    shift is the one that leaves the worst overhangs least.
    """
    top = top_level(layout)
    axis = 1 - top % 2
    places = [poses[block][2 * axis] for block in blocks_in(layout[top - 1 : top])]
    here = sum(places) / len(places)
    moment, weight, loads = _TO_COME * here, float(_TO_COME), []
    for level in reversed(range(top)):
        if level % 2 == axis and (centre := layout[level][1]) is not None:
            loads.append((moment / weight - poses[centre][2 * axis], _TO_COME / weight))
        own, *own_moments = _load(layout[level], poses, weights)
        moment, weight = moment + own_moments[axis], weight + own
    harm = {shift: sum((off + share * shift) ** 4 for off, share in loads) for shift in _SHIFTS}
    best = min(_SHIFTS, key=harm.__getitem__)
    best = best if harm[0.0] - harm[best] > _WORTH_IT else 0.0
    return (0.0, best) if axis else (best, 0.0)


def _load(
    level: Sequence[int | None], poses: Sequence[Pose], weights: Weights
) -> tuple[float, float, float]:
    """A level's weight, and its moments in x and z."""
    blocks = [(weights.get(block, 1.0), poses[block]) for block in level if block is not None]
    x, z = (sum(weight * pose[axis] for weight, pose in blocks) for axis in (0, 2))
    return sum(weight for weight, _ in blocks), x, z
