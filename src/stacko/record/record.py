"""A game as it was played: who sat where, each move with its result, and the real motion."""

import json
from collections.abc import Iterable
from hashlib import sha256
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace

from stacko.rules import MAX_BLOCKS, MAX_PLAYERS
from stacko.rules.errors import MAX_TEXT

FORMAT = "stacko-record"
VERSION = 5
"""Every earlier version is read too."""
MAX_STEPS = 10_000
"""Several times as many as the longest game has."""
FALL = "fall"
"""Stands in place of a move where the tower came down."""
OUT_OF_TIME = "time"
"""The same where the mover's fuse burnt out. Since version 5."""
_LATER_FLAGS = ("stand_in", "gentle", "cooperative", "twist", "marked", "teams")
"""Left out unless they are set, so that a game has the same checks in every version."""


# The checks cover the fields' names in this order, so none may be renamed or moved.
class Player(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=400)]
    """With room for the letters that an editor has taken apart."""
    bot: Annotated[str, Meta(max_length=20)] | None = None
    gentle: bool = False
    """The seat had help with its pulls. Since version 3."""


class Opening(Struct, frozen=True, forbid_unknown_fields=True):
    started: Annotated[int, Meta(ge=0, lt=2**36)]
    """Seconds since 1970."""
    players: Annotated[tuple[Player, ...], Meta(max_length=MAX_PLAYERS)]
    physics: bool
    position: Annotated[str, Meta(max_length=MAX_TEXT)]
    poses: bytes
    cooperative: bool = False
    """The players were on one side, so nobody lost. Since version 4."""
    twist: Annotated[str, Meta(max_length=20)] | None = None
    """Since version 5, as are the blocks that it has `marked`, and each seat's side in `teams`."""
    marked: Annotated[tuple[int, ...], Meta(max_length=MAX_BLOCKS)] = ()
    teams: Annotated[tuple[int, ...], Meta(max_length=MAX_PLAYERS)] = ()


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    seat: int
    move: Annotated[str, Meta(max_length=40)]
    position: Annotated[str, Meta(max_length=MAX_TEXT)]
    """The game after the move."""
    motion: bytes
    """What the blocks did on the way to it."""
    check: str = ""
    stand_in: bool = False
    """A bot made the move for the seat's person. Since version 2."""

    @property
    def ends_the_game(self) -> bool:
        return self.move in (FALL, OUT_OF_TIME)


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    format: str
    version: int
    opening: Opening
    opening_check: str
    moves: Annotated[tuple[Step, ...], Meta(max_length=MAX_STEPS)]
    crash: bytes
    """The motion after the game was decided. Empty while the tower stands."""
    check: str


def seal(opening: Opening, steps: Iterable[Step], crash: bytes) -> Record:
    """Chain a checksum through the game, so that an edit shows at the move where it was made."""
    steps = tuple(steps)
    first, *links, last = checks(opening, steps, crash)
    moves = tuple(replace(step, check=link) for step, link in zip(steps, links, strict=True))
    return Record(FORMAT, VERSION, opening, first, moves, crash, last)


def checks(opening: Opening, steps: Iterable[Step], crash: bytes) -> list[str]:
    """The opening's check, each step's, and the last."""
    chain = [_link("", opening)]
    for step in steps:
        chain.append(_link(chain[-1], replace(step, check="")))
    return [*chain, _link(chain[-1], crash)]


def write_record(record: Record) -> bytes:
    return msgspec.json.format(msgspec.json.encode(_written(to_builtins(record))), indent=1) + b"\n"


def _written(part: object) -> object:
    if isinstance(part, dict):
        return {
            key: _written(each) for key, each in part.items() if each or key not in _LATER_FLAGS
        }
    return [_written(each) for each in part] if isinstance(part, tuple) else part


def _link(chain: str, part: object) -> str:
    written = json.dumps(_written(to_builtins(part)), ensure_ascii=False, separators=(",", ":"))
    return sha256((chain + written).encode()).hexdigest()[:16]
