"""Turns a record into what the page needs to play it back. Runs in a thinker process."""

from msgspec import json

from stacko import bots
from stacko.protocol.responses import PlayerView, Replay, ReplayStep
from stacko.record import Record, positions, read_record
from stacko.server.match import numbered_blocks

_PROOF_SECONDS = 1.5


def replay_of_file(data: bytes) -> bytes:
    return replay_of(read_record(data))


def replay_of(record: Record) -> bytes:
    games = positions(record)
    outcome = games[-1].outcome
    steps = tuple(
        ReplayStep(step.seat, step.move, str(block) if block else None, step.motion, step.stand_in)
        for step, before, after in zip(record.moves, games, games[1:], strict=False)
        for block in [after.held or before.held]
    )
    contested = outcome and games[0].players > 1
    return json.encode(
        Replay(
            players=tuple(PlayerView(p.name, p.bot) for p in record.opening.players),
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
