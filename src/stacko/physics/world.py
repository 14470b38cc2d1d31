"""Rigid blocks on a table, and the joint that a hand holds one by.

A block's weight is that of a mass of 1, and forces are in block weights.
"""

import math
import sys
from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from itertools import accumulate
from typing import NamedTuple, ParamSpec, TypeVar

from stacko.errors import EngineError
from stacko.geometry import HEIGHT, LENGTH, WIDTH, Pose, Vector, ease
from stacko.physics.engine import Engine, Motor, Tuning

if sys.platform == "emscripten":
    from stacko.physics.browser import BrowserEngine as _Engine
else:
    from stacko.physics.native import NativeEngine as _Engine

GRAVITY = 245.0
"""A quarter of the real value: things happen at half speed, which gives time to react."""
FRICTION = 0.3
SLIDING_FRICTION = 0.22
TABLE_FRICTION = 0.9
TABLE_RADIUS = 45.0
TABLE_HEIGHT = 75.0
ROOM = 140.0
"""From the middle of the table to each wall."""
INERTIA = (
    3 * (WIDTH**2 + HEIGHT**2) / 12,
    (LENGTH**2 + WIDTH**2) / 12,
    1.5 * (LENGTH**2 + HEIGHT**2) / 12,
)
"""A solid box's in yaw, but three times that in roll and half as much again in pitch.

The solver's contact springs scale with inertia, so this stiffens the tower at no cost in time.
"""
BALLAST = 0.25
"""The mass, but not weight, that a standing block gains for each block above it.

The contact springs scale with mass too, so each level is as stiff as its load needs.
"""
SWEEP = 2.5
"""A fast block looks for contacts along its path, up to this far."""
BEVEL = 0.1
DAMPING_SECONDS = 0.05
SWAY_DAMPING = 10.0
"""Per second. The solver's contacts lose no energy, so without this a tower would sway for ever."""
LIGHT_DAMPING = 2.0
"""For a tower that may be creeping over, which the usual damping would draw out for a minute."""
LOADING_STEPS = 10
RESTING_STEPS = 20


class SolverSettings(NamedTuple):
    rate: int
    """Steps a second."""
    substeps: int
    passes: int
    contact_hertz: float
    look_ahead: float
    """Blocks this close are treated as about to touch."""


STANDING = SolverSettings(rate=30, substeps=8, passes=2, contact_hertz=64.0, look_ahead=0.02)
TUMBLING = SolverSettings(rate=120, substeps=5, passes=2, contact_hertz=150.0, look_ahead=1.0)
"""Fast blocks need short steps and early contacts, but no longer a fine balance."""
STEP = 1 / STANDING.rate
SHAKEN_LOOK_AHEAD = 0.6


class Material(NamedTuple):
    friction: float = FRICTION
    sliding: float = SLIDING_FRICTION
    """The friction of a block that is being drawn along its length."""
    weights: Mapping[int, float] = {}
    """By block number, for those that do not weigh 1."""

    def weight(self, block: int) -> float:
        return self.weights.get(block, 1.0)


PLASTIC = Material()


class Spring(NamedTuple):
    stiffness: float
    limit: float


Grasp = tuple[Spring, ...]
"""Along, up and across the block, then its roll, yaw and pitch."""

_P = ParamSpec("_P")
_T = TypeVar("_T")
_UP = (0.0, 1.0, 0.0)
_PANICS = ("PanicException", "JsException")
"""On a machine, and in a browser."""


def catching_panics(call: Callable[_P, _T]) -> Callable[_P, _T]:
    """A panic is no `Exception`, so it would pass every guard. Its class cannot be imported."""

    @wraps(call)
    def guarded(*arguments: _P.args, **named: _P.kwargs) -> _T:
        try:
            return call(*arguments, **named)
        except BaseException as error:
            if type(error).__name__ not in _PANICS:
                raise
            raise EngineError("engine_fault", f"the physics engine failed: {error}") from error

    return guarded


