"""A game as it was played: who sat where, each move with its result, and the real motion."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

FORMAT = "stacko-record"
VERSION = 1
FALL = "fall"
"""Stands in place of a move where the tower came down."""


class Player(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=100)]
    bot: Annotated[str, Meta(max_length=20)] | None = None


class Opening(Struct, frozen=True, forbid_unknown_fields=True):
    started: Annotated[int, Meta(ge=0, lt=2**36)]
    """Seconds since 1970."""
    players: tuple[Player, ...]
    physics: bool
    position: str
    poses: bytes


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    seat: int
    move: str
    position: str
    """The game after the move."""
    motion: bytes
    """What the blocks did on the way to it."""
    check: str = ""


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    format: str
    version: int
    opening: Opening
    opening_check: str
    moves: tuple[Step, ...]
    crash: bytes
    """The motion after the game was decided. Empty while the tower stands."""
    check: str


def seal(opening: Opening, steps: Iterable[Step], crash: bytes) -> Record:
    """Chain a checksum through the game, so that an edit shows at the move where it was made."""
    chain = first = _link("", opening)
    moves = []
    for step in steps:
        chain = _link(chain, replace(step, check=""))
        moves.append(replace(step, check=chain))
    return Record(FORMAT, VERSION, opening, first, tuple(moves), crash, _link(chain, crash))


def write_record(record: Record) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n"


def _link(chain: str, part: object) -> str:
    return sha256(chain.encode() + msgspec.json.encode(part)).hexdigest()[:16]
