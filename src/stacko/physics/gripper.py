"""A hand that holds one block through springs of limited force, and shakes when it hurries."""

import math
from random import Random

from stacko.geometry import (
    LENGTH,
    Pose,
    apart,
    clamp,
    ease,
    flat,
    heading,
    least_turn,
    offset,
    yaw_of,
)
from stacko.physics.world import FRICTION, STEP, Grasp, Spring, World

PULLING: Grasp = (
    Spring(120, 40),
    Spring(5, 0.5),
    Spring(20, 20),
    Spring(20, 2),
    Spring(300, 100),
    Spring(60, 6),
)
"""Firm along the block, and too weak upwards to hold up a tower."""
CARRYING: Grasp = (
    Spring(40, 8),
    Spring(40, 8),
    Spring(40, 8),
    Spring(60, 10),
    Spring(200, 30),
    Spring(200, 30),
)

TOP_SPEED = 16.0
"""In cm/s. A faster pull would be the tablecloth trick."""
SIDEWAYS_SPEED = 2.5
"""The top speed across the block, which is so short a way out that it would be that trick too."""
LAG = 0.07
"""Seconds by which the hand trails its aim, which smooths a pointer's steps."""
ACCELERATION = 30.0
"""In cm/s². Or a row of little jerks would be that trick again. The hand can stop at once."""
SIDEWAYS_ACCELERATION = 2.0
"""Or a quick wiggle would shake off the friction of any block."""
LEASH = 1.0
"""The furthest that the hand gets from a block that will not come."""
CALM_SPEED = 6.5
HASTE_SECONDS = 0.2
"""Haste is speed averaged over this long, so inputs that arrive in bunches are not haste."""
TREMOR = 1.3
"""The sideways shake at top speed, in cm."""
TREMOR_TURN = 0.3
TREMOR_HERTZ = (2.0, 3.5)
TAP_STRAY = 0.36
"""The most that a tap goes sideways, in cm."""
CROSSWISE_FRICTION = 0.4
"""A block slides well along its length, and catches when it is dragged sideways."""
GENTLE_FRICTION = 0.01
SLIP_SPEED = 0.2
"""A block that moves faster than this is sliding."""


