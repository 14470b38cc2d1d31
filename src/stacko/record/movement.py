"""What a record's motion shows of each take: how far the tower moved, and how blocks slid."""

import math
import struct
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from stacko.protocol.poses import FAR, NO_BLOCK
from stacko.record.motion import frames_in, start_of_motion
from stacko.record.record import Record

_FROM_ABOVE = struct.Struct("<Bh2xh6x")
"""An entry's block, x and z. Whole poses take several times as long to unpack."""
_PER_CM = 200
_FIRST_FRAMES = 40

_Place = tuple[int, int]


class Slide(NamedTuple):
    """One frame of a block that is being tapped or pulled."""

    seconds: float
    cm: float
    """How far it went in this frame."""
    out: float
    """How far that left it from where it lay before the take, in cm."""
    loudness: float
    """From 0 to 1."""


class Movement(NamedTuple):
    sways: dict[int, float]
    """By the block in hand, the furthest that any block not handled strayed sideways, in cm."""
    slides: dict[int, list[Slide]]
    """The first frames of each block that was tapped or pulled."""
    last_touched: int | None


def movements(record: Record, steps: Sequence[int], most_bytes: int) -> Iterator[Movement]:
    """One for each of these steps, together with those that follow it before the next."""
    reader = _MotionReader(record, most_bytes)
    bounds = [*steps, len(record.moves) + 1]
    reader.read(range(1, bounds[0]))
    for step, following in pairwise(bounds):
        yield reader.read(range(step, following))


class _MotionReader:
    """Reads steps in order, and no more than about `most_bytes` of motion in all."""

    def __init__(self, record: Record, most_bytes: int) -> None:
        self._moves = record.moves
        entries = _FROM_ABOVE.iter_unpack(record.opening.poses)
        self._places = {block: (x, z) for block, x, z in entries}
        # Every step is sure of a share, and a long one draws on what is spare.
        self._share = most_bytes // (2 * len(record.moves) + 1)
        self._spare = most_bytes // 2

    def read(self, steps: range) -> Movement:
        places, homes = self._places, dict(self._places)
        strayed: dict[tuple[int, int], float] = {}
        cause, before = NO_BLOCK, dict[int, _Place]()
        slides: dict[int, list[Slide]] = {}
        handled, touched = {FAR}, None
        for step in steps:
            raw, whole = start_of_motion(self._moves[step - 1].motion, self._share + self._spare)
            self._spare += self._share - len(raw)
            for ms, scrape, in_hand, entries in frames_in(raw):
                handled.add(in_hand)
                # The tower may still be swinging after a block is let go.
                if in_hand not in (cause, NO_BLOCK):
                    cause, before = in_hand, {}
                was = places.get(in_hand)
                for block, x, z in _FROM_ABOVE.iter_unpack(entries):
                    home = before.setdefault(block, places.get(block, (x, z)))
                    places[block] = x, z
                    if (far := _cm(home, (x, z))) > strayed.get((cause, block), 0):
                        strayed[cause, block] = far
                if step == steps[0] and in_hand not in (NO_BLOCK, FAR) and was:
                    touched, slid = in_hand, slides.setdefault(in_hand, [])
                    if len(slid) < _FIRST_FRAMES:
                        now = places[in_hand]
                        out = _cm(homes.setdefault(in_hand, was), now)
                        slid.append(Slide(ms / 1000, _cm(was, now), out, scrape / 255))
            if not whole:
                # Any block may have moved unseen, so each is measured from where it next shows.
                places.clear()
        sways: dict[int, float] = {}
        for (cause, block), far in strayed.items():
            if block not in handled:
                sways[cause] = max(far, sways.get(cause, 0.0))
        return Movement(sways, slides, touched)


def _cm(one: _Place, other: _Place) -> float:
    return math.dist(one, other) / _PER_CM
