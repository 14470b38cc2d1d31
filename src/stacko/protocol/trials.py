"""Trials: what each asks for, how an attempt stands, and what stars unlock."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

GoalKind = Literal[
    "find", "pull", "gold", "stack", "height", "straighten", "lean", "paint", "trap"
]  # fmt: skip
Measure = Literal["taps", "blocks", "seconds", "wobble", "lean"]
TrialVerdict = Literal["won", "fell", "woke", "lost_gold", Measure]
"""A measure's name says that its limit was passed."""
Hat = Literal[
    "none", "party", "cap", "flower", "chef", "pirate", "viking", "wizard", "builder", "crown"
]  # fmt: skip
Scene = Literal["home", "garden", "beach", "snow", "castle", "space"]

HATS: dict[Hat, int] = {
    "none": 0, "party": 6, "cap": 15, "flower": 33, "chef": 45, "pirate": 72, "viking": 87,
    "wizard": 120, "builder": 135, "crown": 170,
}  # fmt: skip
SCENES: dict[Scene, int] = {
    "home": 0, "garden": 24, "beach": 57, "snow": 102, "castle": 144, "space": 156,
}  # fmt: skip
"""The stars that unlock each."""
MOST_STARS = 3

Text = Annotated[str, Meta(min_length=1, max_length=140)]


class Words(Struct, frozen=True, forbid_unknown_fields=True):
    en: Text
    nb: Text


class Goal(Struct, frozen=True):
    kind: GoalKind
    amount: int


class Limit(Struct, frozen=True):
    measure: Measure
    most: int


class TrialView(Struct, frozen=True):
    id: str
    name: Words
    tip: Words
    goal: Goal
    """Reaching it wins the first star."""
    limits: tuple[Limit, ...]
    """Passing one ends the attempt."""
    stars: tuple[Limit, ...]
    """Each one that is kept wins another star."""
    gold: tuple[int, ...]
    """By block number, as `sleepers` are."""
    sleepers: tuple[int, ...]
    lesson: bool


class Chapter(Struct, frozen=True):
    name: Words
    trials: tuple[TrialView, ...]


class TrialList(Struct, frozen=True):
    chapters: tuple[Chapter, ...]


class Attempt(Struct, frozen=True):
    """It is stored with its table, so a change here needs a step in migrations.py."""

    reached: int = 0
    """How far it has got, in the unit of the goal's amount."""
    tapped: tuple[int, ...] = ()
    """The block of each tap."""
    found: tuple[int, ...] = ()
    """Those that felt loose."""
    gold: tuple[int, ...] = ()
    """The gold blocks that are won."""
    blocks: int = 0
    """Stacked by the player."""
    seconds: float = 0.0
    """From the first touch, in the player's own turns, until no limit is left to pass."""
    wobble: float = 0.0
    """In mm: the furthest that one move has left an untouched block from where it was."""
    lean: int = 0
    """In hundredths, after the latest block."""
    warned: bool = False
    """The tower has followed a pull."""
    timing: bool = False
    """`seconds` is running."""
    kept: tuple[bool, ...] = ()
    """For each of the trial's `stars`."""
    verdict: TrialVerdict | None = None
    stars: int = 0


class Gesture(Struct, frozen=True):
    """What a lesson shows next. To `try` is to pull a little, and let go."""

    kind: Literal["tap", "pull", "try", "stack", "name"]
    block: int | None = None


class AttemptView(Struct, frozen=True):
    trial: TrialView
    attempt: Attempt
    shown: Gesture | None
    next: str | None
    """The id of the trial that follows it on the map."""
