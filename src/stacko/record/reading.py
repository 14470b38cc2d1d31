"""Opens a record from a file that anyone may have re-saved, damaged or edited."""

import unicodedata
from contextlib import suppress
from typing import Any

import msgspec

from stacko.errors import StackoError
from stacko.protocol.poses import ENTRY_SIZE, FAR
from stacko.record.motion import check_motion
from stacko.record.parsing import MAX_NESTING as MAX_NESTING
from stacko.record.parsing import parse_json
from stacko.record.record import FALL, FORMAT, VERSION, Record, Step, checks
from stacko.rules import MAX_PLAYERS, Game, RulesError
from stacko.rules.errors import quote

MAX_RECORD = 16_000_000

_LONGEST_MOVE = 40
_LONGEST_DECOMPOSED_NAME = 400


class RecordError(StackoError):
    """A file that is not a true record. `move` is the number of the first bad move, from 1."""

    def __init__(self, code: str, message: str, move: int | None = None) -> None:
        super().__init__(code, message)
        self.move = move


def read_record(data: bytes) -> Record:
    """The record in a file, checked move by move. Raises `RecordError`."""
    document = _document(data)
    _compose_names(document)
    malformed = _cut_at_malformed_move(document)
    try:
        record = msgspec.convert(document, Record)
        chain = checks(record.opening, record.moves, record.crash)
    except ValueError as error:
        raise RecordError("damaged_record", f"the record is damaged: {_printable(error)}") from None
    blocks = _verify_moves(record, chain)
    if malformed:
        raise malformed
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


def _document(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_RECORD:
        raise RecordError("too_large", f"a record is at most {MAX_RECORD // 10**6} MB")
    try:
        document = parse_json(data)
    except ValueError as error:
        raise RecordError("not_a_record", str(error)) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise RecordError("not_a_record", "the file is JSON, but not a Stacko record")
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise RecordError(
            "newer_record",
            f"the record has format version {quote(version)}, and this Stacko reads up to "
            f"{VERSION}: update Stacko to open it",
        )
    if version not in range(1, VERSION + 1):
        shown = "a list or an object" if isinstance(version, list | dict) else quote(version)
        raise RecordError("damaged_record", f"{shown} is not a format version")
    return document


def _compose_names(document: dict[str, Any]) -> None:
    """Names are stored composed, and some editors take an Å apart."""
    # A document of another shape is refused next, with a message that says where.
    with suppress(KeyError, TypeError):
        for player in document["opening"]["players"][:MAX_PLAYERS]:
            # Composing takes quadratic time.
            if len(player["name"]) <= _LONGEST_DECOMPOSED_NAME:
                player["name"] = unicodedata.normalize("NFC", player["name"])


def _cut_at_malformed_move(document: dict[str, Any]) -> RecordError | None:
    """Its error has to wait, because an earlier move may be wrong too."""
    moves = document.get("moves")
    for index, move in enumerate(moves if isinstance(moves, list) else []):
        try:
            msgspec.convert(move, Step)
        except ValueError as error:
            del document["moves"][index:]
            return _bad_move(index + 1, _printable(error))
    return None


def _verify_moves(record: Record, chain: list[str]) -> int:
    """Returns the number of blocks in the game."""
    opening = record.opening
    try:
        game = Game.parse(opening.position)
    except RulesError as error:
        raise RecordError("damaged_record", f"the starting position is wrong: {error}") from None
    blocks = sum(block is not None for level in game.levels for block in level) + bool(game.held)
    if record.opening_check != chain[0]:
        raise RecordError("damaged_record", "the players or the starting tower have been changed")
    if len(opening.players) != game.players or not _has_every_block(opening.poses, blocks):
        raise RecordError("damaged_record", "the players or poses do not fit the starting position")
    for number, step in enumerate(record.moves, start=1):
        try:
            fallen = number > 1 and record.moves[number - 2].move == FALL
            game = _follow(game, step, opening.physics, fallen)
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


def _follow(game: Game, step: Step, physics: bool, fallen: bool) -> Game:
    if step.seat != game.to_move:
        raise ValueError(f"it was seat {game.to_move}'s turn, not seat {quote(step.seat)}'s")
    if fallen:
        raise ValueError("the tower had already fallen")
    if len(step.move) > _LONGEST_MOVE:
        raise ValueError("it is too long to be a move")
    if step.move != FALL:
        after = game.play(step.move, judged=not physics)
    elif physics or game.outcome:
        after = game.topple()
    else:
        raise ValueError("with steady hands, nothing here brings the tower down")
    # Writing a position costs a fraction of parsing one.
    if step.position == str(after):
        return after
    if Game.parse(step.position) == after:
        raise ValueError("its position is not written as a record writes it")
    raise ValueError("it does not lead to the position that is written for it")


def _bad_move(number: int, reason: str, move: str | None = None) -> RecordError:
    shown = "" if move is None else f" ({quote(move)})"
    return RecordError("bad_record_move", f"move {number}{shown} is wrong: {reason}", number)


def _printable(error: Exception) -> str:
    """The decoder's message can hold a key from the file."""
    return repr(str(error)[:200])[1:-1]
