"""What a world asks of a physics engine. Every number comes from the caller, in cm and seconds."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from stacko.geometry import Pose, Vector

Combining = Literal["average", "min", "max"]
"""How a contact's friction comes from those of its two sides."""


class Tuning(NamedTuple):
    seconds: float
    substeps: int
    passes: int
    contact_hertz: float
    ground_hertz: float
    damping_ratio: float
    look_ahead: float
    allowed_overlap: float
    recycle_distance: float
    """A contact is worked out afresh once its bodies have moved this far."""
    top_parting_speed: float
    top_speed: float


class Motor(NamedTuple):
    stiffness: float
    damping: float
    limit: float


class Engine(Protocol):
    """Boxes, numbered in the order given, fixed ground, and one hand. Nothing ever sleeps."""

    def add_blocks(
        self, poses: Sequence[Pose], halves: Sequence[Vector], friction: float, sweep: float
    ) -> None:
        """Once. `halves` are half of each block's sides."""

    def add_plane(self, normal: Vector, point: Vector, friction: float) -> None: ...

    def add_disc(self, radius: float, height: float, friction: float) -> None:
        """Its top is centred on the origin."""

    def clear_ground(self) -> None: ...

    def tune(self, tuning: Tuning) -> None: ...

    def set_gravity(self, gravity: Vector) -> None: ...

    def set_damping(self, damping: float) -> None:
        """Of every block."""

    def set_mass(self, block: int, mass: float, inertia: Vector) -> None: ...

    def set_gravity_scale(self, block: int, scale: float) -> None: ...

    def set_friction(self, block: int, friction: float, combining: Combining) -> None: ...

    def set_shape(self, block: int, halves: Vector, bevel: float) -> None:
        """The bevel is added round the box."""

    def set_velocity(self, block: int, velocity: Vector) -> None: ...

    def halt(self) -> None:
        """Stop every block."""

    def step(self) -> None: ...

    def poses(self) -> tuple[Pose, ...]: ...

    def pose(self, block: int) -> Pose: ...

    def velocities(self) -> list[Vector]: ...

    def velocity(self, block: int) -> Vector: ...

    def is_touched(self, block: int) -> bool: ...

    def join(self, block: int, hand: Pose, motors: Sequence[Motor]) -> None:
        """With a motor along each of the hand's three axes, and then one about each."""

    def part(self) -> None:
        """If a block is joined."""

    def move_hand(self, pose: Pose) -> None:
        """It gets there during the next step."""

    def glide(self, block: int) -> None:
        """Put the hand and this block where the hand is going, at rest."""

    def shift(self, block: int, x: float, z: float) -> None:
        """Move the hand and this block by so much, at once. The block keeps its velocity."""

    def hand_impulse(self) -> tuple[float, float]:
        """Along the hand's x and z, in the last substep."""
