"""Eight named bots, each a strategy with a hand. docs/internals/measurements.md ranks them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rung:
    name: str
    strategy: str
    """A name for `stacko.bots.make`."""
    hand: str
    """A name for `stacko.bots.hands.make_hand`, at a table with physics."""


LADDER: tuple[Rung, ...] = (
    Rung("tumble", "careless", "hasty"),
    Rung("dash", "flashy", "hasty"),
    Rung("doodle", "wandering", "blind"),
    Rung("tock", "sides", "tapping"),
    Rung("moss", "generous", "careful"),
    Rung("vix", "greedy", "careful"),
    Rung("sage", "expert", "careful"),
    Rung("atlas", "veteran", "careful"),
)
"""Weakest first."""


def rung_named(name: str) -> Rung | None:
    return next((rung for rung in LADDER if rung.name == name), None)
