"""One table's simulation, and the gestures that the hand makes in it."""

import math
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from stacko import geometry
from stacko.geometry import HEIGHT, WIDTH, clamp
from stacko.physics.gripper import LEASH, Gripper
from stacko.physics.simulation import Simulation
from stacko.physics.watch import WEDGED, allowances, has_fallen, wedge
from stacko.physics.world import LIGHT_DAMPING, STEP, SWAY_DAMPING, World
from stacko.protocol.observation import SNUG_FROM, Layout, Reading, Stop
from stacko.table.layout import top_level, with_on_top
from stacko.table.lean import lean_of
from stacko.table.modes.physical import motions
from stacko.table.modes.physical.touch import FALLING, WARNING, Touch, feel_of
from stacko.table.snapshot import Nudge
from stacko.table.state import TableState

PATIENCE = round(10 / STEP)
"""The most steps spent waiting for a tower to come to rest."""
DOUBTFUL_LEAN, DOUBTFUL_STEPS = 0.8, round(3 / STEP)
"""A tower that leans so far, or is still moving after so long, may be on its way over."""
MOST_NEW_WORLDS, HARMLESS_CREEP = 5, 0.3
"""It is built anew until that moves it by fewer cm than this. If not, it has given way."""
HARMLESS_SLIP = math.radians(0.1)
"""A wedged block that turns further than this in a new world is being squeezed out."""
REACH = 20.0
"""An aim is brought to within this many cm of the middle of the table."""
SLACK = 0.15
"""Sideways waver, in cm, that the fingers absorb."""


