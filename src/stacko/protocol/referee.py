"""A game on a real tower: all that has happened in it, and what the referee makes of that."""

from typing import Annotated

from msgspec import Meta, Struct

from stacko.protocol.requests import HouseRule
from stacko.protocol.views import DemandView


class RefereeLog(Struct, frozen=True, forbid_unknown_fields=True):
    players: int
    first: int = 0
    house_rules: Annotated[tuple[HouseRule, ...], Meta(max_length=4)] = ()
    entries: Annotated[tuple[str, ...], Meta(max_length=2_000)] = ()
    """Each a block such as `R3`, an overruled `!R3`, a colour as `=G`, `none` or `fell`."""


class Ruling(Struct, frozen=True):
    to_move: int
    clockwise: bool
    asked: DemandView
    skipped: int | None
    """The seat that the last entry passed over."""
    loser: int | None
    winner: int | None
