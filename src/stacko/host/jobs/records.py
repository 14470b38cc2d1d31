"""A game as a file, a replay, a review or an ending. Each gives JSON."""

from collections.abc import Sequence

from msgspec import json
from msgspec.structs import replace

from stacko.protocol.poses import pack_pose, unpack_poses
from stacko.protocol.responses import Ending, PlayerView, Replay, ReplayStep
from stacko.protocol.views import numbered_blocks, parsed_move
from stacko.record import Record, positions, read_record, write_record
from stacko.record.motion import read_motion
from stacko.record.record import OUT_OF_TIME, Opening, Step, seal
from stacko.record.story import story_of
from stacko.review import proved_turning_point, review
from stacko.rules import Game, Move

_PROOF_SECONDS = 1.5
_REVIEW_SECONDS = 3.0
_LAST_STEPS = 2
"""The fall, and the take that may have caused it."""


GameSource = bytes | tuple[Opening, Sequence[Step], bytes]
"""A record's file, or the parts that it is sealed from."""


def _record(source: GameSource) -> Record:
    return read_record(source) if isinstance(source, bytes) else seal(*source)


def file_of(source: GameSource) -> bytes:
    return write_record(_record(source))


def replay_of(source: GameSource) -> bytes:
    record = _record(source)
    point = proved_turning_point(record, _PROOF_SECONDS)
    return json.encode(replace(_replay(record, positions(record)), turning_point=point))


def review_of(source: GameSource) -> bytes:
    return json.encode(review(_record(source), _REVIEW_SECONDS))


def ending_of(source: GameSource) -> bytes:
    record = _record(source)
    games = positions(record)
    replay, poses = _replay(record, games), unpack_poses(record.opening.poses)
    for step in record.moves[:-_LAST_STEPS]:
        for _, moved in read_motion(step.motion, len(poses)):
            poses.update(moved)
    packed = b"".join(pack_pose(block, pose) for block, pose in poses.items())
    fall = replace(replay, poses=packed, steps=replay.steps[-_LAST_STEPS:])
    return json.encode(Ending(tuple(story_of(record, games)), fall))


def _replay(record: Record, games: list[Game]) -> Replay:
    steps = tuple(
        ReplayStep(
            step.seat,
            step.move,
            str(block) if block else None,
            step.motion,
            step.stand_in,
            None if step.ends_the_game else parsed_move(Move.parse(step.move)),
        )
        for step, before, after in zip(record.moves, games, games[1:], strict=False)
        for block in [after.held or before.held]
    )
    outcome = games[-1].outcome
    return Replay(
        players=tuple(PlayerView(p.name, p.bot, p.gentle) for p in record.opening.players),
        blocks=numbered_blocks(games[0]),
        poses=record.opening.poses,
        steps=steps,
        crash=record.crash,
        loser=outcome.loser if outcome else None,
        turning_point=None,
        cooperative=record.opening.cooperative,
        twist=record.opening.twist,
        marked=record.opening.marked,
        out_of_time=any(step.move == OUT_OF_TIME for step in record.moves[-1:]),
    )
