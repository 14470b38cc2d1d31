"""One game of a match at a table, where hands move the blocks, and its record with the motion."""

import time
import unicodedata
from collections.abc import Sequence
from pathlib import PurePath

from stacko.arena.match import Match
from stacko.bots.custom.asking import Decision
from stacko.bots.custom.senses import Senses
from stacko.bots.custom.touching import carry_out, senses_at
from stacko.bots.hands import make_hand
from stacko.bots.hands.headless import TICK
from stacko.protocol.events import Event, Fell, Moved
from stacko.protocol.poses import pack_poses
from stacko.record.motion import MotionRecorder, Tracker
from stacko.record.record import FALL, Opening, Player, Step, seal, write_record
from stacko.rules import Game
from stacko.table import Table

_LONGEST_NAME = 40


class SimulatedTable(Table):
    def __init__(self, match: Match, number: int, recorded: bool) -> None:
        game = match.start(number)
        super().__init__(game, seed=match.tower_seed(number), physics=match.hand is not None)
        hands = enumerate(match.hands(number))
        self._hands = [make_hand(hand, match.seat_seed(number, seat)) for seat, hand in hands]
        self._recorded = recorded
        self._start, self._first_poses = game, b"".join(pack_poses(self.poses).values())
        self._started = int(time.time())
        self._tracker, self._recorder = Tracker(self.poses), MotionRecorder()
        self._steps: list[Step] = []

    def advance(self, seconds: float) -> list[Event]:
        events = super().advance(seconds)
        if not self._recorded:
            return events
        sight = self.sight()
        moved = self._tracker.moved(sight.poses, len(sight.poses))
        self._recorder.add(seconds, moved, sight.reading, sight.in_hand)
        for event in events:
            if isinstance(event, Moved | Fell):
                move = event.move if isinstance(event, Moved) else FALL
                self._steps.append(Step(event.seat, move, event.position, self._recorder.cut()))
        return events

    def senses(self) -> Senses | None:
        return senses_at(self.sight()) if self.physics else None

    def play(self, decision: Decision) -> Game:
        carry_out(self, self._hands[self.game.to_move], decision)
        return self.game

    def record(self, bots: Sequence[str]) -> bytes:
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
