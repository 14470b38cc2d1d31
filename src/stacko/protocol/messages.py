"""What the server sends on a socket as JSON. Poses go in binary frames."""

from msgspec import Struct

from stacko.protocol.events import Fell, Felt, Moved
from stacko.protocol.requests import Emoji
from stacko.protocol.views import Measures, ParsedMove, RoomView


class MoveMade(Moved, frozen=True, tag="moved"):
    """A move as clients are told of it, with what they would need the rules to work out."""

    parsed: ParsedMove
    skipped: int | None
    """The seat that misses its turn by this move."""


class _Message(Struct, frozen=True, tag_field="type"):
    pass


class Welcome(_Message, frozen=True, tag="welcome"):
    guest: str
    token: str
    last_id: int
    version: int
    measures: Measures


class Update(_Message, frozen=True, tag="update"):
    number: int
    """Rises by one with each stored change."""
    events: tuple[Felt | MoveMade | Fell, ...]
    room: RoomView


class Done(_Message, frozen=True, tag="done"):
    id: int


class Refused(_Message, frozen=True, tag="refused"):
    id: int | None
    code: str
    message: str


class Advice(_Message, frozen=True, tag="advice"):
    position: str
    move: str
    block: int | None
    parsed: ParsedMove


class Reaction(_Message, frozen=True, tag="reaction"):
    seat: int | None
    emoji: Emoji


class Torch(_Message, frozen=True, tag="torch"):
    block: int


class Pong(_Message, frozen=True, tag="pong"):
    pass


ServerMessage = Welcome | Update | Done | Refused | Advice | Reaction | Torch | Pong
