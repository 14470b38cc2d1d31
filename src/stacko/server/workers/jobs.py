"""What the worker processes do. It loads neither the engine nor the web server."""

from msgspec import json

from stacko import bots
from stacko.bots.bot import Feels, Weighed
from stacko.bots.veteran import VeteranBot
from stacko.protocol.responses import PlayerView, Replay, ReplayStep
from stacko.protocol.views import numbered_blocks, parsed_move
from stacko.record import Record, positions, read_record, write_record
from stacko.record.record import FALL, Opening, Step, seal
from stacko.rules import Game, Move

_BOT_SECONDS = 0.5
_PROOF_SECONDS = 1.5


def choices(strategy: str, seed: int, game: Game, felt: Feels | None = None) -> Weighed:
    bot = bots.make(strategy, seed=seed, seconds=_BOT_SECONDS)
    if felt and isinstance(bot, VeteranBot):
        bot.remember(felt)
    return bots.weigh(bot, game)


def advice(game: Game, felt: Feels | None = None) -> Move:
    """`felt` is None with steady hands."""
    if felt is None:
        return bots.analyse(game, _BOT_SECONDS).best
    return choices("veteran", 0, game, felt)[0][0]


def file_of_game(opening: Opening, steps: list[Step], crash: bytes) -> bytes:
    return write_record(seal(opening, steps, crash))


def replay_of_game(opening: Opening, steps: list[Step], crash: bytes) -> bytes:
    return replay_of(seal(opening, steps, crash))


def replay_of_file(data: bytes) -> bytes:
    return replay_of(read_record(data))


def replay_of(record: Record) -> bytes:
    games = positions(record)
    outcome = games[-1].outcome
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
    contested = outcome and games[0].players > 1
    return json.encode(
        Replay(
            players=tuple(PlayerView(p.name, p.bot, p.gentle) for p in record.opening.players),
            blocks=numbered_blocks(games[0]),
            poses=record.opening.poses,
            steps=steps,
            crash=record.crash,
            loser=outcome.loser if outcome else None,
            turning_point=bots.turning_point(games, outcome.loser, _PROOF_SECONDS)
            if outcome and contested
            else None,
        )
    )
