"""The tumble after the game is decided, at a real tower's speed."""

from stacko.physics.sound import CrashSound, Sound
from stacko.physics.watch import Stillness
from stacko.physics.world import STEP, TUMBLING, World

SPEED_UP = 2
"""The world has a quarter of real gravity, so twice its pace is the real one."""
LONGEST = 4.0
_STEPS = round(SPEED_UP * STEP * TUMBLING.rate)
_STILL = 0.004


class Crash:
    SIMULATED = _STEPS / TUMBLING.rate
    """The seconds simulated in one tick."""

    def __init__(self, world: World) -> None:
        world.tune(TUMBLING)
        world.set_damped(False)
        world.add_edge()
        self._world = world
        self._sound = CrashSound(world)
        self._stillness = Stillness(_STILL)
        self._ticks = 0
        self.poses = world.poses()

    @property
    def over(self) -> bool:
        return self._stillness.at_rest or self._ticks * STEP >= LONGEST

    def tick(self) -> Sound:
        """Play for one `STEP` of the onlookers' time."""
        for _ in range(_STEPS):
            self._world.step()
        self._ticks += 1
        self.poses = self._world.poses()
        if self._ticks % 4 == 0:
            self._stillness.look(self.poses)
        return self._sound.listen(self.SIMULATED)
