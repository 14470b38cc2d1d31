"""The tumble after the game is decided, at a real tower's speed."""

import math

from stacko.geometry import HEIGHT, lean
from stacko.physics.sound import CrashSound, Sound
from stacko.physics.watch import Stillness, has_come_down
from stacko.physics.world import STEP, TUMBLING, World

SPEED_UP = 2
"""The world has a quarter of real gravity, so twice its pace is the real one."""
LONGEST = 4.0
_STEPS = round(SPEED_UP * STEP * TUMBLING.rate)
_STILL = 0.004
_SAG_SECONDS = 1.2
"""How long a tower that keeps moving has to come down by itself."""
_MOST_TIPS = 6
_TIP, _TIP_A_LEVEL = 20.0, 2.0
"""In cm/s."""
_LEANING = 0.03


class Crash:
    """A tower that only sags cannot be played on, so it is tipped the way it leans."""

    SIMULATED = _STEPS / TUMBLING.rate
    """The seconds simulated in one tick."""

    def __init__(self, world: World, in_hand: int | None) -> None:
        """That the block `in_hand` drops is no sign of a fall."""
        world.tune(TUMBLING)
        world.set_damping(0.0)
        world.tilt(0.0)
        world.drop_ballast()
        world.add_edge()
        self._world = world
        self._sound = CrashSound(world)
        self._stillness = Stillness(_STILL)
        self._ticks = 0
        self.poses = world.poses()
        self.tips = 0
        self._before = {block: pose for block, pose in enumerate(self.poses) if block != in_hand}
        self._down = False

    @property
    def over(self) -> bool:
        ended = self._stillness.at_rest or self._ticks * STEP >= LONGEST
        return ended and (self._down or self.tips == _MOST_TIPS)

    def tick(self) -> Sound:
        """Play for one `STEP` of the onlookers' time."""
        for _ in range(_STEPS):
            self._world.step()
        self._ticks += 1
        self.poses = self._world.poses()
        sound = self._sound.listen(self.SIMULATED)
        if self._ticks % 2 == 0:
            self._look()
        return sound

    def _look(self) -> None:
        poses = self.poses
        self._stillness.look(poses)
        self._down = self._down or any(has_come_down(p, poses[b]) for b, p in self._before.items())
        stalled = self._stillness.at_rest or self._ticks * STEP >= _SAG_SECONDS
        if stalled and not self._down and self.tips < _MOST_TIPS:
            self._tip()

    def _tip(self) -> None:
        """Shove all that lies on or above the lowest leaning block, harder each time."""
        raised = {b: self.poses[b] for b in self._before if self._before[b][1] > HEIGHT}
        leaning = [pose for pose in raised.values() if math.hypot(*lean(pose)) > _LEANING]
        foot = min((pose[1] for pose in leaning), default=0.0)
        x, z = (sum(lean(pose)[axis] for pose in leaning) for axis in (0, 1))
        angle = math.atan2(z, x) + max(0, self.tips - 1)
        self.tips += 1
        for block, pose in raised.items():
            if (levels := (pose[1] - foot) / HEIGHT) > -0.5:
                speed = (_TIP + _TIP_A_LEVEL * levels) * (1 + self.tips) / 2
                self._world.set_velocity(
                    block, (speed * math.cos(angle), 0.0, speed * math.sin(angle))
                )
        self._ticks = 0
        self._stillness.disturb()
