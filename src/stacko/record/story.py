"""What was worth remembering in a game, read from its record."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from stacko.geometry import Pose
from stacko.protocol.poses import NO_BLOCK, unpack_poses
from stacko.protocol.responses import Highlight
from stacko.protocol.views import numbered_blocks
from stacko.record.motion import check_motion, frames_in
from stacko.record.record import FALL, Record
from stacko.rules import SLOTS, Game, Move

_CLOSE = 0.2
"""In cm. Less than this is the give of any pull."""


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
    stood: bool
    """The block was stacked."""


def takes_of(record: Record, games: Sequence[Game]) -> Iterator[TakeMade]:
    for at, (step, game) in enumerate(zip(record.moves, games, strict=False)):
        if step.move != FALL and (move := Move.parse(step.move)).kind == "take":
            load = sum(block is not None for level in game.levels[move.level :] for block in level)
            block = game.levels[move.level - 1][SLOTS.index(move.slot)]
            stood = any(after.move.startswith("^") for after in record.moves[at + 1 : at + 2])
            yield TakeMade(
                at + 1, step.seat, str(block), load, move.slot == "b", safe_matches(game), stood
            )


def safe_matches(game: Game) -> int:
    return sum(move.kind == "take" and game.is_safe(move) for move in game.legal_moves)


def sways(record: Record) -> list[dict[int, float]]:
    """For each step, how far the tower strayed sideways with each block that was handled, in cm."""
    poses, found = unpack_poses(record.opening.poses), []
    for step in record.moves:
        frames = list(frames_in(check_motion(step.motion, len(poses))))
        handled = {in_hand for _, _, in_hand, _ in frames}
        cause, before, swayed = NO_BLOCK, poses, dict[int, float]()
        for _, _, in_hand, entries in frames:
            # The tower may still be swinging after a block is let go.
            if in_hand not in (cause, NO_BLOCK):
                cause, before = in_hand, dict(poses)
            moved = unpack_poses(entries)
            poses.update(moved)
            if cause != NO_BLOCK:
                strayed = [_apart(before[block], moved[block]) for block in moved.keys() - handled]
                swayed[cause] = max([swayed.get(cause, 0.0), *strayed])
        found.append(swayed)
    return found


def story_of(record: Record, games: Sequence[Game]) -> Iterator[Highlight]:
    takes = [take for take in takes_of(record, games) if take.stood]
    if takes and (setter := _trap_setter(games)) is not None:
        bait = next((take for take in reversed(takes) if take.seat == setter), None)
        if bait:
            yield Highlight("trap", setter, bait.block, 0)
    if takes:
        boldest = max(takes, key=lambda take: (take.load, take.centre, take.number))
        yield Highlight("boldest", boldest.seat, boldest.block, boldest.load)
    sway = sways(record) if record.opening.physics else [{} for _ in record.moves]
    calls = [(cm, n, take.seat) for take in takes for n, cm in sway[take.number - 1].items()]
    cm, block, seat = max(calls, default=(0.0, 0, 0))
    if cm >= _CLOSE:
        yield Highlight("closest", seat, numbered_blocks(games[0])[block], round(10 * cm))
    elif narrow := [take for take in takes if take.safe == 1]:
        yield Highlight("last_match", narrow[-1].seat, narrow[-1].block, 1)


def _trap_setter(games: Sequence[Game]) -> int | None:
    """Who moved before a last take that had no safe match."""
    for game in reversed(games):
        if game.legal_moves and game.legal_moves[0].kind == "take":
            return None if safe_matches(game) else game.previous
    return None


def _apart(one: Pose, other: Pose) -> float:
    return math.hypot(one[0] - other[0], one[2] - other[2])
