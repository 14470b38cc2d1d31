"""One game in progress: the rules and the physics together, with no clock and no sockets."""

from stacko.errors import RefusedError
from stacko.geometry import Pose
from stacko.protocol.commands import Command, Drag, Grip, Hold, Name, Release, Stack, Take, Tap
from stacko.protocol.events import Event, Feel, Fell, Felt, Moved
from stacko.protocol.observation import Layout, Phase, Reading, Sight
from stacko.table.layout import ideal_poses
from stacko.table.snapshot import Snapshot
from stacko.table.table import Table

__all__ = [
    "Command",
    "Drag",
    "Event",
    "Feel",
    "Fell",
    "Felt",
    "Grip",
    "Hold",
    "Layout",
    "Moved",
    "Name",
    "Phase",
    "Pose",
    "Reading",
    "RefusedError",
    "Release",
    "Sight",
    "Snapshot",
    "Stack",
    "Table",
    "Take",
    "Tap",
    "ideal_poses",
]
