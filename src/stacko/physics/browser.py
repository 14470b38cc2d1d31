"""The engine in a browser: web/worker/engine.ts, on Rapier's WebAssembly build.

A call into JavaScript is slow, and slower with a tuple, so numbers cross singly or as one array.
"""

import json
import struct
from collections.abc import Sequence
from contextlib import suppress

import js
from pyodide.ffi import JsException

from stacko.geometry import Pose, Vector
from stacko.physics.engine import Combining, Motor, Tuning

_POSE, _VECTOR, _PAIR = struct.Struct("<7f"), struct.Struct("<3f"), struct.Struct("<2f")


class BrowserEngine:
    def __init__(self) -> None:
        self._js = engine = js.Engine.new()
        self.step, self.halt, self.part = engine.step, engine.halt, engine.part
        self.glide, self.shift, self.is_touched = engine.glide, engine.shift, engine.isTouched
        self.clear_ground, self.add_disc = engine.clearGround, engine.addDisc
        self.set_damping, self.set_gravity_scale = engine.setDamping, engine.setGravityScale
        # Looking a method up costs as much as calling it.
        self._poses, self._pose, self._velocity = engine.poses, engine.pose, engine.velocity
        self._move_hand, self._hand_impulse = engine.moveHand, engine.handImpulse

    def __del__(self) -> None:
        # After a panic, Rapier refuses to free the world.
        with suppress(JsException):
            self._js.free()

    def add_blocks(
        self, poses: Sequence[Pose], halves: Sequence[Vector], friction: float, sweep: float
    ) -> None:
        self._js.addBlocks(_plain(poses), _plain(halves), friction, sweep)

    def add_plane(self, normal: Vector, point: Vector, friction: float) -> None:
        self._js.addPlane(_plain(normal), _plain(point), friction)

    def tune(self, tuning: Tuning) -> None:
        self._js.tune(_plain(tuning._asdict()))

    def set_gravity(self, gravity: Vector) -> None:
        self._js.setGravity(*gravity)

    def set_mass(self, block: int, mass: float, inertia: Vector) -> None:
        self._js.setMass(block, mass, *inertia)

    def set_friction(self, block: int, friction: float, combining: Combining) -> None:
        self._js.setFriction(block, friction, combining)

    def set_shape(self, block: int, halves: Vector, bevel: float) -> None:
        self._js.setShape(block, bevel, *halves)

    def set_velocity(self, block: int, velocity: Vector) -> None:
        self._js.setVelocity(block, *velocity)

    def poses(self) -> tuple[Pose, ...]:
        return tuple(_POSE.iter_unpack(self._poses().to_bytes()))

    def pose(self, block: int) -> Pose:
        return _POSE.unpack(self._pose(block).to_bytes())

    def velocities(self) -> list[Vector]:
        return list(_VECTOR.iter_unpack(self._js.velocities().to_bytes()))

    def velocity(self, block: int) -> Vector:
        return _VECTOR.unpack(self._velocity(block).to_bytes())

    def join(self, block: int, hand: Pose, motors: Sequence[Motor]) -> None:
        self._js.join(block, _plain(hand), _plain(motors))

    def move_hand(self, pose: Pose) -> None:
        self._move_hand(*pose)

    def hand_impulse(self) -> tuple[float, float]:
        return _PAIR.unpack(self._hand_impulse().to_bytes())


def _plain(value: object) -> object:
    return js.JSON.parse(json.dumps(value))
