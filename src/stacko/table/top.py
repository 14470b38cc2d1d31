"""The top of the tower as it really lies: where its free slots are, and the room in each."""

import math
from collections.abc import Sequence

from stacko import geometry
from stacko.geometry import HEIGHT, PITCH, WIDTH, Pose, clamp
from stacko.protocol.observation import Layout
from stacko.rules import SLOTS
from stacko.table.layout import HOVER, blocks_in, slot_pose, top_level

TOLERANCE_ALONG = 1.2
TOLERANCE_ACROSS = 0.8
"""How far from a slot a block may be let go."""
_PLAY = (0.6, 0.3, 0.6)
"""How far across each slot a block may end up, and still be borne by the level below."""
_ROOM = PITCH - WIDTH


class Top:
    def __init__(self, layout: Layout, poses: Sequence[Pose]) -> None:
        level = top_level(layout)
        below = [poses[block] for block in blocks_in(layout[level - 1 : level])]
        top = layout[level] if level < len(layout) else ()
        self._laid = {slot: poses[block] for slot, block in enumerate(top) if block is not None}
        square = geometry.yaw_of(slot_pose(level, 1))
        # Lie square to the level below, or beside the neighbours if there are any.
        guides = [geometry.yaw_of(pose) for pose in self._laid.values()] or [
            geometry.yaw_of(pose) + math.pi / 2 for pose in below
        ]
        first = square + geometry.least_turn(square, guides[0])
        yaw = first + sum(geometry.least_turn(first, guide) for guide in guides) / len(guides)
        x, y, z = (sum(pose[axis] for pose in below) / len(below) for axis in range(3))
        self._middle = geometry.flat(x, y + HEIGHT, z, yaw)
        summit = max(pose[1] + geometry.depth(pose) for pose in (*below, *self._laid.values()))
        self.hover = geometry.flat(x, summit + HOVER + HEIGHT / 2, z, yaw)
        """Where a carried block waits."""

    @property
    def spots(self) -> dict[str, Pose]:
        return {
            name: self._fit(slot, 0.0, (slot - 1) * PITCH)
            for slot, name in enumerate(SLOTS)
            if slot not in self._laid
        }

    def slot_under(self, x: float, z: float) -> str | None:
        for name, spot in self.spots.items():
            along, across = geometry.offset(spot, x, z)
            if abs(along) <= TOLERANCE_ALONG and abs(across) <= TOLERANCE_ACROSS:
                return name
        return None

    def landing(self, slot: str, x: float, z: float) -> Pose:
        """Where a block aimed at (x, z) comes down: there, unless that takes another's room."""
        along, across = geometry.offset(self._middle, x, z)
        return self._fit(SLOTS.index(slot), clamp(along, -TOLERANCE_ALONG, TOLERANCE_ALONG), across)

    def _fit(self, slot: int, along: float, across: float) -> Pose:
        square = (slot - 1) * PITCH
        across = clamp(across, square - _PLAY[slot], square + _PLAY[slot])
        if slot != 1 and 1 not in self._laid:
            across = math.copysign(max(abs(across), PITCH), square)
        hx, hz = geometry.heading(self._middle)
        low, high = -math.inf, math.inf
        for other, pose in self._laid.items():
            centre = geometry.offset(self._middle, pose[0], pose[2])[1]
            needed = (
                geometry.reach(pose, -hz, hx) + WIDTH / 2 + _ROOM + (abs(other - slot) - 1) * PITCH
            )
            if other < slot:
                low = max(low, centre + needed)
            else:
                high = min(high, centre - needed)
        across = clamp(across, low, high) if low <= high else (low + high) / 2
        return geometry.shifted(self._middle, along, across)
