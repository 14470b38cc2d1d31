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
        self._touching = set(world.touching(block))
        self._speed = 0.0

    def listen(self, force: float) -> Sound:
        """`force` is the hand's."""
        touching = set(self._world.touching(self._block))
        x, y, z = self._world.velocity(self._block)
        speed = math.hypot(x, y, z)
        rubbing = math.hypot(x, z) * force if touching else 0.0
        # Contacts come and go under a sliding block. Only one that stops it is a knock.
        impact = max(0.0, self._speed - speed) if touching - self._touching else 0.0
        self._touching, self._speed = touching, speed
        return _loudness(rubbing, 10.0), _loudness(impact, 4.0)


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
