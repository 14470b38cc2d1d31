"""A table as plain data, to be stored."""

from msgspec import Struct

from stacko.geometry import Pose
from stacko.protocol.events import Feel
from stacko.protocol.observation import Layout


class Nudge(Struct, frozen=True):
    """A block that has been moved but not taken, and the place that it goes back to."""

    block: int
    home: Pose


class Snapshot(Struct, frozen=True):
    position: str
    seed: int
    """Decides the blocks' thicknesses, so it is not for the players' eyes."""
    physics: bool
    layout: Layout
    held: int | None
    poses: tuple[Pose, ...]
    stacked: int
    simulated_seconds: float
    feels: dict[int, Feel]
    nudge: Nudge | None
    at_rest: bool
    """If not, the restored table runs on, so that a fall is charged to the same player."""
    gentle: tuple[int, ...] = ()
    thicknesses: tuple[float, ...] = ()
    """Empty where the seed decides them."""
