"""A block's size and the geometry of poses. Lengths are in cm, with y up."""

import math
import random
from functools import lru_cache

Pose = tuple[float, float, float, float, float, float, float]
"""A centre (x, y, z), then a quaternion (x, y, z, w). A block's length is on its own x."""
Vector = tuple[float, float, float]

LENGTH = 7.5
WIDTH = 2.5
HEIGHT = 1.5
PITCH = 2.53
"""From one block's centre to its neighbour's."""
UNEVENNESS = 0.0048
"""The most that a block is thinner than HEIGHT. This is what makes blocks loose or tight."""


def thicknesses(count: int, seed: int) -> list[float]:
    mould = random.Random(f"thickness {seed}")
    return [HEIGHT - UNEVENNESS * mould.random() for _ in range(count)]


def flat(x: float, y: float, z: float, yaw: float) -> Pose:
    """A level block, turned by `yaw` about the vertical."""
    return (x, y, z, 0.0, math.sin(yaw / 2), 0.0, math.cos(yaw / 2))


@lru_cache(maxsize=1_024)
def heading(pose: Pose) -> tuple[float, float]:
    """The unit vector (x, z) along a block's length, seen from above."""
    yaw = yaw_of(pose)
    return math.cos(yaw), -math.sin(yaw)


def yaw_of(pose: Pose) -> float:
    _, _, _, x, y, z, w = pose
    return math.atan2(2 * (w * y - x * z), 1 - 2 * (y * y + z * z))


def least_turn(start: float, end: float) -> float:
    """The turn that lines a block up with `end`. Either end of it may lead."""
    return math.remainder(end - start, math.pi)


def reach(pose: Pose, x: float, z: float) -> float:
    """How far a block extends from its centre in the unit direction (x, z)."""
    hx, hz = heading(pose)
    return (LENGTH * abs(hx * x + hz * z) + WIDTH * abs(hx * z - hz * x)) / 2


def gap(one: Pose, other: Pose) -> float:
    """The room between two blocks seen from above: negative where they overlap."""
    dx, dz = other[0] - one[0], other[2] - one[2]
    (ax, az), (bx, bz) = heading(one), heading(other)
    cos, sin = abs(ax * bx + az * bz), abs(ax * bz - az * bx)
    along = max(abs(dx * ax + dz * az), abs(dx * bx + dz * bz))
    across = max(abs(dz * ax - dx * az), abs(dz * bx - dx * bz))
    return max(
        along - (LENGTH + LENGTH * cos + WIDTH * sin) / 2,
        across - (WIDTH + LENGTH * sin + WIDTH * cos) / 2,
    )


def apart(one: Pose, other: Pose) -> float:
    """The distance between two centres, seen from above."""
    return math.hypot(other[0] - one[0], other[2] - one[2])


def offset(origin: Pose, x: float, z: float) -> tuple[float, float]:
    """Where a point lies from a block's centre: along the block, and across it."""
    hx, hz = heading(origin)
    dx, dz = x - origin[0], z - origin[2]
    return dx * hx + dz * hz, dz * hx - dx * hz


def shifted(origin: Pose, along: float, across: float) -> Pose:
    """The same pose, moved along and across itself."""
    hx, hz = heading(origin)
    x, z = origin[0] + along * hx - across * hz, origin[2] + along * hz + across * hx
    return (x, origin[1], z, *origin[3:])


def depth(pose: Pose) -> float:
    """How far a block's lowest corner is below its centre."""
    _, _, _, x, y, z, w = pose
    return (
        LENGTH * abs(x * y + w * z) + HEIGHT * abs(0.5 - x * x - z * z) + WIDTH * abs(y * z - w * x)
    )


def stray(before: Pose, after: Pose) -> float:
    """About the furthest that any part of a block has moved."""
    (x, y, z, i, j, k, w), (to_x, to_y, to_z, to_i, to_j, to_k, to_w) = before, after
    turn = math.hypot(to_i - i, to_j - j, to_k - k, to_w - w)
    return math.hypot(to_x - x, to_y - y, to_z - z) + LENGTH * turn


def clamp(value: float, low: float, high: float) -> float:
    # It is called many times in each step, and `min` and `max` take three times as long.
    return low if value < low else high if value > high else value


def ease(value: float, start: float, end: float) -> float:
    """Rise smoothly from 0 at `start` to 1 at `end`."""
    part = clamp((value - start) / (end - start), 0.0, 1.0)
    return part * part * (3 - 2 * part)


def lean(pose: Pose) -> tuple[float, float]:
    """Where a block's top faces, seen from above, as (x, z). It is (0, 0) for a level block."""
    _, _, _, x, y, z, w = pose
    return 2 * (x * y - w * z), 2 * (y * z + w * x)
