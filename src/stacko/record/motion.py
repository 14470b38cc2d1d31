"""Poses packed small, for the wire and for records. The protocol doc gives the layout."""

import math
import struct
import zlib
from collections.abc import Mapping, Sequence
from heapq import nlargest

from stacko.physics.shape import LENGTH, stray
from stacko.table.sight import Pose, Reading

PackedPoses = dict[int, bytes]
"""By block number."""

NO_BLOCK = 255
MAX_MOTION = 128_000
"""Bytes in one move's motion before compression. A longer one is kept at a lower frame rate."""

_POSE = struct.Struct("<B6h")
_FRAME = struct.Struct("<H4B")
_PER_CM = 200
_UNIT = 32767
_VISIBLE = 0.008
"""The least movement of any corner, in cm, that is worth sending while blocks still move."""
_SURELY_STILL = _VISIBLE / math.hypot(1, LENGTH)


def pack_pose(block: int, pose: Pose) -> bytes:
    x, y, z, qx, qy, qz, qw = pose
    # q and -q are the same turn, so w can be made positive and left out.
    unit = _UNIT if qw >= 0 else -_UNIT
    parts = (x * _PER_CM, y * _PER_CM, z * _PER_CM, qx * unit, qy * unit, qz * unit)
    return _POSE.pack(block, *(max(-_UNIT, min(_UNIT, round(part))) for part in parts))


def pack_poses(poses: Sequence[Pose]) -> PackedPoses:
    return {block: pack_pose(block, pose) for block, pose in enumerate(poses)}


def unpack_poses(packed: bytes) -> dict[int, Pose]:
    poses: dict[int, Pose] = {}
    for block, x, y, z, *turn in _POSE.iter_unpack(packed):
        qx, qy, qz = (part / _UNIT for part in turn)
        qw = max(0.0, 1 - qx * qx - qy * qy - qz * qz) ** 0.5
        poses[block] = (x / _PER_CM, y / _PER_CM, z / _PER_CM, qx, qy, qz, qw)
    return poses


def level(part: float) -> int:
    """A number from 0 to 1 as a byte."""
    return max(0, min(255, round(part * 255)))


class Tracker:
    """Remembers where each block was last shown, to tell which have moved since."""

    def __init__(self, poses: Sequence[Pose]) -> None:
        self._shown = list(poses)

    def moved(self, poses: Sequence[Pose], most: int) -> PackedPoses:
        """The `most` blocks that are furthest from where they were shown. The rest can wait."""
        # Most blocks are still, and one call settles that for each.
        errors = [
            (error, block)
            for block, change in enumerate(map(math.dist, poses, self._shown))
            if change > _SURELY_STILL
            and (error := stray(self._shown[block], poses[block])) > _VISIBLE
        ]
        packed = {}
        for _, block in nlargest(most, errors):
            self._shown[block] = poses[block]
            packed[block] = pack_pose(block, poses[block])
        return packed


class Film:
    """Collects the frames that lead up to one move."""

    def __init__(self) -> None:
        self._frames: list[tuple[int, tuple[int, int, int], PackedPoses]] = []
        self._size = 0

    def add(
        self, seconds: float, poses: Mapping[int, bytes], reading: Reading, in_hand: int | None
    ) -> None:
        if not poses:
            return
        sense = (
            level(reading.scrape),
            level(reading.knock),
            NO_BLOCK if in_hand is None else in_hand,
        )
        self._frames.append((round(seconds * 1000), sense, dict(poses)))
        self._size += _FRAME.size + _POSE.size * len(poses)
        while self._size > MAX_MOTION:
            self._thin()

    def cut(self) -> bytes:
        """The motion so far, compressed. The film starts afresh."""
        frames, self._frames, self._size = self._frames, [], 0
        return zlib.compress(
            b"".join(
                _FRAME.pack(ms, *sense, len(poses)) + b"".join(poses.values())
                for ms, sense, poses in frames
            )
        )

    def _thin(self) -> None:
        frames = self._frames
        odd = frames[-1:] if len(frames) % 2 else []
        self._frames = [
            (min(first[0] + second[0], 1000), second[1], first[2] | second[2])
            for first, second in zip(frames[::2], frames[1::2], strict=False)
        ] + odd
        self._size = sum(_FRAME.size + _POSE.size * len(frame[2]) for frame in self._frames)


def read_motion(motion: bytes, blocks: int) -> list[tuple[float, dict[int, Pose]]]:
    """Each frame's seconds and poses. Raises ValueError for anything that `Film` cannot cut."""
    inflater = zlib.decompressobj()
    try:
        raw = inflater.decompress(motion, MAX_MOTION + 1)
    except zlib.error:
        raise ValueError("its motion is not compressed data") from None
    if len(raw) > MAX_MOTION or not inflater.eof:
        raise ValueError("its motion is too long or cut short")
    frames, at = [], 0
    while at < len(raw):
        start = at + _FRAME.size
        if start > len(raw) or (end := start + raw[start - 1] * _POSE.size) > len(raw):
            raise ValueError("its motion ends in the middle of a frame")
        poses = unpack_poses(raw[start:end])
        if poses and max(poses) >= blocks:
            raise ValueError("its motion has a block that is not in the tower")
        frames.append((_FRAME.unpack_from(raw, at)[0] / 1000, poses))
        at = end
    return frames