class Gripper:
    """Each of `follow`, `shift`, `go` and `put` moves it for one step of the world."""

    def __init__(
        self, world: World, block: int, home: Pose, chance: Random, gentle: bool = False
    ) -> None:
        """Grip a block whose place in the tower is `home`.

        In a `gentle` hand it is slippery, and is never hurried or knocked crooked.
        """
        self.gentle, self._chance = gentle, chance
        self._top_speed = CALM_SPEED if gentle else TOP_SPEED
        self._world, self.block, self._home = world, block, home
        self._heading = heading(home)
        self.x = self.y = self.z = self.yaw = 0.0
        self._carrying = self.sliding = False
        self.aloft = False
        """The block is on its way up or over the top, by a path that is clear of the tower."""
        self._friction: float | None = None
        self._pace = (0.0, 0.0)
        self._time = self._along = self._across = 0.0
        self._tremors = [
            (math.tau * chance.uniform(*TREMOR_HERTZ), chance.uniform(0, math.tau)) for _ in "xy"
        ]
        # A set larger than the standard one weighs more on its lowest blocks.
        along = PULLING[0]._replace(limit=PULLING[0].limit * max(1.0, sum(world.weights) / 45))
        self._join((along, *PULLING[1:]))
        self._bear(world.pose(block))

    @property
    def haste(self) -> float:
        """From 0 at a careful pace to 1 at top speed."""
        excess = 0.0 if self.gentle else math.hypot(*self._pace) - CALM_SPEED
        return clamp(excess / (TOP_SPEED - CALM_SPEED), 0.0, 1.0)

    @property
    def runs_straight(self) -> bool:
        """The block is sliding along its length, in a hand that does not shake."""
        return self.sliding and abs(self._across) < SLIP_SPEED and not self.haste

    def stray(self) -> float:
        """How far sideways the next tap goes. Only one on a block in its place is straight."""
        out = 0.0 if self.gentle else apart(self._home, self._world.pose(self.block))
        return TAP_STRAY * ease(out, 0.5, 1.5) * self._chance.uniform(-1, 1)

    def carry(self) -> None:
        """Change to the grasp for a block that is clear of the tower."""
        self._carrying, self.aloft, self.sliding = True, True, False
        self._world.ballast(carried=self.block)
        self._world.lighten(self.block, 1.0)
        weight = self._world.weights[self.block]
        self._join(tuple(Spring(weight * firm, weight * limit) for firm, limit in CARRYING))

    def let_go(self) -> None:
        self._world.part()
        self._world.lighten(self.block, 0.0)
        self._world.set_friction(self.block, None)

    def follow(self, x: float, z: float) -> None:
        """Pull towards a player's aim, within the limits of speed and force."""
        dx, dz = self._stride(x, z)
        self.put(self.x + dx, self.y, self.z + dz, self.yaw)

    def shift(self, x: float, z: float) -> tuple[float, float]:
        """The same for a block that nothing resists, and in place of a step. Gives how far."""
        dx, dz = self._stride(x, z)
        self.x, self.z = self.x + dx, self.z + dz
        self._world.shift(self.block, dx, dz)
        return dx, dz

    def _stride(self, x: float, z: float) -> tuple[float, float]:
        (hx, hz), dx, dz = self._heading, x - self.x, z - self.z
        along = _speed(self._along, dx * hx + dz * hz, self._top_speed, ACCELERATION)
        across = _speed(self._across, dz * hx - dx * hz, SIDEWAYS_SPEED, SIDEWAYS_ACCELERATION)
        self._along, self._across = along, across
        vx, vz = along * hx - across * hz, along * hz + across * hx
        (px, pz), blend = self._pace, STEP / HASTE_SECONDS
        self._pace = (px + (vx - px) * blend, pz + (vz - pz) * blend)
        return vx * STEP, vz * STEP

    def go(self, goal: Pose, speed: float) -> bool:
        """Move straight towards a pose, slowing at the end. True once the hand is there."""
        dx, dy, dz = goal[0] - self.x, goal[1] - self.y, goal[2] - self.z
        turn = least_turn(self.yaw, yaw_of(goal))
        distance = math.hypot(dx, dy, dz, turn * LENGTH / 2)
        stride = min(speed * STEP, 0.04 + distance / 2)
        part = min(1.0, stride / distance) if distance else 1.0
        self._halt()
        self.put(self.x + dx * part, self.y + dy * part, self.z + dz * part, self.yaw + turn * part)
        return part == 1.0

    def put(self, x: float, y: float, z: float, yaw: float) -> None:
        """Be at this place by the end of the step, as far as the block comes along."""
        world = self._world
        block = world.pose(self.block)
        if not self._carrying:
            slack = math.hypot(x - block[0], z - block[2]) / LEASH
            if slack > 1:
                x, z = block[0] + (x - block[0]) / slack, block[2] + (z - block[2]) / slack
            self._bear(block)
        self.x, self.y, self.z, self.yaw = x, y, z, yaw
        self._time += STEP
        if haste := self.haste:
            sideways, turn = (math.sin(rate * self._time + start) for rate, start in self._tremors)
            shake = TREMOR * haste * sideways / math.hypot(*self._pace)
            x, z = x - self._pace[1] * shake, z + self._pace[0] * shake
            yaw += TREMOR_TURN * haste * turn
        world.move_hand(flat(x, y, z, yaw))

    def _bear(self, block: Pose) -> None:
        """Take the weight as the block comes out, or it would sag and lever the tower."""
        along, across = offset(self._home, block[0], block[2])
        self._world.lighten(self.block, ease(math.hypot(along, 3 * across), 0.5, 2.5))
        self.sliding = math.hypot(*self._world.velocity(self.block)) > SLIP_SPEED
        friction = self._sliding_friction() if self.sliding or self.gentle else None
        if friction != self._friction:
            self._friction = friction
            self._world.set_friction(self.block, friction)

    def _sliding_friction(self) -> float:
        if self.gentle:
            return GENTLE_FRICTION
        (x, z), (hx, hz) = self._pace, self._heading
        crosswise = ease(abs(z * hx - x * hz) / (math.hypot(x, z) + 1), 0.15, 0.6)
        friction, sliding, _ = self._world.material
        return sliding + (CROSSWISE_FRICTION * (friction / FRICTION) - sliding) * crosswise

    def _halt(self) -> None:
        self._pace, self._along, self._across = (0.0, 0.0), 0.0, 0.0

    def _join(self, grasp: Grasp) -> None:
        pose = self._world.pose(self.block)
        self.x, self.y, self.z, self.yaw = *pose[:3], yaw_of(pose)
        self._halt()
        self._world.join(self.block, flat(self.x, self.y, self.z, self.yaw), grasp)


def _speed(before: float, gap: float, top: float, acceleration: float) -> float:
    """The speed in the next step towards an aim that is `gap` away."""
    wanted, gain = gap * (1 - math.exp(-STEP / LAG)) / STEP, acceleration * STEP
    return clamp(wanted, max(-top, min(0.0, before) - gain), min(top, max(0.0, before) + gain))
