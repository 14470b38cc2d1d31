"""One table's simulation, and the gestures that the hand makes in it."""

import math
from collections.abc import Iterator
from random import Random

from stacko.physics import shape
from stacko.physics.hand import Hand
from stacko.physics.shape import HEIGHT, WIDTH, clamp
from stacko.physics.simulation import Simulation
from stacko.physics.watch import has_fallen
from stacko.physics.world import STEP, World
from stacko.table import motions
from stacko.table.layout import blocks_in, top_level
from stacko.table.scene import Scene
from stacko.table.sight import Reading
from stacko.table.snapshot import Nudge
from stacko.table.touch import FALLING, WARNING, Touch, feel_of

PATIENCE = round(10 / STEP)
"""The most steps spent waiting for a tower to come to rest."""
REACH = 20.0
"""An aim is brought to within this many cm of the middle of the table."""
SLACK = 0.15
"""Sideways waver, in cm, that the fingers absorb."""


class Handling:
    def __init__(self, scene: Scene, seed: int, nudge: Nudge | None) -> None:
        self._scene, self._seed = scene, seed
        self.touched = nudge.block if nudge else None
        """The block that is being tapped or pulled, or that waits to go back."""
        self._home = nudge.home if nudge else None
        self._simulation: Simulation | None = None
        self._touch: Touch | None = None
        self._aim: tuple[float, float] | None = None
        self._hover = scene.poses[0]
        self._laid = False
        """The held block has been let go, and may now fall like any other."""
        self._patience = 0

    @property
    def at_rest(self) -> bool:
        return self._patience == 0

    @property
    def nudge(self) -> Nudge | None:
        return Nudge(self.touched, self._home) if self.touched is not None and self._home else None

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
        assert self._scene.held is not None
        pose = self._scene.poses[self._scene.held]
        return self._aim or (pose[0], pose[2])

    def wake(self) -> Simulation:
        """The simulation, built from the scene's poses if there is none."""
        if self._simulation is None:
            self._simulation = self._build()
            if self._scene.held is not None or self._home:
                self._hand()
            self._simulation.warm_up()
            self._scene.simulated_seconds += self._simulation.steps * STEP
        return self._simulation

    def doze(self) -> None:
        self._simulation = self._touch = None

    def give_up_world(self) -> World:
        """Hand the blocks over to the crash, with whatever speed they have."""
        simulation = self._simulation or self._build()
        simulation.let_go()
        self.touched, self._home, self._patience = None, None, 0
        self.doze()
        return simulation.world

    def show(self) -> None:
        if self._simulation:
            self._scene.poses = self._simulation.poses

    def step(self, *, free: bool) -> None:
        """Move on by one step. A hand that is `free` of any motion follows the player's aim."""
        scene, simulation = self._scene, self.wake()
        if not free:
            if not self._laid:
                self.stir()
        elif scene.phase == "pull":
            self._pull()
        elif scene.phase == "place":
            x, z = self._aim or (self._hand().x, self._hand().z)
            self._hand().go((x, self._hover[1], z, *self._hover[3:]), motions.LINE_UP_SPEED)
        glance = simulation.step()
        scene.simulated_seconds += STEP
        self._patience = 0 if simulation.stillness.at_rest else max(0, self._patience - 1)
        self._read()
        if (glance or self.at_rest) and self._has_fallen():
            scene.topple()
        elif scene.phase == "pull":
            self._take_if_clear()

    def tap(self, way: int) -> Iterator[None]:
        hand, world = self._hand(), self.wake().world
        assert self._home and self._touch
        x, z = shape.heading(self._home)
        length = math.copysign(motions.TAP, way * (x if abs(x) > abs(z) else z))
        force = yield from motions.knock(hand, world, x * length, z * length)
        self._scene.feel(hand.block, feel_of(self._touch.resistance_to(force)))
        self._take_if_clear()

    def put_back(self) -> Iterator[None]:
        if self._home:
            yield from motions.put_back(self._hand(), self.wake().world, self._home)
            self.wake().let_go()
        self.touched = self._home = self._touch = None

    def carry(self) -> Iterator[None]:
        hand = self._hand()
        self.show()
        self._aim, self._hover = None, self._scene.top().hover
        yield from motions.carry(hand, self._scene.poses, self._hover)
        self._aim, self._scene.phase = (self._hover[0], self._hover[2]), "place"

    def stack(self, slot: str, aim: tuple[float, float] | None) -> Iterator[None]:
        """Set the block down where it is aimed, or else squarely, and wait for rest."""
        hand, simulation = self._hand(), self.wake()
        self.show()
        top = self._scene.top()
        landing = top.landing(slot, *aim) if aim else top.spots[slot]
        yield from motions.set_down(hand, simulation.world, landing)
        simulation.let_go()
        self._aim, self._laid = None, True
        self.stir()
        while not self.at_rest:
            yield
        self._laid = False
        self._scene.stack(slot)
        if not simulation.stillness.at_rest:
            self.stir()

    def _build(self) -> Simulation:
        poses = self._scene.poses
        return Simulation(poses, shape.thicknesses(len(poses), self._seed))

    def _hand(self) -> Hand:
        """The hand, on the block that is nudged or held."""
        scene, simulation = self._scene, self.wake()
        if simulation.hand:
            return simulation.hand
        chance = Random(f"tremor {self._seed} {scene.simulated_seconds}")
        if self.touched is not None:
            self._home = self._home or simulation.world.pose(self.touched)
            self._touch = Touch(simulation, scene.layout, self.touched)
            return simulation.grip(self.touched, self._home, chance)
        assert scene.held is not None
        hand = simulation.grip(scene.held, scene.poses[scene.held], chance)
        hand.carry()
        self._hover = scene.top().hover
        return hand

    def _pull(self) -> None:
        hand = self._hand()
        assert self._home
        if self._aim is None:
            hand.follow(hand.x, hand.z)
            return
        along, across = shape.offset(self._home, *self._aim)
        x, _, z, *_ = shape.shifted(self._home, along, across - clamp(across, -SLACK, SLACK))
        hand.follow(x, z)

    def _take_if_clear(self) -> None:
        scene, simulation, hand = self._scene, self.wake(), self._hand()
        assert self._home
        if shape.apart(self._home, simulation.world.pose(hand.block)) < WIDTH / 2:
            return
        if motions.is_clear(scene.layout, simulation.world, hand.block):
            self.touched = self._home = self._touch = None
            hand.carry()
            scene.take(hand.block, judged=False)

    def _read(self) -> None:
        scrape, knock = self.wake().listen()
        if self._touch is None:
            self._scene.reading = Reading(scrape=scrape, knock=knock)
            return
        followed = self._touch.followed()
        sway = min(1.0, followed / FALLING)
        self._scene.reading = Reading(
            self._touch.resistance(), sway, followed > WARNING, scrape, knock
        )

    def _has_fallen(self) -> bool:
        scene, layout = self._scene, self._scene.layout
        floors = {b: n * HEIGHT for n in range(len(layout)) for b in blocks_in(layout[n : n + 1])}
        if self.touched is not None:
            del floors[self.touched]
        if self._laid and scene.held is not None:
            floors[scene.held] = top_level(layout) * HEIGHT
        return has_fallen(self.wake().poses, floors)
