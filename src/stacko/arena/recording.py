"""A game between bots as a record, with the motion that `stacko replay` shows."""

import time
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import PurePath

from stacko.bots.hands import make_hand, play_move
from stacko.bots.hands.headless import TICK
from stacko.protocol.events import Event, Fell, Moved
from stacko.protocol.poses import pack_poses
from stacko.record.motion import MotionRecorder, Tracker
from stacko.record.record import FALL, Opening, Player, Step, seal, write_record
from stacko.rules import Game, Move
from stacko.table import Table

_LONGEST_NAME = 40


class RecordingTable(Table):
    def __init__(self, game: Game, *, seed: int, physics: bool) -> None:
        super().__init__(game, seed=seed, physics=physics)
        self._start, self._first_poses = game, b"".join(pack_poses(self.poses).values())
        self._started = int(time.time())
        self._tracker, self._recorder = Tracker(self.poses), MotionRecorder()
        self._steps: list[Step] = []

    def advance(self, seconds: float) -> list[Event]:
        events = super().advance(seconds)
        sight = self.sight()
        moved = self._tracker.moved(sight.poses, len(sight.poses))
        self._recorder.add(seconds, moved, sight.reading, sight.in_hand)
        for event in events:
            if isinstance(event, Moved | Fell):
                move = event.move if isinstance(event, Moved) else FALL
                self._steps.append(Step(event.seat, move, event.position, self._recorder.cut()))
        return events

    def act_out(self, moves: Iterable[Move]) -> None:
        """With steady hands, make moves that the rules have already allowed."""
        hand = make_hand("steady")
        for move in moves:
            play_move(self, hand, [(move, 1.0)])

    def finish(self, bots: Sequence[str]) -> bytes:
        """Let a falling tower come down, and give the record's file."""
        while self.phase == "fall":
            self.advance(TICK)
        crash = self._recorder.cut() if self.game.outcome else b""
        opening = Opening(
            self._started, _players(bots), self.physics, str(self._start), self._first_poses
        )
        return write_record(seal(opening, self._steps, crash))


def _players(bots: Sequence[str]) -> tuple[Player, ...]:
    # A reader composes names before it checks them.
    names = [unicodedata.normalize("NFC", PurePath(bot).name[-_LONGEST_NAME:]) for bot in bots]
    return tuple(
        Player(f"{name} {seat + 1}" if names.count(name) > 1 else name, "arena")
        for seat, name in enumerate(names)
    )
