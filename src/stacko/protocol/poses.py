"""Poses packed small, and the head of a frame of them. The protocol doc gives the layout."""

import math
import struct
from collections.abc import Sequence
from typing import NamedTuple, get_args

from stacko.geometry import Pose
from stacko.protocol.observation import Phase, Reading

PHASES: tuple[Phase, ...] = get_args(Phase)
HEAD = struct.Struct("<7B2H")

PackedPoses = dict[int, bytes]
"""By block number. Each is one entry, or two for a block that is far from the origin."""

NO_BLOCK = 255
FAR = 254
"""In place of a block's number: this entry holds the true centre of the pose before it."""

_POSE = struct.Struct("<B6h")
_FAR_CENTRE = struct.Struct("<B3i")
ENTRY_SIZE = _POSE.size

_PER_CM = 200
_UNIT = 32767
_FURTHEST = (2**31 - 1) // _PER_CM
_LARGEST_TURN = 1.001
"""A unit quaternion's length, with room for the engine's rounding."""


def pack_pose(block: int, pose: Pose) -> bytes:
    """Raises ValueError for a pose that would not come back as it went in."""
    x, y, z, qx, qy, qz, qw = pose
    # Written so that NaN fails too.
    fits = math.hypot(x, y, z) <= _FURTHEST and math.hypot(qx, qy, qz, qw) <= _LARGEST_TURN
    if not (fits and 0 <= block < FAR):
        raise ValueError(f"block {block} cannot be packed with the pose {pose}")
    # q and -q are the same turn, so w can be made positive and left out.
    unit = _UNIT if qw >= 0 else -_UNIT
    centre = [round(x * _PER_CM), round(y * _PER_CM), round(z * _PER_CM)]
    parts = [*centre, round(qx * unit), round(qy * unit), round(qz * unit)]
    if min(parts) >= -_UNIT and max(parts) <= _UNIT:
        return _POSE.pack(block, *parts)
    # A reader that knows nothing of the second entry still gets the nearest pose that fits.
    nearest = [max(-_UNIT, min(_UNIT, part)) for part in parts]
    far = b"" if nearest[:3] == centre else _FAR_CENTRE.pack(FAR, *centre)
    return _POSE.pack(block, *nearest) + far


def pack_poses(poses: Sequence[Pose]) -> PackedPoses:
    return {block: pack_pose(block, pose) for block, pose in enumerate(poses)}


def unpack_poses(packed: bytes) -> dict[int, Pose]:
    poses: dict[int, Pose] = {}
    block = None
    for index, (number, x, y, z, *turn) in enumerate(_POSE.iter_unpack(packed)):
        if number != FAR:
            block = number
            qx, qy, qz = (part / _UNIT for part in turn)
            qw = max(0.0, 1 - qx * qx - qy * qy - qz * qz) ** 0.5
        elif block is None:
            raise ValueError("a far centre has no pose before it")
        else:
            _, x, y, z = _FAR_CENTRE.unpack_from(packed, index * ENTRY_SIZE)
        poses[block] = (x / _PER_CM, y / _PER_CM, z / _PER_CM, qx, qy, qz, qw)
    return poses


def level(part: float) -> int:
    """A number from 0 to 1 as a byte."""
    return 0 if part <= 0 else 255 if part >= 1 else round(part * 255)


class FrameHead(NamedTuple):
    phase: Phase
    in_hand: int | None
    reading: Reading
    heard: int
    """The id of the mover's last command that the poses answer."""

    def pack(self, clock: float) -> bytes:
        reading = self.reading
        return HEAD.pack(
            PHASES.index(self.phase),
            NO_BLOCK if self.in_hand is None else self.in_hand,
            level(reading.resistance),
            level(reading.sway),
            reading.warning,
            level(reading.scrape),
            level(reading.knock),
            self.heard % 2**16,
            round(clock * 1000) % 2**16,
        )
