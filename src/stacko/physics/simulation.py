"""A standing tower in motion: the world, the hand in it, and a clock."""

from collections.abc import Sequence
from random import Random

from stacko.geometry import Pose
from stacko.physics.gripper import Gripper
from stacko.physics.sound import BlockSound, Sound
from stacko.physics.watch import GLANCE, Stillness
from stacko.physics.world import World


class Simulation:
    def __init__(self, poses: Sequence[Pose], thicknesses: Sequence[float]) -> None:
        self.world = World(poses, thicknesses)
        self.stillness = Stillness()
        self.hand: Gripper | None = None
        self.steps = 0
        """Those in which the world was really stepped."""
        self._clock = 0
        self._sound: BlockSound | None = None
        self._poses: tuple[Pose, ...] | None = None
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

    def warm_up(self) -> None:
        """Let a new world find the forces that hold it up."""
        self.steps += self.world.stand_up()
        self._poses = None

    def step(self) -> bool:
        """Move on by one step. True when it is time for a look at the tower."""
        hand, world = self.hand, self.world
        if hand and hand.aloft and self._beneath.at_rest:
            world.glide(hand.block)
            poses = self.poses
            self._poses = (*poses[: hand.block], world.pose(hand.block), *poses[hand.block + 1 :])
        else:
            # Damping holds the tower back from following a block, so only a gentle pull has it.
            world.set_damped(not (hand and hand.sliding and not hand.gentle))
            world.set_shaken(bool(hand and hand.haste))
            world.step()
            self._poses = None
            self.steps += 1
        self._clock += 1
        if self._clock % GLANCE:
            return False
        self.stillness.look(self.poses)
        if hand and hand.aloft and not world.is_touched(hand.block):
            self._beneath.look(self.poses[: hand.block] + self.poses[hand.block + 1 :])
        return True

    def listen(self, force: float, in_tower: bool) -> Sound:
        return self._sound.listen(force, in_tower) if self._sound else (0.0, 0.0)
