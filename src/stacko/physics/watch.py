"""Tell from poses alone whether a tower has fallen or come to rest."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

from stacko.geometry import HEIGHT, LENGTH, WIDTH, Pose, depth, lean, stray

GLANCE = 3
"""Steps from one look at the tower to the next."""
STILL = 0.004
"""The most that a block at rest moves between two looks, in cm."""
STILL_LOOKS = 3
"""More than one, or a rocking tower would pass for still at the end of each swing."""
SETTLING = 0.25
"""How far a sagging block may sink in a new world, in cm, without having fallen."""
WEDGED = math.radians(0.7)
"""Uneven thickness tilts a block by less than this."""
_SPAN = LENGTH + WIDTH


def has_fallen(poses: Sequence[Pose], floors: Mapping[int, float]) -> bool:
    """Has any of these blocks sunk half a block's height below the floor that it should lie on?"""
    for block, floor in floors.items():
        _, y, _, i, _, k, _ = pose = poses[block]
        # No corner is lower than this quick bound allows, and it clears nearly every block.
        if y - _SPAN * (abs(i) + abs(k)) < floor and y - depth(pose) < floor - HEIGHT / 2:
            return True
    return False


def allowances(poses: Sequence[Pose], floors: Mapping[int, float]) -> dict[int, float]:
    """How much lower a floor must be, for each block that could pass for fallen by settling."""
    sunk = {b: floor - poses[b][1] + depth(poses[b]) for b, floor in floors.items()}
    spare = HEIGHT / 2 - SETTLING
    return {b: min(cm - spare, SETTLING) for b, cm in sunk.items() if cm > spare}


def wedge(levels: Sequence[Sequence[int | None]], poses: Sequence[Pose]) -> float:
    """The widest angle between a block and one in the level under it."""
    leans = [[lean(poses[block]) for block in level if block is not None] for level in levels]
    pairs = ((a, b) for below, above in pairwise(leans) for a in below for b in above)
    return max((math.dist(a, b) for a, b in pairs), default=0.0)


class Stillness:
    def __init__(self, within: float = STILL, looks: int = STILL_LOOKS) -> None:
        self._within, self._needed = within, looks
        self._last: Sequence[Pose] = ()
        self._looks = 0

    @property
    def at_rest(self) -> bool:
        return self._looks >= self._needed

    def disturb(self) -> None:
        self._looks = 0

    def look(self, poses: Sequence[Pose]) -> None:
        # From the top down, since the top moves most.
        moves = map(stray, reversed(self._last), reversed(poses))
        still = bool(self._last) and all(move < self._within for move in moves)
        self._looks = self._looks + 1 if still else 0
        self._last = poses


def has_come_down(before: Pose, after: Pose) -> bool:
    """Would anyone say that this block has fallen, and not just tilted or dropped in place?"""
    drop = before[1] - after[1]
    on_the_table = after[1] - depth(after) < 0.1 < before[1] - HEIGHT / 2
    far = math.dist(before[:3], after[:3]) > 2 * WIDTH
    return far and drop > (0.95 if on_the_table else 2) * HEIGHT
