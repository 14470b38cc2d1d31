"""Reads every pose in one call, from the engine's serialised bodies.

The engine has no bulk read, and asking each body costs over twice as much. A body is stored with
its pose and then its next pose, which between steps is the same. Each is a quaternion, a centre
and padding, so the first centre and the second quaternion are in the order of a `Pose`.
"""

import math
import struct
from collections.abc import Callable

from stacko.geometry import Pose

_POSE = struct.Struct("<3f4x4f")
_ROUNDING = 1e-5


class PoseReader:
    """The layout is not promised, so it is checked. Where it differs, each body is asked."""

    def __init__(
        self, serialise: Callable[[], bytes], pose_of: Callable[[int], Pose], blocks: int
    ) -> None:
        self._serialise, self._pose_of, self._blocks = serialise, pose_of, blocks
        self._span, self._body = slice(0), _POSE
        data, poses = serialise(), self._one_by_one()
        first, second = (data.find(struct.pack("<3f", *pose[:3])) for pose in (poses * 2)[:2])
        stride = second - first
        if first >= 0 and stride >= _POSE.size:
            self._span = slice(first, first + stride * blocks)
            self._body = struct.Struct(f"{_POSE.format}{stride - _POSE.size}x")
        found = self._unpack(data)
        self.in_bulk = bool(found) and max(map(math.dist, found, poses)) < _ROUNDING

    def read(self) -> tuple[Pose, ...]:
        if self.in_bulk:
            poses = self._unpack(self._serialise())
            # A body that had changed its size would have shifted the last.
            if poses and math.dist(poses[-1], self._pose_of(self._blocks - 1)) < _ROUNDING:
                return poses
            self.in_bulk = False
        return self._one_by_one()

    def _unpack(self, data: bytes) -> tuple[Pose, ...]:
        whole = len(data) >= self._span.stop
        return tuple(self._body.iter_unpack(data[self._span])) if whole else ()

    def _one_by_one(self) -> tuple[Pose, ...]:
        return tuple(map(self._pose_of, range(self._blocks)))
