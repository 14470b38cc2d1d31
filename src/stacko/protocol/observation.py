"""All that a player can see and feel at the table. A block's thickness is never in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from stacko.geometry import Pose
from stacko.protocol.events import Feel
from stacko.rules import Game, Move

Layout = tuple[tuple[int | None, ...], ...]
"""The number of the block in each slot, shaped like `Game.levels`."""

Phase = Literal[
    "choose",  # nothing is in hand
    "tap",  # a tap is under way
    "pull",  # a gripped block is still in the tower
    "return",  # a block is going back
    "carry",  # a taken block is on its way up
    "place",  # it hovers over the top, waiting to be lined up
    "settle",  # it is being set down, and the tower is not yet at rest
    "name",  # a colour is to be named
    "fall",  # the game is decided and blocks are still tumbling
    "over",
]

Stop = Literal["tower_follows", "block_stuck"]
"""Why the hand gave up a pull that could neither free its block nor fell the tower."""

SNUG_FROM, TIGHT_FROM = 1 / 3, 2 / 3
"""The resistances at which a block stops being loose, and starts being tight."""


class Reading(NamedTuple):
    """What the hand feels and the ear hears in one tick. Each number runs from 0 to 1."""

    resistance: float = 0.0
    """Loose below `SNUG_FROM`, and tight above `TIGHT_FROM`."""
    sway: float = 0.0
    """How far the tower has followed the hand, where 1 is about to fall."""
    warning: bool = False
    """The tower has begun to follow: time to back off."""
    scrape: float = 0.0
    """Loudness of sliding contacts."""
    knock: float = 0.0
    """Loudness of new impacts."""


@dataclass(frozen=True, slots=True)
class Sight:
    game: Game
    phase: Phase
    layout: Layout
    poses: Sequence[Pose]
    """By block number."""
    in_hand: int | None
    reading: Reading
    feels: Mapping[int, Feel]
    """This take's answers to taps, by block number."""
    spots: Mapping[str, Pose]
    """While a block is held: where it would lie in each free slot ("a", "b", "c")."""
    stopped: Stop | None = None
    """Why the hand gave up the last pull, until a block is touched again."""
    remembered: Mapping[Move, Feel] = field(default_factory=dict)
    """What anyone's test has shown of each block, by its take, until its level changes."""
    gentle: bool = False
    """The seat to move is refused an unsafe take while it has a safe one."""
    weights: Mapping[int, float] = field(default_factory=dict)
    """By block number, for those that are plainly heavier than the rest."""
    tilt: float = 0.0
    """The slope of the table."""
