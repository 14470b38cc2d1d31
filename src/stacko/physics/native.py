"""The engine on a machine: Rapier's Python package, which no other module uses."""

from collections.abc import Sequence
from functools import partial

import rapier3d as rapier

from stacko.geometry import Pose, Vector
from stacko.physics.bulk import PoseReader
from stacko.physics.engine import Combining, Motor, Tuning

_AXES = (
    rapier.JointAxis.LIN_X,
    rapier.JointAxis.LIN_Y,
    rapier.JointAxis.LIN_Z,
    rapier.JointAxis.ANG_X,
    rapier.JointAxis.ANG_Y,
    rapier.JointAxis.ANG_Z,
)
_RULES = {
    "average": rapier.CoefficientCombineRule.AVERAGE,
    "min": rapier.CoefficientCombineRule.MIN,
    "max": rapier.CoefficientCombineRule.MAX,
}
_STILL = rapier.Vec3(0.0, 0.0, 0.0)


class NativeEngine:
    def __init__(self) -> None:
        self._world = rapier.PhysicsWorld()
        self._world.set_num_threads(1)
        self._world.physics_pipeline.counters.disable()
        self._ground: list[rapier.ColliderHandle] = []
        self._joint: rapier.ImpulseJointHandle | None = None

    def add_blocks(
        self, poses: Sequence[Pose], halves: Sequence[Vector], friction: float, sweep: float
    ) -> None:
        world = self._world
        self._handles = [
            world.add_body(
                rapier.RigidBody.dynamic().position(_isometry(pose)).can_sleep(False),
                [rapier.Collider.cuboid(*half).friction(friction)],
            )
            for pose, half in zip(poses, halves, strict=True)
        ]
        self._bodies = [world.rigid_bodies[handle] for handle in self._handles]
        for body in self._bodies:
            body.soft_ccd_prediction = sweep
            # They cost 6% of a step, and nothing here spins.
            body.gyroscopic_forces_enabled = False
        self._colliders = [body.colliders[0] for body in self._bodies]
        self._hand_handle = world.add_body(
            rapier.RigidBody.kinematic_position_based().can_sleep(False)
        )
        self._hand = world.rigid_bodies[self._hand_handle]
        pose_of = partial(_pose_of, self._bodies)
        self._reader = PoseReader(world.rigid_bodies.to_bytes, pose_of, len(poses))

    def add_plane(self, normal: Vector, point: Vector, friction: float) -> None:
        plane = rapier.Collider.halfspace(normal).translation(point)
        self._ground.append(self._world.add_collider(plane.friction(friction)))

    def add_disc(self, radius: float, height: float, friction: float) -> None:
        disc = rapier.Collider.cylinder(height / 2, radius).translation((0.0, -height / 2, 0.0))
        self._ground.append(self._world.add_collider(disc.friction(friction)))

    def clear_ground(self) -> None:
        while self._ground:
            self._world.remove_collider(self._ground.pop())

    def tune(self, tuning: Tuning) -> None:
        solver, spring = self._world.integration_parameters, rapier.SpringCoefficients
        solver.dt = tuning.seconds
        solver.num_solver_iterations = tuning.substeps
        solver.num_internal_pgs_iterations = tuning.passes
        solver.contact_softness = spring(tuning.contact_hertz, tuning.damping_ratio)
        solver.static_contact_softness = spring(tuning.ground_hertz, tuning.damping_ratio)
        solver.normalized_prediction_distance = tuning.look_ahead
        solver.normalized_allowed_linear_error = tuning.allowed_overlap
        solver.normalized_contact_recycle_distance = tuning.recycle_distance
        solver.normalized_max_corrective_velocity = tuning.top_parting_speed
        solver.normalized_max_linear_velocity = tuning.top_speed
        solver.max_ccd_substeps = 0
        # Two boxes have one contact patch, so there is nothing to merge.
        solver.contact_clustering = False

    def set_gravity(self, gravity: Vector) -> None:
        self._world.gravity = rapier.Vec3(*gravity)

    def set_damping(self, damping: float) -> None:
        for body in self._bodies:
            body.linear_damping = damping

    def set_mass(self, block: int, mass: float, inertia: Vector) -> None:
        self._collider(block).mass_properties = rapier.MassProperties(_STILL, mass, inertia)

    def set_gravity_scale(self, block: int, scale: float) -> None:
        self._bodies[block].gravity_scale = scale

    def set_friction(self, block: int, friction: float, combining: Combining) -> None:
        collider = self._collider(block)
        collider.friction, collider.friction_combine_rule = friction, _RULES[combining]

    def set_shape(self, block: int, halves: Vector, bevel: float) -> None:
        shapes = rapier.SharedShape
        shape = shapes.round_cuboid(*halves, bevel) if bevel else shapes.cuboid(*halves)
        self._collider(block).shape = shape

    def set_velocity(self, block: int, velocity: Vector) -> None:
        self._bodies[block].linvel = rapier.Vec3(*velocity)

    def halt(self) -> None:
        for body in self._bodies:
            body.linvel = body.angvel = _STILL

    def step(self) -> None:
        self._world.step()

    def poses(self) -> tuple[Pose, ...]:
        return self._reader.read()

    def pose(self, block: int) -> Pose:
        return _pose_of(self._bodies, block)

    def velocities(self) -> list[Vector]:
        return [body.linvel.to_tuple() for body in self._bodies]

    def velocity(self, block: int) -> Vector:
        return self._bodies[block].linvel.to_tuple()

    def is_touched(self, block: int) -> bool:
        pairs = self._world.narrow_phase.contact_pairs_with(self._colliders[block])
        return any(pair.total_impulse_magnitude() > 0 for pair in pairs)

    def join(self, block: int, hand: Pose, motors: Sequence[Motor]) -> None:
        self._hand.position = _isometry(hand)
        joint = rapier.GenericJoint(rapier.JointAxesMask.empty())
        for axis, motor in zip(_AXES, motors, strict=True):
            joint.set_motor_model(axis, rapier.MotorModel.FORCE_BASED)
            joint.set_motor_position(axis, 0.0, motor.stiffness, motor.damping)
            joint.set_motor_max_force(axis, motor.limit)
        self._joint = self._world.impulse_joints.insert(
            self._hand_handle, self._handles[block], joint
        )

    def part(self) -> None:
        if self._joint is not None:
            self._world.impulse_joints.remove(self._joint)
            self._joint = None

    def move_hand(self, pose: Pose) -> None:
        self._hand.set_next_kinematic_position(_isometry(pose))

    def glide(self, block: int) -> None:
        body = self._bodies[block]
        self._hand.position = body.position = self._hand.next_position
        body.linvel = body.angvel = _STILL

    def shift(self, block: int, x: float, z: float) -> None:
        for body in (self._hand, self._bodies[block]):
            from_x, y, from_z = body.translation.to_tuple()
            body.translation = rapier.Vec3(from_x + x, y, from_z + z)

    def hand_impulse(self) -> tuple[float, float]:
        if self._joint is None:
            return 0.0, 0.0
        joint = self._world.impulse_joints[self._joint].data
        along, across = joint.motor(_AXES[0]), joint.motor(_AXES[2])
        assert along is not None and across is not None
        return along.impulse, across.impulse

    def _collider(self, block: int) -> rapier.Collider:
        return self._world.colliders[self._colliders[block]]


def _pose_of(bodies: Sequence[rapier.RigidBody], block: int) -> Pose:
    body = bodies[block]
    return body.translation.to_tuple() + body.rotation.to_tuple()


def _isometry(pose: Pose) -> rapier.Isometry3:
    x, y, z, i, j, k, w = pose
    return rapier.Isometry3((x, y, z), rapier.Rotation3.from_quaternion(w, i, j, k))
