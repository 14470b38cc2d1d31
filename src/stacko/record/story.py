"""What was worth remembering in a game, read from its record."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from stacko.protocol.poses import NO_BLOCK
from stacko.protocol.responses import Highlight
from stacko.record.movement import movements
from stacko.record.record import OUT_OF_TIME, Record
from stacko.rules import Game, Move

_CLOSE = 0.2
"""In cm. Less than this is the give of any pull."""
_MOST_MOTION = 10_000_000
"""In bytes. A long game has less than a tenth as much."""


class TakeMade(NamedTuple):
    number: int
    """Of its step in the record, from 1."""
    seat: int
    block: str
    load: int
    """The blocks that lay on its level."""
    centre: bool
    safe: int
    """How many safe matches there were to choose from."""
    stand_in: bool


def _stacked_takes(record: Record, games: Sequence[Game]) -> Iterator[TakeMade]:
    for number, (step, following) in enumerate(pairwise(record.moves), 1):
        game = games[number - 1]
        if following.move.startswith("^"):
            take = Move.parse(step.move)
            load = game.blocks_above(take.level)
            block, safe = str(game.block_at(take)), len(game.safe_moves)
            yield TakeMade(number, step.seat, block, load, take.slot == "b", safe, step.stand_in)


def _sways(record: Record, takes: Sequence[TakeMade]) -> Iterator[tuple[float, int, TakeMade]]:
    """In cm, each with the block that was handled."""
    moved = list(movements(record, range(1, len(record.moves) + 1), _MOST_MOTION))
    for take in takes:
        sways = moved[take.number - 1].sways
        yield from ((cm, block, take) for block, cm in sways.items() if block != NO_BLOCK)


def story_of(record: Record, games: Sequence[Game]) -> Iterator[Highlight]:
    """In a cooperative game nobody sets a trap."""
    if not (takes := list(_stacked_takes(record, games))):
        return
    blameless = record.opening.cooperative or record.moves[-1].move == OUT_OF_TIME
    setter = None if blameless else _trap_setter(games)
    if bait := next((take for take in reversed(takes) if take.seat == setter), None):
        yield Highlight("trap", bait.seat, bait.block, 0, bait.stand_in)
    boldest = max(takes, key=lambda take: (take.load, take.centre, take.number))
    yield Highlight("boldest", boldest.seat, boldest.block, boldest.load, boldest.stand_in)
    calls = _sways(record, takes) if record.opening.physics else ()
    cm, number, take = max(calls, default=(0.0, 0, takes[0]))
    if cm >= _CLOSE:
        block = str(games[0].blocks[number])
        yield Highlight("closest", take.seat, block, round(10 * cm), take.stand_in)
    elif narrow := next((take for take in reversed(takes) if take.safe == 1), None):
        yield Highlight("last_match", narrow.seat, narrow.block, 1, narrow.stand_in)


def _trap_setter(games: Sequence[Game]) -> int | None:
    """Who moved before a last take that had no safe match."""
    for game in reversed(games):
        if game.legal_moves and game.legal_moves[0].kind == "take":
            return None if game.safe_moves else game.previous
    return None
