"""Rigid blocks on a table, and the joint that a hand holds one by. Only this module uses Rapier.

A block's weight is that of a mass of 1, and forces are in block weights.
"""

import math
from bisect import bisect
from collections.abc import Callable, Sequence
from functools import partial, wraps
from typing import NamedTuple, ParamSpec, TypeVar

import rapier3d as rapier

from stacko.errors import EngineError
from stacko.geometry import HEIGHT, LENGTH, WIDTH, Pose, Vector, ease
from stacko.physics.bulk import PoseReader

GRAVITY = 245.0
"""A quarter of the real value: things happen at half speed, which gives time to react."""
FRICTION = 0.3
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


class Spring(NamedTuple):
    stiffness: float
    limit: float


Grasp = tuple[Spring, Spring, Spring, Spring, Spring, Spring]
"""Along, up and across the block, then its roll, yaw and pitch."""

_AXES = (
    rapier.JointAxis.LIN_X,
    rapier.JointAxis.LIN_Y,
    rapier.JointAxis.LIN_Z,
    rapier.JointAxis.ANG_X,
    rapier.JointAxis.ANG_Y,
    rapier.JointAxis.ANG_Z,
)
_P = ParamSpec("_P")
_T = TypeVar("_T")
_STILL = rapier.Vec3(0.0, 0.0, 0.0)


def catching_panics(call: Callable[_P, _T]) -> Callable[_P, _T]:
    """A panic is no `Exception`, so it would pass every guard. Its class cannot be imported."""

    @wraps(call)
    def guarded(*arguments: _P.args, **named: _P.kwargs) -> _T:
        try:
            return call(*arguments, **named)
        except BaseException as error:
            if type(error).__name__ != "PanicException":
                raise
            raise EngineError("engine_fault", f"the physics engine failed: {error}") from error

    return guarded


