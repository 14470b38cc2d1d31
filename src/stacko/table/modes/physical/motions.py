"""The motions that the hand makes by itself. Each yields before every step of the world."""

import math
from collections.abc import Generator, Iterator, Sequence

from stacko import geometry
from stacko.geometry import HEIGHT, LENGTH, Pose
from stacko.physics.gripper import Gripper
from stacko.physics.world import STEP, World
from stacko.protocol.observation import Layout
from stacko.table.layout import blocks_in, find

TAP = 0.4
"""How far a tap moves a block, in cm."""
TAP_STEPS = 2
"""So quick that the tower's inertia keeps it from following far."""
TAP_PAUSE = 3
RETURN_SPEED = 7.0
RIDING_SPEED = 3.0
"""For the way back with a tower riding on the block, which a quick start would leave behind."""
PRESS_STEPS = 5
CARRY_SPEED = 70.0
LINE_UP_SPEED = 30.0
LOWER_SPEED = 14.0
CLEAR = 0.05
BERTH = 1.2
"""The room kept between a carried block and the tower."""


def is_clear(layout: Layout, world: World, block: int) -> bool:
    """Is the block out from between its neighbours, and the levels above and below?"""
    level, _ = find(layout, block)
    near = blocks_in(layout[max(0, level - 1) : level + 2])
    pose = world.pose(block)
    return all(geometry.gap(pose, world.pose(other)) > CLEAR for other in near if other != block)


def knock(hand: Gripper, world: World, x: float, z: float) -> Generator[None, None, float]:
    """Shift the block sharply by (x, z), and return the force that kept it going."""
    for _ in range(TAP_STEPS):
        hand.put(hand.x + x / TAP_STEPS, hand.y, hand.z + z / TAP_STEPS, hand.yaw)
        yield
    force = abs(world.hand_force()[0])
    for _ in range(TAP_PAUSE):
        hand.put(hand.x, hand.y, hand.z, hand.yaw)
        yield
    return force


def put_back(hand: Gripper, world: World, home: Pose, speed: float) -> Iterator[None]:
    """Return the block as it came, so that whatever followed it out follows it back."""
    out = math.hypot(home[0] - hand.x, home[2] - hand.z)
    if out < 0.01:
        return
    if out < 1.1 * TAP:
        yield from knock(hand, world, home[0] - hand.x, home[2] - hand.z)
        return
    world.set_bevelled(hand.block, True)
    yield from travel(hand, home, speed)
    # Friction leaves the block short of the hand, so press it the rest of the way.
    for _ in range(PRESS_STEPS):
        x, z = world.pose(hand.block)[0:3:2]
        hand.put(hand.x + (home[0] - x) / 3, hand.y, hand.z + (home[2] - z) / 3, hand.yaw)
        yield
    world.set_bevelled(hand.block, False)


def carry(hand: Gripper, poses: Sequence[Pose], hover: Pose) -> Iterator[None]:
    """Take the block out of the tower's way, up, and over the top."""
    x, z = hand.x, hand.z
    if hand.y < hover[1] - 2 * HEIGHT:
        x, z = _berth(hand, poses)
        yield from travel(hand, geometry.flat(x, hand.y, z, hand.yaw), LINE_UP_SPEED, near=0.4)
    yield from travel(hand, geometry.flat(x, hover[1], z, hand.yaw), CARRY_SPEED, near=0.3)
    yield from travel(hand, hover, CARRY_SPEED, near=0.3)


def set_down(hand: Gripper, world: World, landing: Pose) -> Iterator[None]:
    """Line the block up, and lower it until it touches."""
    yield from travel(hand, (landing[0], hand.y, *landing[2:]), LINE_UP_SPEED)
    hand.aloft = False
    # A little too low, so that it still has the pace to be heard when it lands.
    below = (landing[0], landing[1] - 0.12, *landing[2:])
    while not hand.go(below, LOWER_SPEED):
        yield
        if world.is_touched(hand.block):
            return


def travel(hand: Gripper, goal: Pose, speed: float, near: float = 0.0) -> Iterator[None]:
    """Go until within `near` of the goal. A hand whose block is stuck gives up."""
    distance = math.dist((hand.x, hand.y, hand.z), goal[:3]) + LENGTH
    for _ in range(round((distance / speed + 0.5) / STEP)):
        there = hand.go(goal, speed)
        yield
        if there or math.dist((hand.x, hand.y, hand.z), goal[:3]) < near:
            return


def _berth(hand: Gripper, poses: Sequence[Pose]) -> tuple[float, float]:
    """The nearest place straight out from the tower with nothing overhead, however it leans."""
    above = [p for n, p in enumerate(poses) if n != hand.block and p[1] > hand.y - HEIGHT / 2]
    x, z = hand.x, hand.z
    middle = min(above, key=lambda pose: pose[1] + geometry.apart(pose, geometry.flat(0, 0, 0, 0)))
    away = math.atan2(z - middle[2], x - middle[0])
    for pose in above:
        while geometry.gap(geometry.flat(x, hand.y, z, hand.yaw), pose) < BERTH:
            x, z = x + 0.3 * math.cos(away), z + 0.3 * math.sin(away)
    return x, z
