"""Steady hands: blocks glide out and on to the top, and the rule decides the fall."""

import math
from collections.abc import Iterator

from stacko.physics import shape
from stacko.physics.shape import HEIGHT, LENGTH, PITCH, Pose
from stacko.physics.world import STEP, World
from stacko.table.commands import Command, Hold, RefusedError, Stack, Take
from stacko.table.layout import blocks_in, find, slot_pose
from stacko.table.scene import Scene
from stacko.table.sight import Reading

_SLIDE_SECONDS = 0.45
_RISE_SECONDS = 0.35
_CROSS_SECONDS = 0.25
_LOWER_SECONDS = 0.2
_SHOVE, _SHOVE_A_LEVEL = 16.0, 1.5
"""In cm/s."""


class SteadyPlay:
    nudge = None

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._motion: Iterator[None] | None = None
        self._sliding: int | None = None
        self._slot: str | None = None

    @property
    def moving(self) -> bool:
        return self._motion is not None

    @property
    def in_hand(self) -> int | None:
        return self._scene.held if self._sliding is None else self._sliding

    def command(self, command: Command) -> None:
        scene = self._scene
        match command:
            case Take(block) if scene.phase == "choose":
                self._sliding, self._motion, scene.phase = block, self._take(block), "pull"
            case Stack(slot) if scene.phase == "carry":
                self._slot = slot
            case Stack(slot) if scene.phase == "place":
                self._motion, scene.phase = self._stack(slot), "settle"
            case Take() | Stack():
                raise RefusedError("busy", "a block is already on its way")
            case _:
                assert isinstance(command, Hold)

    def step(self) -> None:
        self._scene.reading = Reading()
        if self._motion and next(self._motion, True):
            self._motion = None

    def show(self) -> None:
        """The scene's poses are always up to date."""

    def doze(self) -> None:
        """There is no world to drop."""

    def resume(self) -> None:
        """Carry on from a stored table. A block that was still sliding out is back in its slot."""
        scene = self._scene
        poses = list(scene.poses)
        for block in blocks_in(scene.layout):
            poses[block] = slot_pose(*find(scene.layout, block))
        scene.poses = tuple(poses)
        if scene.phase == "place":
            self._motion, scene.phase = self._carry(), "carry"

    def give_up_world(self) -> World:
        self._motion = self._sliding = None
        world = World(self._scene.poses, [HEIGHT] * len(self._scene.poses))
        world.stand_up()
        self._tip_over(world)
        return world

    def _tip_over(self, world: World) -> None:
        """The rule has decided the fall. Left alone, the top could drop a level and stay there."""
        layout = self._scene.layout
        for level, (a, b, c) in enumerate(layout[:-1]):
            if b is None and None in (a, c):
                x, _, z, *_ = slot_pose(level, 0 if a is None else 2)
                for above in range(level + 1, len(layout)):
                    pace = (_SHOVE + _SHOVE_A_LEVEL * (above - level)) / PITCH
                    for block in blocks_in(layout[above : above + 1]):
                        world.set_velocity(block, (x * pace, 0.0, z * pace))
                return

    def _take(self, block: int) -> Iterator[None]:
        scene = self._scene
        home = scene.poses[block]
        way = math.copysign(LENGTH + 1, sum(shape.heading(home)))
        for _ in self._glide(block, shape.shifted(home, way, 0.0), _SLIDE_SECONDS):
            scene.reading = Reading(scrape=0.3)
            yield
        self._sliding = None
        scene.take(block, judged=True)
        yield
        yield from self._carry()

    def _carry(self) -> Iterator[None]:
        scene, block = self._scene, self._scene.held
        assert block is not None
        hover, (x, _, z, *_) = scene.top().hover, scene.poses[block]
        yaw = shape.yaw_of(scene.poses[block])
        yield from self._glide(block, shape.flat(x, hover[1], z, yaw), _RISE_SECONDS)
        yield from self._glide(block, hover, _CROSS_SECONDS)
        scene.phase = "place"
        if slot := self._slot:
            self._slot, scene.phase = None, "settle"
            yield from self._stack(slot)

    def _stack(self, slot: str) -> Iterator[None]:
        scene, block = self._scene, self._scene.held
        assert block is not None
        spot = scene.top().spots[slot]
        above = (spot[0], scene.poses[block][1], *spot[2:])
        yield from self._glide(block, above, _LOWER_SECONDS)
        yield from self._glide(block, spot, _LOWER_SECONDS)
        scene.reading = Reading(knock=0.35)
        scene.stack(slot)

    def _glide(self, block: int, goal: Pose, seconds: float) -> Iterator[None]:
        scene, steps = self._scene, round(seconds / STEP)
        start = scene.poses[block]
        yaw = shape.yaw_of(start)
        turn = shape.least_turn(yaw, shape.yaw_of(goal))
        for step in range(1, steps + 1):
            part = shape.ease(step, 0, steps)
            x, y, z = (start[axis] + (goal[axis] - start[axis]) * part for axis in range(3))
            pose = shape.flat(x, y, z, yaw + turn * part)
            scene.poses = (*scene.poses[:block], pose, *scene.poses[block + 1 :])
            yield
