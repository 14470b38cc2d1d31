"""What happens at the table."""

from typing import Literal

from msgspec import Struct

Feel = Literal["loose", "snug", "tight"]


class _Event(Struct, frozen=True, tag_field="type"):
    seat: int


class Felt(_Event, frozen=True, tag="felt"):
    """A tap's answer."""

    block: int
    feel: Feel


class Moved(_Event, frozen=True, tag="moved"):
    """A move of the rules was made: a take, a stack or a named colour."""

    move: str
    block: int | None
    position: str
    """The game after the move."""


class Fell(_Event, frozen=True, tag="fell"):
    """The tower came down, and `seat` loses."""

    position: str
    out_of_time: bool = False
    """Their fuse burnt out, and blew it over."""


Event = Felt | Moved | Fell
