"""Records made by hand, with whatever motion a test needs."""

from stacko import Game
from stacko.protocol.poses import pack_poses
from stacko.record import read_record, write_record
from stacko.record.motion import MotionRecorder
from stacko.record.record import FALL, Opening, Player, Step, seal
from stacko.table.layout import ideal_poses


def record_of(start, moves, *, physics=False, motions=None, players=None, cooperative=False):
    """`motions` are by step, from 1. The record is read back, to be sure that it is legal."""
    game = start = Game.parse(str(start))
    steps = []
    for number, move in enumerate(map(str, moves), 1):
        seat = game.to_move
        game = game.topple() if move == FALL else game.play(move, judged=not physics)
        motion = (motions or {}).get(number, MotionRecorder().cut())
        steps.append(Step(seat, move, str(game), motion))
    players = players or (Player(""),) * start.players
    poses = b"".join(pack_poses(ideal_poses(start)).values())
    opening = Opening(0, players, physics, str(start), poses, cooperative)
    return read_record(write_record(seal(opening, steps, b"")))
