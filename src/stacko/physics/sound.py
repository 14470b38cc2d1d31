"""How loud the contacts are. A sound is a scrape and a knock, each from 0 to 1."""

import math

from stacko.physics.world import GRAVITY, World

Sound = tuple[float, float]


def _loudness(amount: float, half: float) -> float:
    return amount / (amount + half)


class BlockSound:
    """Listens to the one block that is being moved."""

    def __init__(self, world: World, block: int) -> None:
        self._world, self._block = world, block
        self._speed, self._touching = 0.0, True

    def listen(self, force: float, in_tower: bool) -> Sound:
        """`force` is the hand's. A block scrapes in the tower, and knocks when it lands on top."""
        x, y, z = self._world.velocity(self._block)
        before, self._speed = self._speed, math.hypot(x, y, z)
        if in_tower:
            return _loudness(math.hypot(x, z) * force, 10.0), 0.0
        touching = self._world.is_touched(self._block)
        landed, self._touching = touching and not self._touching, touching
        return 0.0, _loudness(max(0.0, before - self._speed) * landed, 4.0)


class CrashSound:
    """Listens to every block: a change of velocity that is not gravity's came from a contact."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._before = world.velocities()

    def listen(self, seconds: float) -> Sound:
        now, drop = self._world.velocities(), GRAVITY * seconds
        rubbing = impact = 0.0
        for (x, y, z), (old_x, old_y, old_z) in zip(now, self._before, strict=True):
            push = math.hypot(x - old_x, y - old_y + drop, z - old_z)
            speed = math.hypot(x, z)
            if push > 2 * drop:
                impact += push - 2 * drop
            elif push > drop / 2 and speed < math.hypot(old_x, old_z):
                rubbing += speed
        self._before = now
        return _loudness(rubbing, 150.0), _loudness(impact, 100.0)
