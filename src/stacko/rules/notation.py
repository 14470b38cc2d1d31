"""A position as one line of text, and back."""

import re
from typing import NamedTuple

from stacko.rules import tower
from stacko.rules.blocks import BLOCKS, CODES, EMPTY, MAX_BLOCKS, REVERSE, SKIP, WILD_CODE, Block
from stacko.rules.demand import Demand
from stacko.rules.errors import NotationError, quote, readable
from stacko.rules.turn import HOUSE_RULES, MAX_PLAYERS, Turn, shared

_TEXTS = {EMPTY: "-"} | {code: str(block) for code, block in BLOCKS.items()}
_CODES = {text: code for code, text in _TEXTS.items()}
_NUMBER = re.compile(r"[0-9]{1,9}")


class Position(NamedTuple):
    slots: bytes
    held: int
    turn: Turn
    fallen: bool


def write(position: Position) -> str:
    slots, held, turn, fallen = position
    texts = [_TEXTS[code] for code in slots]
    fields = [
        "/".join(",".join(texts[start : start + 3]) for start in range(0, len(texts), 3)),
        turn.players,
        turn.to_move,
        "cw" if turn.clockwise else "ccw",
        turn.demand,
        _TEXTS[held],
        "-" if turn.previous is None else turn.previous,
        *(name for name in HOUSE_RULES if name in turn.house_rules),
        *(["fallen"] if fallen else []),
    ]
    return " ".join(map(str, fields))


def read(text: str) -> Position:
    fields = re.sub(r" ?([,/]) ?", r"\1", " ".join(readable(text, "position").split())).split()
    if len(fields) < 7:
        raise NotationError(
            "missing_fields",
            "a position has seven fields (levels, players, seat to move, direction, demand, "
            f"held block, previous seat), and this has {len(fields)}",
        )
    levels, count, to_move, direction, demand, held, previous = fields[:7]
    slots = b"".join(_level(level, n) for n, level in enumerate(levels.split("/"), start=1))
    if not _NUMBER.fullmatch(count) or not 1 <= (players := int(count)) <= MAX_PLAYERS:
        raise NotationError(
            "bad_players", f"a game has 1 to {MAX_PLAYERS} players, not {quote(count)}"
        )
    if direction not in ("CW", "CCW"):
        raise NotationError(
            "bad_direction", f"the direction is cw or ccw, not {quote(direction.lower())}"
        )
    words = _words(fields[7:])
    turn = Turn(
        players,
        words - {"fallen"},
        _seat(to_move, players, "seat to move"),
        direction == "CW",
        None if previous == "-" else _seat(previous, players, "previous seat"),
        Demand.parse(demand),
    )
    position = Position(slots, _code(held), turn, "fallen" in words)
    _check_tower(position)
    _check_turn(position)
    return position._replace(turn=shared(turn))


def _code(text: str) -> int:
    return _CODES[text] if text in _CODES else CODES[Block.parse(text)]


def _level(text: str, number: int) -> bytes:
    slots = text.split(",")
    if len(slots) != 3:
        raise NotationError(
            "bad_level", f"a level has three slots, and level {number} has {len(slots)}"
        )
    return bytes(map(_code, slots))


def _seat(text: str, players: int, what: str) -> int:
    if not _NUMBER.fullmatch(text) or int(text) >= players:
        raise NotationError("bad_seat", f"the {what} is from 0 to {players - 1}, not {quote(text)}")
    return int(text)


def _words(fields: list[str]) -> frozenset[str]:
    words = [field.lower() for field in fields]
    for word in words:
        if word not in (*HOUSE_RULES, "fallen"):
            raise NotationError(
                "bad_house_rule",
                f"{quote(word)} is not a house rule ({', '.join(HOUSE_RULES)}) or 'fallen'",
            )
        if words.count(word) > 1:
            raise NotationError("bad_house_rule", f"{quote(word)} is written twice")
    return frozenset(words)


def _check_tower(position: Position) -> None:
    slots, held, _, fallen = position
    blocks = len(slots) - slots.count(EMPTY) + (held != EMPTY)
    if blocks > MAX_BLOCKS:
        raise NotationError(
            "too_many_blocks", f"a game has at most {MAX_BLOCKS} blocks, and this has {blocks}"
        )
    height = len(slots) // 3
    empty = [n for n in range(1, height + 1) if slots[3 * n - 3 : 3 * n] == tower.EMPTY_LEVEL]
    # Only the take that ended the game can have emptied a level.
    excused = 1 if fallen and held and height not in empty else 0
    if len(empty) > excused:
        raise NotationError("empty_level", f"level {empty[-1]} is empty")
    reachable, cap, _ = tower.split(slots)
    if EMPTY in cap:
        raise NotationError("bad_top", "the top level or the one below it must be complete")
    if not reachable:
        raise NotationError(
            "too_short", "there must be a level to take from, below the highest complete one"
        )


def _check_turn(position: Position) -> None:
    slots, held, turn, _ = position
    demand = turn.demand
    if turn.previous == turn.to_move:
        raise NotationError("bad_seat", "the previous seat cannot be the seat to move")
    if demand.face in (REVERSE, SKIP) and "symbols" not in turn.house_rules:
        raise NotationError("bad_demand", f"the demand {demand} needs the house rule 'symbols'")
    if demand.naming and held:
        raise NotationError("bad_held", "no block can be held while a colour is to be named")
    if demand.naming and WILD_CODE not in slots[-3:]:
        raise NotationError("bad_demand", "a colour is to be named, but no Wild is on top")
    if held and not demand.accepts(BLOCKS[held]):
        raise NotationError(
            "bad_held", f"the held block {BLOCKS[held]} does not meet the demand {demand}"
        )
