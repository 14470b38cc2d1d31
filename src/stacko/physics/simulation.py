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
        self._sound: BlockSound | None = None
        self._poses: tuple[Pose, ...] | None = None

    @property
    def poses(self) -> tuple[Pose, ...]:
        if self._poses is None:
            self._poses = self.world.poses()
        return self._poses

    def grip(self, block: int, home: Pose, chance: Random) -> Gripper:
        self.let_go()
        self.hand = Gripper(self.world, block, home, chance)
        self._sound = BlockSound(self.world, block)
        return self.hand

    def let_go(self) -> None:
        if self.hand:
            self.hand.let_go()
            self.hand = None

    def warm_up(self) -> None:
        """Let a new world find the forces that hold it up."""
        self.steps += self.world.stand_up()
        self._poses = None

    def step(self) -> bool:
        """Move on by one step. True when it is time for a look at the tower."""
        # Damping would hold the tower back from following a block, so a pull has none.
        self.world.set_damped(not (self.hand and self.hand.sliding))
        self.world.step()
        self._poses = None
        self.steps += 1
        if self.steps % GLANCE:
            return False
        self.stillness.look(self.poses)
        return True

    def listen(self) -> Sound:
        return self._sound.listen() if self._sound else (0.0, 0.0)
