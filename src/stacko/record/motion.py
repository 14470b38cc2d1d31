"""What the blocks did on the way to a move: recorded frame by frame, checked and read back."""

import math
import re
import struct
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import compress, count
from operator import is_not
from typing import Protocol

from stacko.geometry import LENGTH, Pose, stray
from stacko.protocol.poses import (
    ENTRY_SIZE,
    FAR,
    NO_BLOCK,
    PackedPoses,
    level,
    pack_pose,
    unpack_poses,
)

MAX_MOTION = 128_000
"""Bytes in one move's motion before compression. A longer one is kept at a lower frame rate."""

_FRAME = struct.Struct("<H4B")
_MOST_ENTRIES = 255
_VISIBLE = 0.008
"""The least movement of any corner, in cm, that is worth sending while blocks still move."""
_SURELY_STILL = _VISIBLE / math.hypot(1, LENGTH)


class Loudness(Protocol):
    @property
    def scrape(self) -> float: ...

    @property
    def knock(self) -> float: ...


class Tracker:
    """Remembers where each block was last shown, to tell which have moved since."""

    def __init__(self, poses: Sequence[Pose]) -> None:
        self._shown, self._settled = list(poses), list(poses)
        """The latter need no second look: each was shown, or was too near where it had been."""

    def moved(self, poses: Sequence[Pose], most: int) -> PackedPoses:
        """The `most` blocks that are furthest from where they were shown. The rest can wait."""
        shown, errors = self._shown, []
        for block in compress(count(), map(is_not, poses, self._settled)):
            pose = poses[block]
            near = math.dist(pose, shown[block]) <= _SURELY_STILL
            if near or (error := stray(shown[block], pose)) <= _VISIBLE:
                self._settled[block] = pose
            else:
                errors.append((error, block))
        packed = {}
        for _, block in sorted(errors, reverse=True)[:most]:
            shown[block] = self._settled[block] = poses[block]
            packed[block] = pack_pose(block, poses[block])
        return packed


class MotionRecorder:
    """Collects the frames that lead up to one move."""

    def __init__(self) -> None:
        self._frames: list[tuple[int, tuple[int, int, int], PackedPoses]] = []
        self._size = 0

    def add(
        self, seconds: float, poses: Mapping[int, bytes], reading: Loudness, in_hand: int | None
    ) -> None:
        if not poses:
            return
        sense = (
            level(reading.scrape),
            level(reading.knock),
            NO_BLOCK if in_hand is None else in_hand,
        )
        self._frames.append((round(seconds * 1000), sense, dict(poses)))
        self._size += _frame_size(poses)
        while self._size > MAX_MOTION:
            self._thin()

    def cut(self) -> bytes:
        """The motion so far, compressed. The recorder starts afresh."""
        frames, self._frames, self._size = self._frames, [], 0
        return zlib.compress(b"".join(_pack_frame(*frame) for frame in frames))

    def _thin(self) -> None:
        frames = self._frames
        odd = frames[-1:] if len(frames) % 2 else []
        self._frames = [
            (min(first[0] + second[0], 1000), second[1], first[2] | second[2])
            for first, second in zip(frames[::2], frames[1::2], strict=False)
        ] + odd
        self._size = sum(_frame_size(frame[2]) for frame in self._frames)


def _pack_frame(ms: int, sense: tuple[int, int, int], poses: Mapping[int, bytes]) -> bytes:
    entries = b"".join(poses.values())
    if (count := len(entries) // ENTRY_SIZE) <= _MOST_ENTRIES:
        return _FRAME.pack(ms, *sense, count) + entries
    # The count is one byte, and far poses count double.
    items = list(poses.items())
    first, rest = dict(items[: _MOST_ENTRIES // 2]), dict(items[_MOST_ENTRIES // 2 :])
    return _pack_frame(ms, sense, first) + _pack_frame(0, sense, rest)


def _frame_size(poses: Mapping[int, bytes]) -> int:
    size = sum(map(len, poses.values()))
    fits = size <= _MOST_ENTRIES * ENTRY_SIZE
    return _FRAME.size + size if fits else len(_pack_frame(0, (0, 0, 0), poses))


def read_motion(motion: bytes, blocks: int) -> list[tuple[float, dict[int, Pose]]]:
    """Each frame's seconds and poses. Raises ValueError as `check_motion` does."""
    frames = frames_in(check_motion(motion, blocks))
    return [(ms / 1000, unpack_poses(entries)) for ms, _, _, entries in frames]


def start_of_motion(motion: bytes, most: int) -> tuple[bytes, bool]:
    """Up to `most` bytes of a checked motion, decompressed, and whether that is all of it."""
    raw = zlib.decompressobj().decompress(motion, most + 1)
    return raw[:most], len(raw) <= most


def frames_in(raw: bytes) -> Iterator[tuple[int, int, int, bytes]]:
    """Each whole frame's ms, sliding level, block in hand and entries."""
    at = 0
    while (start := at + _FRAME.size) <= len(raw):
        ms, scrape, _, in_hand, count = _FRAME.unpack_from(raw, at)
        at = start + count * ENTRY_SIZE
        if at <= len(raw):
            yield ms, scrape, in_hand, raw[start:at]


def check_motion(motion: bytes, blocks: int) -> bytes:
    """The motion decompressed. Raises ValueError unless it is whole frames of these blocks."""
    raw = _inflate(motion)
    at, match = 0, _frames_pattern(blocks).match
    while found := match(raw, at):
        at = found.end()
    if at == len(raw):
        return raw
    start = at + _FRAME.size
    if start > len(raw) or start + raw[start - 1] * ENTRY_SIZE > len(raw):
        raise ValueError("its motion ends in the middle of a frame")
    if raw[start - 1] == 0:
        raise ValueError("its motion has a frame in which nothing moves")
    raise ValueError("its motion has a block that is not in the tower")


def _inflate(motion: bytes) -> bytes:
    inflater = zlib.decompressobj()
    try:
        raw = inflater.decompress(motion, MAX_MOTION + 1)
    except zlib.error:
        raise ValueError("its motion is not compressed data") from None
    if len(raw) > MAX_MOTION or not inflater.eof:
        raise ValueError("its motion is too long or cut short")
    if inflater.unused_data:
        raise ValueError("its motion has other data after its end")
    return raw


@lru_cache(maxsize=16)
def _frames_pattern(blocks: int) -> re.Pattern[bytes]:
    """A small file can hold seven million frames, which is too many for a loop in Python."""
    numbers = rb"\x00-\x%02x" % (min(blocks, FAR) - 1)
    pose = b"[%s].{%d}" % (numbers, ENTRY_SIZE - 1)
    entry = b"[%s%c].{%d}" % (numbers, FAR, ENTRY_SIZE - 1)
    counted = b"|".join(
        rb"\x%02x%s" % (count, pose) + (b"(?:%s){%d}" % (entry, count - 1) if count > 1 else b"")
        for count in range(1, _MOST_ENTRIES + 1)
    )
    # A few frames at a time, because the matcher keeps a stack for all that it has matched.
    return re.compile(b"(?:.{%d}(?:%s)){1,64}" % (_FRAME.size - 1, counted), re.DOTALL)
