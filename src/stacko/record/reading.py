"""Opens a record from a file that anyone may have re-saved, damaged or edited."""

import json
import re
import unicodedata
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from stacko.errors import StackoError
from stacko.protocol.poses import ENTRY_SIZE, FAR
from stacko.record.motion import check_motion
from stacko.record.record import FALL, OUT_OF_TIME, VERSION, Opening, Record, Step, checks
from stacko.rules import Game, RulesError
from stacko.rules.errors import quote
from stacko.terminal import plain

T = TypeVar("T")

MAX_RECORD = 16_000_000


class RecordError(StackoError):
    """A file that is not a true record. `move` is the number of the first bad move, from 1."""

    def __init__(self, code: str, message: str, move: int | None = None) -> None:
        super().__init__(code, message)
        self.move = move


class _Format(Struct):
    format: Literal["stacko-record"]


class _Version(Struct):
    version: Annotated[int, Meta(ge=1)]


def read_record(data: bytes) -> Record:
    """The record in a file of any version, checked move by move. Raises `RecordError`."""
    record = _parsed(data)
    # Names are stored composed, and some editors take an Å apart.
    players = (
        replace(p, name=unicodedata.normalize("NFC", p.name)) for p in record.opening.players
    )
    opening = replace(record.opening, players=tuple(players))
    record = replace(record, version=VERSION, opening=opening)
    chain = checks(record.opening, record.moves, record.crash)
    blocks = _verify_moves(record, chain)
    if record.check != chain[-1]:
        raise _bad_move(len(record.moves) + 1, "the end of the game has been changed or cut off")
    if record.crash:
        try:
            check_motion(record.crash, blocks)
        except ValueError as error:
            raise _bad_move(len(record.moves), str(error)) from None
    return record


def positions(record: Record) -> list[Game]:
    """The start, and then the game after each move."""
    after = (Game.parse(step.position) for step in record.moves)
    return [Game.parse(record.opening.position), *after]


def _parsed(data: bytes) -> Record:
    """Decoded straight into its types, so that a file cannot make anything else be built."""
    if len(data) > MAX_RECORD:
        raise RecordError("too_large", f"a record is at most {MAX_RECORD // 10**6} MB")
    try:
        data = _as_utf8(data)
        msgspec.json.decode(data, type=_Format)
    except (msgspec.ValidationError, RecursionError):
        raise RecordError("not_a_record", "the file is not a Stacko record") from None
    except ValueError as error:
        raise RecordError("not_a_record", f"the file is not JSON: {error}") from None
    if (version := _decode(data, _Version).version) > VERSION:
        raise RecordError(
            "newer_record",
            f"the record has format version {quote(version)}, and this Stacko reads up to "
            f"{VERSION}: update Stacko to open it",
        )
    return _decode(data, Record)


def _as_utf8(data: bytes) -> bytes:
    try:
        return data.decode(json.detect_encoding(data)).encode()
    except UnicodeError:
        # An editor's "ANSI". If the guess changes a name, the checksum says so.
        return data.decode("cp1252").encode()


def _decode(data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except ValueError as error:
        # The decoder's message can hold a key from the file.
        reason = plain(str(error)[:150])
    if move := re.search(r"at `\$\.moves\[(\d+)]", reason):
        raise _bad_move(int(move[1]) + 1, reason)
    raise RecordError("damaged_record", f"the record is damaged: {reason}")


def _verify_moves(record: Record, chain: list[str]) -> int:
    """Returns the number of blocks in the game."""
    opening = record.opening
    try:
        game = Game.parse(opening.position)
    except RulesError as error:
        raise RecordError("damaged_record", f"the starting position is wrong: {error}") from None
    blocks = len(game.blocks)
    if record.opening_check != chain[0]:
        raise RecordError("damaged_record", "the players or the starting tower have been changed")
    if len(opening.players) != game.players or not _has_every_block(opening.poses, blocks):
        raise RecordError("damaged_record", "the players or poses do not fit the starting position")
    for number, step in enumerate(record.moves, start=1):
        try:
            fallen = number > 1 and record.moves[number - 2].ends_the_game
            game = _follow(game, step, opening, fallen)
            check_motion(step.motion, blocks)
        except ValueError as error:
            raise _bad_move(number, str(error), step.move) from None
        if step.check != chain[number]:
            raise _bad_move(number, "it has been changed since it was played", step.move)
    return blocks


def _has_every_block(poses: bytes, blocks: int) -> bool:
    """Each once, whole and in order, with at most one far centre."""
    numbers, far = poses[::ENTRY_SIZE], bytes([FAR])
    return (
        len(poses) % ENTRY_SIZE == 0
        and numbers.replace(far, b"") == bytes(range(blocks))
        and not numbers.startswith(far)
        and 2 * far not in numbers
    )


def _follow(game: Game, step: Step, opening: Opening, fallen: bool) -> Game:
    if step.seat != game.to_move:
        raise ValueError(f"it was seat {game.to_move}'s turn, not seat {quote(step.seat)}'s")
    if fallen:
        raise ValueError("the tower had already fallen")
    if step.move == OUT_OF_TIME and opening.twist:
        after = game.topple()
    elif step.move != FALL:
        after = game.play(step.move, judged=not opening.physics)
    elif opening.physics or game.outcome:
        after = game.topple()
    else:
        raise ValueError("with steady hands, nothing here brings the tower down")
    # Writing a position costs a fraction of parsing one.
    if step.position == str(after):
        return after
    written = Game.parse(step.position)
    if step.move.startswith(("^", "=")):
        if opening.teams:
            after = after.with_turn(to_move=written.to_move, previous=written.previous)
        if opening.twist:
            after = after.with_turn(demand=written.demand)
        if step.position == str(after):
            return after
    if written == after:
        raise ValueError("its position is not written as a record writes it")
    raise ValueError("it does not lead to the position that is written for it")


def _bad_move(number: int, reason: str, move: str | None = None) -> RecordError:
    shown = "" if move is None else f" ({quote(move)})"
    return RecordError("bad_record_move", f"move {number}{shown} is wrong: {reason}", number)
