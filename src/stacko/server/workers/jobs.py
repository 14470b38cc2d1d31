"""What the worker processes do. It loads neither the engine nor the web server."""

from msgspec import json
from msgspec.structs import replace

from stacko import bots
from stacko.bots.bot import Feels, Weighed
from stacko.bots.veteran import VeteranBot
from stacko.protocol.poses import pack_pose, unpack_poses
from stacko.protocol.responses import Ending, PlayerView, Replay, ReplayStep
from stacko.protocol.views import numbered_blocks, parsed_move
from stacko.record import Record, positions, read_record, write_record
from stacko.record.motion import read_motion
from stacko.record.record import FALL, Opening, Step, seal
from stacko.record.story import story_of
from stacko.review import proved_turning_point, review
from stacko.rules import Game, Move

_BOT_SECONDS = 0.5
_PROOF_SECONDS = 1.5
_REVIEW_SECONDS = 3.0
_LAST_STEPS = 2
"""The fall, and the take that may have caused it."""


def choices(strategy: str, seed: int, game: Game, felt: Feels | None = None) -> Weighed:
    bot = bots.make(strategy, seed=seed, seconds=_BOT_SECONDS)
    if felt and isinstance(bot, VeteranBot):
        bot.remember(felt)
    return bots.weigh(bot, game)


def advice(game: Game, felt: Feels | None = None) -> Move:
    """`felt` is None with steady hands."""
    return bots.hint(game, felt, _BOT_SECONDS)


def file_of_game(opening: Opening, steps: list[Step], crash: bytes) -> bytes:
    return write_record(seal(opening, steps, crash))


def replay_of_game(opening: Opening, steps: list[Step], crash: bytes) -> bytes:
    return replay_of(seal(opening, steps, crash))


def replay_of_file(data: bytes) -> bytes:
    return replay_of(read_record(data))


def replay_of(record: Record) -> bytes:
    point = proved_turning_point(record, _PROOF_SECONDS)
    return json.encode(replace(_replay(record, positions(record)), turning_point=point))


def review_of_game(opening: Opening, steps: list[Step], crash: bytes) -> bytes:
    return review_of(seal(opening, steps, crash))


def review_of_file(data: bytes) -> bytes:
    return review_of(read_record(data))


def review_of(record: Record) -> bytes:
    return json.encode(review(record, _REVIEW_SECONDS))


def ending_of_game(opening: Opening, steps: list[Step], crash: bytes) -> bytes:
    record = seal(opening, steps, crash)
    games = positions(record)
    replay, poses = _replay(record, games), unpack_poses(opening.poses)
    for step in steps[:-_LAST_STEPS]:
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
            None if step.move == FALL else parsed_move(Move.parse(step.move)),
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
    )
