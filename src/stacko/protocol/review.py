"""The review of a game: a point for each take, and what was found. docs/bots.md explains it."""

from typing import Literal

from msgspec import Struct


class ReviewPoint(Struct, frozen=True):
    """A take, or a last pull that the fall ended before its block was out."""

    step: int
    """The number of its step in the record, from 1."""
    seat: int
    safe: int
    """The safe matches that the mover had."""
    sway: float
    """In mm, how far the tower moved during the take and its stacking. 0 with steady hands."""
    position: str
    """The game just before the take."""


class Finding(Struct, frozen=True):
    kind: Literal["turning_point", "missed_win", "tight_pull"]
    step: int
    """That of the point which it is about."""
    seat: int
    proved: bool
    """By the solver, for steady hands. Otherwise it is an estimate."""
    better: str | None
    """A take, or else the stack or the colour that should have followed the take."""
    better_block: str | None
    """Such as "R3", if `better` is a take."""


class Review(Struct, frozen=True):
    physics: bool
    points: tuple[ReviewPoint, ...]
    findings: tuple[Finding, ...]
    """In order of step."""
    proved_from: int | None
    """The earliest step back to which the solver settled the game. Nothing is proved before it."""
