"""A game as it was played: who sat where, each move with its result, and the real motion."""

import json
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from stacko.rules import MAX_PLAYERS
from stacko.rules.errors import MAX_TEXT

FORMAT = "stacko-record"
VERSION = 4
"""Every earlier version is read too."""
MAX_STEPS = 10_000
"""Several times as many as the longest game has."""
FALL = "fall"
"""Stands in place of a move where the tower came down."""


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
    chain = [_link("", _opening_fields(opening))]
    for step in steps:
        chain.append(_link(chain[-1], _step_fields(replace(step, check=""))))
    return [*chain, _link(chain[-1], _text(crash))]


def write_record(record: Record) -> bytes:
    document = {
        "format": record.format,
        "version": record.version,
        "opening": _opening_fields(record.opening),
        "opening_check": record.opening_check,
        "moves": [_step_fields(step) for step in record.moves],
        "crash": _text(record.crash),
        "check": record.check,
    }
    return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"


# The checks cover these names in this order, so they are written out and never change.
def _opening_fields(opening: Opening) -> dict[str, object]:
    return {
        "started": opening.started,
        "players": [_player_fields(player) for player in opening.players],
        "physics": opening.physics,
        "position": opening.position,
        "poses": _text(opening.poses),
        **({"cooperative": True} if opening.cooperative else {}),
    }


def _player_fields(player: Player) -> dict[str, object]:
    return {"name": player.name, "bot": player.bot, **({"gentle": True} if player.gentle else {})}


def _step_fields(step: Step) -> dict[str, object]:
    return {
        "seat": step.seat,
        "move": step.move,
        "position": step.position,
        "motion": _text(step.motion),
        "check": step.check,
        **({"stand_in": True} if step.stand_in else {}),
    }


def _text(data: bytes) -> str:
    return b64encode(data).decode()


def _link(chain: str, part: object) -> str:
    written = json.dumps(part, ensure_ascii=False, separators=(",", ":"))
    return sha256((chain + written).encode()).hexdigest()[:16]