class Gestures:
    def __init__(self, state: TableState, seed: int, nudge: Nudge | None) -> None:
        self._state, self._seed = state, seed
        self.touched = nudge.block if nudge else None
        """The block that is being tapped or pulled, or that waits to go back."""
        self._home = nudge.home if nudge else None
        self._simulation: Simulation | None = None
        self._allowances: dict[int, float] = {}
        self._touch: Touch | None = None
        self._aim: tuple[float, float] | None = None
        self._hover = state.poses[0]
        self._laid = False
        """The held block has been let go, and may now fall like any other."""
        self._patience = 0
        self.reason_to_stop: Stop | None = None
        """Set in a step of a pull that can go nowhere."""

    @property
    def at_rest(self) -> bool:
        return self._patience == 0

    @property
    def nudge(self) -> Nudge | None:
        return Nudge(self.touched, self._home) if self.touched is not None and self._home else None

    @property
    def _slides_freely(self) -> bool:
        """A loose block moves nothing else, so the next step need not be simulated."""
        state, simulation = self._state, self._simulation
        loose = state.phase == "pull" and state.reading.resistance < SNUG_FROM
        return loose and simulation is not None and simulation.may_shift

    def stir(self) -> None:
        """Something is about to move, so run until all is still again."""
        self._patience = PATIENCE
        if self._simulation:
            self._simulation.stillness.disturb()

    def aim_at(self, aim: tuple[float, float] | None) -> None:
        """Give the hand somewhere to go, or stop it."""
        if aim is not None:
            # Halved first, since the length of two huge numbers would overflow.
            scale = max(1.0, math.hypot(aim[0] / 2, aim[1] / 2) / (REACH / 2))
            aim = (aim[0] / scale, aim[1] / scale)
            if aim != self._aim:
                self.stir()
        self._aim = aim

    def target(self) -> tuple[float, float]:
        """Where the held block is heading, or else where it is."""
        assert self._state.held is not None
        pose = self._state.poses[self._state.held]
        return self._aim or (pose[0], pose[2])

    def wake(self) -> Simulation:
        """The simulation, built from the state's poses if there is none."""
        if self._simulation is None:
            self._simulation = self._build()
            self._allowances = allowances(self._state.poses, _floors(self._state.layout))
            if (self._state.held is not None and not self._laid) or self._home:
                self._hand()
            self._simulation.warm_up()
            self._state.simulated_seconds += self._simulation.steps * STEP
        return self._simulation

    def doze(self) -> None:
        self._simulation = self._touch = None

    def give_up_world(self) -> tuple[World, int | None]:
        """The blocks for the crash, with whatever speed they have, and the one that was in hand."""
        simulation = self._simulation or self._build()
        simulation.let_go()
        in_hand = self.touched if self._laid or self._state.held is None else self._state.held
        self.touched, self._home, self._patience = None, None, 0
        self.doze()
        return simulation.world, in_hand

    def show(self) -> None:
        if self._simulation:
            self._state.poses = self._simulation.poses

    def step(self, *, free: bool) -> None:
        """Move on by one step. A hand that is `free` of any motion follows the player's aim."""
        state, simulation = self._state, self.wake()
        if free and self._slides_freely:
            simulation.shift(*self._pull_aim())
            return
        if not free:
            if not self._laid:
                self.stir()
        elif state.phase == "pull":
            self._hand().follow(*self._pull_aim())
        elif state.phase == "place":
            x, z = self._aim or (self._hand().x, self._hand().z)
            self._hand().go((x, self._hover[1], z, *self._hover[3:]), motions.LINE_UP_SPEED)
        simulation.tilt_towards(state.tilt if state.phase in ("tap", "pull", "return") else 0.0)
        steps, glance = simulation.steps, simulation.step()
        state.simulated_seconds += (simulation.steps - steps) * STEP
        self._patience = 0 if simulation.stillness.at_rest else max(0, self._patience - 1)
        self._read()
        if (glance or self.at_rest) and self._has_fallen():
            state.topple()
        elif state.phase == "pull":
            self._take_if_clear()
        self.reason_to_stop = self._look_for_reason_to_stop() if glance or self.at_rest else None

    def tap(self, way: int) -> Iterator[None]:
        hand, world = self._hand(), self.wake().world
        assert self._home and self._touch
        x, z = geometry.heading(self._home)
        length = math.copysign(motions.TAP, way * (x if abs(x) > abs(z) else z))
        stray = hand.stray()
        force = yield from motions.knock(
            hand, world, x * length - z * stray, z * length + x * stray
        )
        self._state.feel(hand.block, feel_of(self._touch.resistance_to(force)))
        self._take_if_clear()

    def put_back(self) -> Iterator[None]:
        if self._home:
            riding = self._state.stopped or self._state.reading.warning
            speed = motions.RIDING_SPEED if riding else motions.RETURN_SPEED
            yield from motions.put_back(self._hand(), self.wake().world, self._home, speed)
            self.wake().let_go()
        self.touched = self._home = self._touch = None

    def carry(self) -> Iterator[None]:
        hand = self._hand()
        self.show()
        self._aim, self._hover = None, self._state.top().hover
        yield from motions.carry(hand, self._state.poses, self._hover)
        self._state.enter("place")
        self._aim = (self._hover[0], self._hover[2])

    def stack(self, slot: str, aim: tuple[float, float] | None) -> Iterator[None]:
        """Set the block down where it is aimed, or else squarely, and wait for rest."""
        hand, simulation = self._hand(), self.wake()
        self.show()
        top = self._state.top()
        landing = top.landing(slot, *aim) if aim else top.spots[slot]
        yield from motions.set_down(hand, simulation.world, landing)
        simulation.let_go()
        self._aim, self._laid = None, True
        yield from self._settle(SWAY_DAMPING, DOUBTFUL_STEPS)
        layout = with_on_top(self._state.layout, hand.block, slot)
        if self._is_doubtful(layout):
            yield from self._try_in_new_worlds(layout)
        self._laid = False
        self._state.stack(slot)

    def _try_in_new_worlds(self, layout: Layout) -> Iterator[None]:
        """It must show now whether the tower stands, or the next player would be blamed.

        A new world, as after a wait or a restart, forgets the friction that the old one held.
        """
        for _ in range(MOST_NEW_WORLDS):
            self.show()
            before = self._state.poses
            self.doze()
            for damping in (LIGHT_DAMPING, SWAY_DAMPING):
                yield from self._settle(damping, PATIENCE // 2)
            after = self.wake().poses
            slipping = wedge(layout, after) > max(WEDGED, wedge(layout, before) + HARMLESS_SLIP)
            if max(map(geometry.stray, before, after)) < HARMLESS_CREEP and not slipping:
                return
        self._state.topple()
        yield

    def _settle(self, damping: float, most_steps: int) -> Iterator[None]:
        self.wake().damping = damping
        self.stir()
        self._patience = most_steps
        while not self.at_rest:
            yield

    def _is_doubtful(self, layout: Layout) -> bool:
        simulation, weights = self.wake(), self._state.conditions.material.weights
        poses = simulation.poses
        return (
            not simulation.stillness.at_rest
            or max(map(abs, lean_of(layout, poses, weights))) > DOUBTFUL_LEAN
            or wedge(layout, poses) > WEDGED
        )

    def _build(self) -> Simulation:
        poses, given = self._state.poses, self._state.thicknesses
        thicknesses = given or geometry.thicknesses(len(poses), self._seed)
        return Simulation(poses, thicknesses, self._state.conditions.material)

    def _hand(self) -> Gripper:
        """The hand, on the block that is nudged or held."""
        state, simulation = self._state, self.wake()
        if simulation.hand:
            return simulation.hand
        chance = Random(f"tremor {self._seed} {state.simulated_seconds}")
        if self.touched is not None:
            self._home = self._home or simulation.world.pose(self.touched)
            gentle = state.game.to_move in state.gentle
            self._touch = Touch(simulation, state.layout, self.touched)
            hand = simulation.grip(self.touched, self._home, chance, gentle)
            simulation.witnesses = self._touch.witnesses
            return hand
        assert state.held is not None
        hand = simulation.grip(state.held, state.poses[state.held], chance)
        hand.carry()
        self._hover = state.top().hover
        return hand

    def _pull_aim(self) -> tuple[float, float]:
        hand = self._hand()
        assert self._home
        if self._aim is None:
            return hand.x, hand.z
        along, across = geometry.offset(self._home, *self._aim)
        return geometry.shifted(self._home, along, across - clamp(across, -SLACK, SLACK))[0:3:2]

    def _look_for_reason_to_stop(self) -> Stop | None:
        if self._state.phase != "pull" or self._touch is None:
            return None
        poses = self.wake().poses
        if self._touch.drags_the_tower(poses):
            return "tower_follows"
        x, _, z, *_ = pose = poses[self._hand().block]
        straining = self._aim is not None and math.dist(self._aim, (x, z)) > 2 * LEASH
        # A wavering pointer keeps the table from coming to rest.
        jammed = self._touch.is_jammed(pose, straining)
        return "block_stuck" if straining and (self.at_rest or jammed) else None

    def _take_if_clear(self) -> None:
        state, simulation, hand = self._state, self.wake(), self._hand()
        assert self._home
        if geometry.apart(self._home, simulation.poses[hand.block]) < WIDTH / 2:
            return
        if motions.is_clear(state.layout, simulation.world, hand.block):
            self.touched = self._home = self._touch = None
            hand.carry()
            state.take(hand.block, judged=False)

    def _read(self) -> None:
        simulation = self.wake()
        force = math.hypot(*simulation.world.hand_force()) if self._touch else 0.0
        scrape, knock = simulation.listen(force, in_tower=self._touch is not None)
        if self._touch is None:
            self._state.reading = Reading(scrape=scrape, knock=knock)
            return
        followed = self._touch.followed(simulation.poses)
        sway = min(1.0, followed / FALLING)
        self._state.reading = Reading(
            self._touch.resistance(force), sway, followed > WARNING, scrape, knock
        )

    def _has_fallen(self) -> bool:
        state, layout = self._state, self._state.layout
        floors = _floors(layout).copy()
        for block in self._allowances.keys() & floors.keys():
            floors[block] -= self._allowances[block]
        if self.touched is not None:
            del floors[self.touched]
        if self._laid and state.held is not None:
            floors[state.held] = top_level(layout) * HEIGHT
        return has_fallen(self.wake().poses, floors)


@lru_cache(maxsize=256)
def _floors(layout: Layout) -> dict[int, float]:
    """The height that each block should lie on."""
    return {b: n * HEIGHT for n, level in enumerate(layout) for b in level if b is not None}
