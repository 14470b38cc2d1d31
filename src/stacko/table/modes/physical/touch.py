"""The sense of touch: how hard a block resists, and how far the tower follows it."""

import math
from collections.abc import Sequence

from stacko.geometry import HEIGHT, PITCH, Pose, apart, offset, stray
from stacko.physics.simulation import Simulation
from stacko.protocol.events import Feel
from stacko.protocol.observation import SNUG_FROM, TIGHT_FROM, Layout
from stacko.table.layout import blocks_in, find

SNUG = 0.25
TIGHT = 0.53
"""The shares of the weight above at which a block stops being loose, and starts being tight."""
WARNING = 0.3
FALLING = 3.0
"""How far the tower has followed, in cm, at the warning and when it is about to fall."""
RIDING = 5.0
"""In cm. A block that has been dragged this far and has not fallen rides on the pulled one."""
SLIDING = 1.2
"""The same for a block on the table, which has nowhere to fall."""
JAMMED_LOOKS = 10
"""A second's worth."""
_LIGHT = 9
_NUDGE = 0.1
_SMOOTHING = 0.5


def feel_of(resistance: float) -> Feel:
    return "loose" if resistance < SNUG_FROM else "snug" if resistance <= TIGHT_FROM else "tight"


class Touch:
    """Lasts from the first touch of a block until it is taken or back in its place."""

    def __init__(self, simulation: Simulation, layout: Layout, block: int) -> None:
        level, _ = find(layout, block)
        material = simulation.world.material
        self._sliding, self._weight = material.sliding, material.weight(block)
        self._load = sum(map(material.weight, blocks_in(layout[level + 1 :])))
        above = blocks_in(layout[level + 1 : level + 2])
        # With little weight on them to tie them together, each can be dragged off alone.
        self.witnesses = {*(above if self._load < _LIGHT else above[:1]), blocks_in(layout)[-1]}
        self._block, self._poses = block, simulation.poses
        self._force = 0.0
        self._strained_at, self._strained_looks = self._poses[block], 0

    def resistance_to(self, force: float) -> float:
        """From 0 to 1. A player allows for the height of the tower, and so does this."""
        # Friction acts above and below, and the block's own weight rubs below.
        share = max(0.0, force / self._sliding - self._weight) / (2 * self._load)
        if share < SNUG:
            return share / SNUG / 3
        return min(1.0, (1 + (share - SNUG) / (TIGHT - SNUG)) / 3)

    def resistance(self, force: float) -> float:
        """The same for the force in each step of a pull, smoothed."""
        self._force += (force - self._force) * _SMOOTHING
        return self.resistance_to(self._force)

    def followed(self, poses: Sequence[Pose]) -> float:
        """How far the tower above has moved since the first touch, in cm."""
        return max(stray(self._poses[block], poses[block]) for block in self.witnesses)

    def is_jammed(self, pose: Pose, straining: bool) -> bool:
        """Asked at each look. Has the hand strained for long enough at a block that stays put?"""
        self._strained_looks += 1
        if not straining or apart(self._strained_at, pose) > _NUDGE:
            self._strained_at, self._strained_looks = pose, 0
        return self._strained_looks >= JAMMED_LOOKS

    def drags_the_tower(self, poses: Sequence[Pose]) -> bool:
        """Has another block come so far since the first touch that it will never be left behind?"""
        return any(
            apart(self._poses[block], poses[block]) > _leeway(self._poses[block], poses[block])
            for block, change in enumerate(map(math.dist, self._poses, poses))
            if change > _NUDGE and block != self._block
        )


def _leeway(before: Pose, now: Pose) -> float:
    if before[1] > HEIGHT:
        return RIDING
    # Or one shove after another would push a bottom block out from under the tower.
    was_out, is_out = (abs(offset(pose, 0.0, 0.0)[1]) for pose in (before, now))
    return _NUDGE if is_out > max(was_out + _NUDGE, PITCH + SLIDING) else SLIDING