class World:
    def __init__(self, poses: Sequence[Pose], thicknesses: Sequence[float]) -> None:
        self._world = world = rapier.PhysicsWorld(gravity=(0.0, -GRAVITY, 0.0))
        world.set_num_threads(1)
        world.physics_pipeline.counters.disable()
        self.tune(STANDING)
        self._table = self._fix(rapier.Collider.halfspace((0.0, 1.0, 0.0)))
        self._thicknesses = thicknesses
        self._handles = [
            world.add_body(
                rapier.RigidBody.dynamic().position(_isometry(pose)).can_sleep(False),
                [rapier.Collider.cuboid(LENGTH / 2, thickness / 2, WIDTH / 2).friction(FRICTION)],
            )
            for block, (pose, thickness) in enumerate(zip(poses, thicknesses, strict=True))
        ]
        self._bodies = [world.rigid_bodies[handle] for handle in self._handles]
        for body in self._bodies:
            body.soft_ccd_prediction = SWEEP
            # They cost 6% of a step, and nothing here spins.
            body.gyroscopic_forces_enabled = False
        self._colliders = [body.colliders[0] for body in self._bodies]
        self._hand_handle = world.add_body(
            rapier.RigidBody.kinematic_position_based().can_sleep(False)
        )
        self._hand = world.rigid_bodies[self._hand_handle]
        self._joint: rapier.ImpulseJointHandle | None = None
        self._damped = self._shaken = False
        self._masses = [0.0] * len(poses)
        pose_of = partial(_pose_of, self._bodies)
        self._reader = PoseReader(world.rigid_bodies.to_bytes, pose_of, len(poses))
        self.ballast()

    def __len__(self) -> int:
        return len(self._bodies)

    def tune(self, solver: SolverSettings) -> None:
        self._solver = solver
        tuning = self._world.integration_parameters
        tuning.dt = 1 / solver.rate
        tuning.num_solver_iterations = solver.substeps
        tuning.num_internal_pgs_iterations = solver.passes
        tuning.contact_softness = rapier.SpringCoefficients(solver.contact_hertz, 1.0)
        tuning.static_contact_softness = rapier.SpringCoefficients(2 * solver.contact_hertz, 1.0)
        tuning.normalized_prediction_distance = solver.look_ahead
        # Rapier's tolerances suit metres. These are in cm, and finer than the blocks' unevenness.
        tuning.normalized_allowed_linear_error = 0.0005
        tuning.normalized_contact_recycle_distance = 0.005
        tuning.normalized_max_corrective_velocity = 10.0
        tuning.normalized_max_linear_velocity = 1000.0
        tuning.max_ccd_substeps = 0
        # Two boxes have one contact patch, so there is nothing to merge.
        tuning.contact_clustering = False

    def set_shaken(self, shaken: bool) -> None:
        """A shaking hand turns a block further in one step than the usual look ahead."""
        if shaken != self._shaken:
            self._shaken = shaken
            ahead = SHAKEN_LOOK_AHEAD if shaken else self._solver.look_ahead
            self._world.integration_parameters.normalized_prediction_distance = ahead

    def set_damped(self, damped: bool) -> None:
        if damped != self._damped:
            self._damped = damped
            for body in self._bodies:
                body.linear_damping = SWAY_DAMPING * damped

    def ballast(self, carried: int | None = None) -> None:
        """Give every block the mass that suits the load on it. A carried block counts as on top."""
        heights = [math.inf if b == carried else pose[1] for b, pose in enumerate(self.poses())]
        order = sorted(heights)
        for block, height in enumerate(heights):
            self._set_mass(block, 1 + BALLAST * (len(order) - bisect(order, height + HEIGHT / 2)))

    def drop_ballast(self) -> None:
        for block in range(len(self)):
            self._set_mass(block, 1.0)

    def _set_mass(self, block: int, mass: float) -> None:
        if mass != self._masses[block]:
            self._masses[block], self._bodies[block].gravity_scale = mass, 1 / mass
            roll, yaw, pitch = (mass * part for part in INERTIA)
            collider = self._world.colliders[self._colliders[block]]
            collider.mass_properties = rapier.MassProperties(_STILL, mass, (roll, yaw, pitch))

    def add_edge(self) -> None:
        """Make the table a disc in a room. Until a fall it is a plane, which is cheaper."""
        self._world.remove_collider(self._table)
        disc = rapier.Collider.cylinder(TABLE_HEIGHT / 2, TABLE_RADIUS)
        self._table = self._fix(disc.translation((0.0, -TABLE_HEIGHT / 2, 0.0)))
        self._fix(rapier.Collider.halfspace((0.0, 1.0, 0.0)).translation((0.0, -TABLE_HEIGHT, 0.0)))
        for x, z in ((1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)):
            self._fix(rapier.Collider.halfspace((x, 0.0, z)).translation((-x * ROOM, 0, -z * ROOM)))

    def _fix(self, part: rapier.ColliderBuilder) -> rapier.ColliderHandle:
        return self._world.add_collider(part.friction(TABLE_FRICTION))

    def stand_up(self) -> int:
        """Let the blocks take their weight gently, and return the steps that it took.

        A new world knows no contact forces. Under full gravity at once, a tower would bounce and
        land millimetres askew.
        """
        self.set_damped(True)
        for step in range(1, LOADING_STEPS + 1):
            self._world.gravity = rapier.Vec3(0.0, -GRAVITY * ease(step, 0, LOADING_STEPS), 0.0)
            self._world.step()
            for body in self._bodies:
                body.linvel = body.angvel = _STILL
        for _ in range(RESTING_STEPS):
            self._world.step()
        return LOADING_STEPS + RESTING_STEPS

    def step(self) -> None:
        self._world.step()

    def glide(self, block: int) -> None:
        """In place of a step: the hand and its block arrive, and nothing else is touched.

        Rapier's own sleep would lose the contact forces, and the tower would bounce as it woke.
        """
        body = self._bodies[block]
        self._hand.position = body.position = self._hand.next_position
        body.linvel = body.angvel = _STILL

    def poses(self) -> tuple[Pose, ...]:
        return self._reader.read()

    def pose(self, block: int) -> Pose:
        return _pose_of(self._bodies, block)

    def velocities(self) -> list[Vector]:
        return [body.linvel.to_tuple() for body in self._bodies]

    def velocity(self, block: int) -> Vector:
        return self._bodies[block].linvel.to_tuple()

    def is_touched(self, block: int) -> bool:
        """Does another block, or the table, press on this one?"""
        pairs = self._world.narrow_phase.contact_pairs_with(self._colliders[block])
        return any(pair.total_impulse_magnitude() > 0 for pair in pairs)

    def join(self, block: int, hand: Pose, grasp: Grasp) -> None:
        """Put the hand at a pose and tie a block to it, in place of any other."""
        self.part()
        self._hand.position = _isometry(hand)
        joint = rapier.GenericJoint(rapier.JointAxesMask.empty())
        for axis, spring in zip(_AXES, grasp, strict=True):
            stiffness = spring.stiffness * GRAVITY
            joint.set_motor_model(axis, rapier.MotorModel.FORCE_BASED)
            joint.set_motor_position(axis, 0.0, stiffness, stiffness * DAMPING_SECONDS)
            joint.set_motor_max_force(axis, spring.limit * GRAVITY)
        self._joint = self._world.impulse_joints.insert(
            self._hand_handle, self._handles[block], joint
        )

    def part(self) -> None:
        if self._joint is not None:
            self._world.impulse_joints.remove(self._joint)
            self._joint = None

    def move_hand(self, pose: Pose) -> None:
        self._hand.set_next_kinematic_position(_isometry(pose))

    def hand_force(self) -> tuple[float, float]:
        """What the hand exerted along and across the block at the end of the last step."""
        if self._joint is None:
            return 0.0, 0.0
        joint = self._world.impulse_joints[self._joint].data
        along, across = joint.motor(_AXES[0]), joint.motor(_AXES[2])
        assert along is not None and across is not None
        per_impulse = self._solver.rate * self._solver.substeps / GRAVITY
        return along.impulse * per_impulse, across.impulse * per_impulse

    def set_velocity(self, block: int, velocity: Vector) -> None:
        self._bodies[block].linvel = rapier.Vec3(*velocity)

    def lighten(self, block: int, borne: float) -> None:
        """Take a part of a block's weight off it, from 0 to 1."""
        self._bodies[block].gravity_scale = (1.0 - borne) / self._masses[block]

    def set_friction(self, block: int, sliding: float | None) -> None:
        """Rapier has one coefficient of friction, so a sliding block is given another."""
        collider = self._world.colliders[self._colliders[block]]
        rule = rapier.CoefficientCombineRule
        if sliding is None:
            collider.friction, collider.friction_combine_rule = FRICTION, rule.AVERAGE
        else:
            collider.friction = sliding
            collider.friction_combine_rule = rule.MIN if sliding < FRICTION else rule.MAX

    def set_bevelled(self, block: int, bevelled: bool) -> None:
        """A sharp box cannot be pushed back under a block that has sunk by even a hair."""
        x, y, z = LENGTH / 2, self._thicknesses[block] / 2, WIDTH / 2
        self._world.colliders[self._colliders[block]].shape = (
            rapier.SharedShape.round_cuboid(x - BEVEL, y - BEVEL, z - BEVEL, BEVEL)
            if bevelled
            else rapier.SharedShape.cuboid(x, y, z)
        )


def _pose_of(bodies: Sequence[rapier.RigidBody], block: int) -> Pose:
    body = bodies[block]
    return body.translation.to_tuple() + body.rotation.to_tuple()


def _isometry(pose: Pose) -> rapier.Isometry3:
    x, y, z, i, j, k, w = pose
    return rapier.Isometry3((x, y, z), rapier.Rotation3.from_quaternion(w, i, j, k))
