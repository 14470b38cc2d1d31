"""Steady hands: blocks glide out and on to the top, and the rule decides the fall."""

import math
from collections.abc import Iterator

from stacko import geometry
from stacko.errors import RefusedError
from stacko.geometry import HEIGHT, LENGTH, PITCH, Pose
from stacko.physics.world import STEP, World
from stacko.protocol.commands import Command, Hold, Stack, Take
from stacko.protocol.observation import Reading
from stacko.table.layout import blocks_in, find, slot_pose
from stacko.table.state import TableState

_SLIDE_SECONDS = 0.45
_RISE_SECONDS = 0.35
_CROSS_SECONDS = 0.25
_LOWER_SECONDS = 0.2
_SHOVE, _SHOVE_A_LEVEL = 16.0, 1.5
"""In cm/s."""


class SteadyPlay:
    nudge = None

    def __init__(self, state: TableState) -> None:
        self._state = state
        self._motion: Iterator[None] | None = None
        self._sliding: int | None = None
        self._slot: str | None = None

    @property
    def moving(self) -> bool:
        return self._motion is not None

    @property
    def in_hand(self) -> int | None:
        return self._state.held if self._sliding is None else self._sliding

    def command(self, command: Command) -> None:
        state = self._state
        match command:
            case Take(block) if state.phase == "choose":
                state.enter("pull")
                self._sliding, self._motion = block, self._take(block)
            case Stack(slot) if state.phase == "carry":
                self._slot = slot
            case Stack(slot) if state.phase == "place":
                state.enter("settle")
                self._motion = self._stack(slot)
            case Take() | Stack():
                raise RefusedError("busy", "a block is already on its way")
            case _:
                assert isinstance(command, Hold)

    def step(self) -> None:
        self._state.reading = Reading()
        if self._motion and next(self._motion, True):
            self._motion = None

    def show(self) -> None:
        """The state's poses are always up to date."""

    def doze(self) -> None:
        """There is no world to drop."""

    def resume(self) -> None:
        """Carry on from a stored table. A block that was still sliding out is back in its slot."""
        state = self._state
        poses = list(state.poses)
        for block in blocks_in(state.layout):
            poses[block] = slot_pose(*find(state.layout, block))
        state.poses = tuple(poses)
        if state.phase == "place":
            state.enter("carry")
            self._motion = self._carry()

    def give_up_world(self) -> tuple[World, int | None]:
        self._motion = self._sliding = None
        world = World(self._state.poses, [HEIGHT] * len(self._state.poses))
        world.stand_up()
        self._tip_over(world)
        return world, self._state.held

    def _tip_over(self, world: World) -> None:
        """The rule has decided the fall. Left alone, the top could drop a level and stay there."""
        layout = self._state.layout
        for level, (a, b, c) in enumerate(layout[:-1]):
            if b is None and None in (a, c):
                x, _, z, *_ = slot_pose(level, 0 if a is None else 2)
                for above in range(level + 1, len(layout)):
                    pace = (_SHOVE + _SHOVE_A_LEVEL * (above - level)) / PITCH
                    for block in blocks_in(layout[above : above + 1]):
                        world.set_velocity(block, (x * pace, 0.0, z * pace))
                return

    def _take(self, block: int) -> Iterator[None]:
        state = self._state
        home = state.poses[block]
        way = math.copysign(LENGTH + 1, sum(geometry.heading(home)))
        for _ in self._glide(block, geometry.shifted(home, way, 0.0), _SLIDE_SECONDS):
            state.reading = Reading(scrape=0.3)
            yield
        self._sliding = None
        state.take(block, judged=True)
        yield
        yield from self._carry()

    def _carry(self) -> Iterator[None]:
        state, block = self._state, self._state.held
        assert block is not None
        hover, (x, _, z, *_) = state.top().hover, state.poses[block]
        yaw = geometry.yaw_of(state.poses[block])
        yield from self._glide(block, geometry.flat(x, hover[1], z, yaw), _RISE_SECONDS)
        yield from self._glide(block, hover, _CROSS_SECONDS)
        state.enter("place")
        if slot := self._slot:
            state.enter("settle")
            self._slot = None
            yield from self._stack(slot)

    def _stack(self, slot: str) -> Iterator[None]:
        state, block = self._state, self._state.held
        assert block is not None
        spot = state.top().spots[slot]
        above = (spot[0], state.poses[block][1], *spot[2:])
        yield from self._glide(block, above, _LOWER_SECONDS)
        yield from self._glide(block, spot, _LOWER_SECONDS)
        state.reading = Reading(knock=0.35)
        state.stack(slot)

    def _glide(self, block: int, goal: Pose, seconds: float) -> Iterator[None]:
        state, steps = self._state, round(seconds / STEP)
        start = state.poses[block]
        yaw = geometry.yaw_of(start)
        turn = geometry.least_turn(yaw, geometry.yaw_of(goal))
        for step in range(1, steps + 1):
            part = geometry.ease(step, 0, steps)
            x, y, z = (start[axis] + (goal[axis] - start[axis]) * part for axis in range(3))
            pose = geometry.flat(x, y, z, yaw + turn * part)
            state.poses = (*state.poses[:block], pose, *state.poses[block + 1 :])
            yield