class World:
    def __init__(
        self, poses: Sequence[Pose], thicknesses: Sequence[float], material: Material = PLASTIC
    ) -> None:
        self.material, self.weights = material, [material.weight(b) for b in range(len(poses))]
        self._engine: Engine = _Engine()
        self._halves = [(LENGTH / 2, thickness / 2, WIDTH / 2) for thickness in thicknesses]
        self._damping, self._shaken = 0.0, False
        self._masses = [0.0] * len(poses)
        self._engine.set_gravity((0.0, -GRAVITY, 0.0))
        self.tune(STANDING)
        self._engine.add_plane(_UP, (0.0, 0.0, 0.0), TABLE_FRICTION)
        self._engine.add_blocks(poses, self._halves, material.friction, SWEEP)
        self.ballast()

    def __len__(self) -> int:
        return len(self._masses)

    def tune(self, solver: SolverSettings) -> None:
        self._solver = solver
        self._engine.tune(tuning_of(solver))

    def set_shaken(self, shaken: bool) -> None:
        """A shaking hand turns a block further in one step than the usual look ahead."""
        if shaken != self._shaken:
            self._shaken = shaken
            ahead = SHAKEN_LOOK_AHEAD if shaken else self._solver.look_ahead
            self._engine.tune(tuning_of(self._solver._replace(look_ahead=ahead)))

    def set_damping(self, damping: float) -> None:
        if damping != self._damping:
            self._damping = damping
            self._engine.set_damping(damping)

    def ballast(self, carried: int | None = None) -> None:
        """Give every block the mass that suits the load on it. A carried block counts as on top."""
        heights = [math.inf if b == carried else pose[1] for b, pose in enumerate(self.poses())]
        order, weights = zip(*sorted(zip(heights, self.weights, strict=True)), strict=True)
        below = [0.0, *accumulate(weights)]
        for block, height in enumerate(heights):
            load = below[-1] - below[bisect(order, height + HEIGHT / 2)]
            self._set_mass(block, self.weights[block] + BALLAST * load)

    def drop_ballast(self) -> None:
        for block, weight in enumerate(self.weights):
            self._set_mass(block, weight)

    def _set_mass(self, block: int, mass: float) -> None:
        if mass != self._masses[block]:
            self._masses[block] = mass
            roll, yaw, pitch = (mass * part for part in INERTIA)
            self.lighten(block, 0.0)
            self._engine.set_mass(block, mass, (roll, yaw, pitch))

    def tilt(self, slope: float) -> None:
        """Let the table slope down towards +x and -z alike. The poses stay the table's own."""
        sideways = GRAVITY * slope / math.sqrt(2)
        self._engine.set_gravity((sideways, -GRAVITY, -sideways))

    def add_edge(self) -> None:
        """Make the table a disc in a room. Until a fall it is a plane, which is cheaper."""
        self._engine.clear_ground()
        self._engine.add_disc(TABLE_RADIUS, TABLE_HEIGHT, TABLE_FRICTION)
        self._engine.add_plane(_UP, (0.0, -TABLE_HEIGHT, 0.0), TABLE_FRICTION)
        for x, z in ((1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)):
            self._engine.add_plane((x, 0.0, z), (-x * ROOM, 0.0, -z * ROOM), TABLE_FRICTION)

    def stand_up(self) -> int:
        """Let the blocks take their weight gently, and return the steps that it took.

        A new world knows no contact forces. Under full gravity at once, a tower would bounce and
        land millimetres askew.
        """
        self.set_damping(SWAY_DAMPING)
        for step in range(1, LOADING_STEPS + 1):
            self._engine.set_gravity((0.0, -GRAVITY * ease(step, 0, LOADING_STEPS), 0.0))
            self._engine.step()
            self._engine.halt()
        for _ in range(RESTING_STEPS):
            self._engine.step()
        return LOADING_STEPS + RESTING_STEPS

    def step(self) -> None:
        self._engine.step()

    def glide(self, block: int) -> None:
        """In place of a step: the hand and its block arrive, and nothing else is touched.

        Rapier's own sleep would lose the contact forces, and the tower would bounce as it woke.
        """
        self._engine.glide(block)

    def shift(self, block: int, x: float, z: float) -> None:
        """In place of a step: a sliding block follows the hand, and nothing else is touched."""
        self._engine.shift(block, x, z)

    def poses(self) -> tuple[Pose, ...]:
        return self._engine.poses()

    def pose(self, block: int) -> Pose:
        return self._engine.pose(block)

    def velocities(self) -> list[Vector]:
        return self._engine.velocities()

    def velocity(self, block: int) -> Vector:
        return self._engine.velocity(block)

    def is_touched(self, block: int) -> bool:
        """Does another block, or the table, press on this one?"""
        return self._engine.is_touched(block)

    def join(self, block: int, hand: Pose, grasp: Grasp) -> None:
        """Put the hand at a pose and tie a block to it, in place of any other."""
        motors = [
            Motor(stiffness * GRAVITY, stiffness * GRAVITY * DAMPING_SECONDS, limit * GRAVITY)
            for stiffness, limit in grasp
        ]
        self.part()
        self._engine.join(block, hand, motors)

    def part(self) -> None:
        self._engine.part()

    def move_hand(self, pose: Pose) -> None:
        self._engine.move_hand(pose)

    def hand_force(self) -> tuple[float, float]:
        """What the hand exerted along and across the block at the end of the last step."""
        along, across = self._engine.hand_impulse()
        per_impulse = self._solver.rate * self._solver.substeps / GRAVITY
        return along * per_impulse, across * per_impulse

    def set_velocity(self, block: int, velocity: Vector) -> None:
        self._engine.set_velocity(block, velocity)

    def lighten(self, block: int, borne: float) -> None:
        """Take a part of a block's weight off it, from 0 to 1."""
        weight = (1.0 - borne) * self.weights[block]
        self._engine.set_gravity_scale(block, weight / self._masses[block])

    def set_friction(self, block: int, sliding: float | None) -> None:
        """Rapier has one coefficient of friction, so a sliding block is given another."""
        usual = self.material.friction
        if sliding is None:
            self._engine.set_friction(block, usual, "average")
        else:
            self._engine.set_friction(block, sliding, "min" if sliding < usual else "max")

    def set_bevelled(self, block: int, bevelled: bool) -> None:
        """A sharp box cannot be pushed back under a block that has sunk by even a hair."""
        (x, y, z), bevel = self._halves[block], BEVEL * bevelled
        self._engine.set_shape(block, (x - bevel, y - bevel, z - bevel), bevel)


def tuning_of(solver: SolverSettings) -> Tuning:
    return Tuning(
        seconds=1 / solver.rate,
        substeps=solver.substeps,
        passes=solver.passes,
        contact_hertz=solver.contact_hertz,
        ground_hertz=2 * solver.contact_hertz,
        damping_ratio=1.0,
        look_ahead=solver.look_ahead,
        # Rapier's tolerances suit metres. These are in cm, and finer than the blocks' unevenness.
        allowed_overlap=0.0005,
        recycle_distance=0.005,
        top_parting_speed=10.0,
        top_speed=1000.0,
    )
