"""A standing tower in motion: the world, the hand in it, and a clock."""

import math
from collections.abc import Collection, Sequence
from random import Random

from stacko.geometry import Pose, clamp
from stacko.physics.gripper import Gripper
from stacko.physics.sound import BlockSound, Sound
from stacko.physics.watch import GLANCE, Stillness
from stacko.physics.world import PLASTIC, SWAY_DAMPING, Material, World

TILT_A_STEP = 0.002
"""A sudden change of slope would set the tower swinging."""
MOST_SHIFTS, FURTHEST_SHIFT = 5, 0.35
"""A shifted block is simulated again after so many steps, or once it has gone so many cm."""
_UNSEEN = 0.006
"""A change of pose that is too small to draw."""


class Simulation:
    def __init__(
        self, poses: Sequence[Pose], thicknesses: Sequence[float], material: Material = PLASTIC
    ) -> None:
        self.world = World(poses, thicknesses, material)
        self.damping, self._slope = SWAY_DAMPING, 0.0
        self.stillness = Stillness()
        self.hand: Gripper | None = None
        self.steps = 0
        """Those in which the world was really stepped."""
        self._clock = 0
        """Steps since the last look."""
        self._sound: BlockSound | None = None
        self._poses: tuple[Pose, ...] | None = None
        self.witnesses: Collection[int] = ()
        """While these stay put and all but the hand's block were calm, only looks read the rest."""
        self._calm, self._looked_at = False, tuple(poses)
        self._shifts, self._shifted = 0, 0.0
        self._beneath = Stillness(looks=1)
        """Of the tower under a carried block. Once it is still, the block alone is moved."""

    @property
    def poses(self) -> tuple[Pose, ...]:
        if self._poses is None:
            self._poses = self.world.poses()
        return self._poses

    def grip(self, block: int, home: Pose, chance: Random, gentle: bool = False) -> Gripper:
        self.let_go()
        self.hand = Gripper(self.world, block, home, chance, gentle)
        self._sound = BlockSound(self.world, block)
        return self.hand

    def let_go(self) -> None:
        if self.hand:
            self.hand.let_go()
            self.hand, self._beneath = None, Stillness(looks=1)
            self.witnesses, self._calm = (), False

    def warm_up(self) -> None:
        """Let a new world find the forces that hold it up."""
        self.steps += self.world.stand_up()
        self._poses = None

    def tilt_towards(self, slope: float) -> None:
        if slope != self._slope:
            self._slope = clamp(slope, self._slope - TILT_A_STEP, self._slope + TILT_A_STEP)
            self.world.tilt(self._slope)
            if not slope:
                self.stillness.disturb()
                self._beneath.disturb()

    @property
    def may_shift(self) -> bool:
        """The hand's block slides straight through a calm tower, and was simulated just now."""
        sliding = self._calm and self.hand is not None and self.hand.runs_straight
        recent = self._shifts < MOST_SHIFTS and self._shifted < FURTHEST_SHIFT
        return sliding and not self._slope and recent

    def shift(self, x: float, z: float) -> None:
        """In place of a step: the hand follows this aim, and only its block goes with it."""
        assert self.hand
        block, poses = self.hand.block, self.poses
        (dx, dz), pose = self.hand.shift(x, z), poses[block]
        self._poses = _with(poses, block, (pose[0] + dx, pose[1], pose[2] + dz, *pose[3:]))
        self._shifts, self._shifted = self._shifts + 1, self._shifted + math.hypot(dx, dz)

    def step(self) -> bool:
        """Move on by one step. True when it is time for a look at the tower."""
        hand, world = self.hand, self.world
        self._clock += 1
        glance = self._clock == GLANCE or self._shifts > 0
        if hand and hand.aloft and self._beneath.at_rest:
            world.glide(hand.block)
            self._poses = _with(self.poses, hand.block, world.pose(hand.block))
        else:
            # Damping holds the tower back from following a block, so only a gentle pull has it.
            world.set_damping(0.0 if hand and hand.sliding and not hand.gentle else self.damping)
            world.set_shaken(bool(hand and hand.haste))
            world.step()
            self.steps += 1
            self._poses = None if glance else self._poses_if_calm()
        if glance:
            self._look()
            self._clock, self._shifts, self._shifted = 0, 0, 0.0
        return glance

    def _poses_if_calm(self) -> tuple[Pose, ...] | None:
        """Reading and comparing every pose costs half as much as a step."""
        hand, before, pose = self.hand, self._poses, self.world.pose
        if not (hand and before and self._calm):
            return None
        self._calm = all(math.dist(pose(b), before[b]) < _UNSEEN for b in self.witnesses)
        return _with(before, hand.block, pose(hand.block)) if self._calm else None

    def _look(self) -> None:
        hand, poses, before = self.hand, self.poses, self._looked_at
        self.stillness.look(poses)
        self._looked_at, self._calm = poses, False
        if hand and hand.aloft:
            if not self.world.is_touched(hand.block):
                self._beneath.look(poses[: hand.block] + poses[hand.block + 1 :])
        elif hand and self.witnesses:
            changes = map(math.dist, poses, _with(before, hand.block, poses[hand.block]))
            self._calm = max(changes) < self._clock * _UNSEEN

    def listen(self, force: float, in_tower: bool) -> Sound:
        return self._sound.listen(force, in_tower) if self._sound else (0.0, 0.0)


def _with(poses: tuple[Pose, ...], block: int, pose: Pose) -> tuple[Pose, ...]:
    return (*poses[:block], pose, *poses[block + 1 :])
