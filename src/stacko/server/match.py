"""The game at a table: its physics, its film, and what the players are shown of it."""

import logging
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import replace

from stacko.bots.hands import Hand
from stacko.errors import EngineError, RefusedError
from stacko.protocol.commands import Command, Hold
from stacko.protocol.events import Event, Fell, Moved
from stacko.protocol.frames import FrameHead
from stacko.protocol.views import GameView
from stacko.record.motion import Film, PackedPoses, Tracker, pack_poses
from stacko.record.record import FALL, Opening, Player, Step
from stacko.rules import SLOTS, Game, Move
from stacko.server.party import Party
from stacko.table import Reading, Snapshot, Table

log = logging.getLogger(__name__)

# Blocks in one frame, so that 30 frames a second stay within 100 and 256 kbit/s.
_MOST_IN_PLAY = 20
_MOST_IN_A_FALL = 64


@dataclass(frozen=True, slots=True)
class Tick:
    events: list[Event]
    poses: PackedPoses
    head: FrameHead
    steps: list[tuple[int, Step]]
    """With their numbers in the game."""
    crash: bytes | None
    snapshot: Snapshot | None
    """Given whenever there is something to store."""
    before: Game
    """The game before the steps."""
    fault: bool
    """The engine failed, and the gesture was undone."""


class Match:
    def __init__(self, party: Party, snapshot: Snapshot | None = None, moves: int = 0) -> None:
        assert party.start
        start = Game.parse(party.start)
        self.table = (
            Table.restore(snapshot)
            if snapshot
            else Table(start, seed=party.seed, physics=party.settings.physics)
        )
        self.blocks = numbered_blocks(start)
        self.moves = moves
        self.hand: Hand | None = None
        """Set while a bot moves."""
        self.stand_in = False
        """The hand moves for a person, and not for a bot's own seat."""
        self._by_stand_in = False
        """Whose gesture the tower is answering."""
        self._heard = 0
        self._checkpoint, self._game = self.table.snapshot(), self.table.game
        """The table, and the game, when the last gesture had ended."""
        self._tracker = Tracker(self.table.poses)
        self._film = Film()
        if snapshot:
            # Blocks may have moved since the last move's motion was cut.
            self._film.add(0.0, self.poses(), Reading(), None)

    @property
    def lively(self) -> bool:
        return self.table.moving or self.hand is not None

    def command(self, command: Command, number: int = 0) -> None:
        # A refused drag has been heard too, and its sender is waiting to learn that.
        self._heard = number or self._heard
        self.table.command(command)
        if not isinstance(command, Hold):
            self._by_stand_in = False

    def step(self, seconds: float) -> Tick:
        """Run on a worker thread."""
        table = self.table
        if self.hand and (command := self.hand.act(table.sight(), seconds)):
            with suppress(RefusedError):
                table.command(command)
                self._by_stand_in = self.stand_in
        was_over = table.phase == "over"
        before, fault = self._game, False
        try:
            events = table.advance(seconds)
        except EngineError:
            log.exception("The physics engine failed, and a gesture was undone")
            # At rest, or it would run into the same fault again.
            table = self.table = Table.restore(replace(self._checkpoint, at_rest=True))
            events, fault, self.hand = [], True, None
        if events or not (table.moving or table.phase == "pull"):
            self._checkpoint, self._game = table.snapshot(), table.game
        sight = table.sight()
        most = _MOST_IN_A_FALL if sight.phase == "fall" else _MOST_IN_PLAY
        poses = self._tracker.moved(sight.poses, most if table.moving else len(self.blocks))
        self._film.add(seconds, poses, sight.reading, sight.in_hand)
        steps = []
        for event in events:
            if isinstance(event, Moved | Fell):
                move = event.move if isinstance(event, Moved) else FALL
                self.moves += 1
                step = Step(
                    event.seat, move, event.position, self._film.cut(), stand_in=self._by_stand_in
                )
                steps.append((self.moves, step))
                self.hand = None
                # A fall on the way up still follows from the take.
                self._by_stand_in &= table.game.held is not None
        crash = self._film.cut() if sight.phase == "over" and not was_over else None
        head = FrameHead(sight.phase, sight.in_hand, sight.reading, self._heard)
        snapshot = table.snapshot() if steps or crash else None
        return Tick(events, poses, head, steps, crash, snapshot, before, fault)

    def head(self) -> FrameHead:
        sight = self.table.sight()
        return FrameHead(sight.phase, sight.in_hand, sight.reading, self._heard)

    def poses(self) -> PackedPoses:
        return pack_poses(self.table.poses)

    def opening(self, party: Party) -> Opening:
        players = tuple(Player(seat.name, seat.bot) for seat in party.seats)
        poses = b"".join(self.poses().values())
        return Opening(
            int(time.time()), players, party.settings.physics, str(self.table.game), poses
        )

    def block_at(self, move: Move) -> int | None:
        if move.kind != "take":
            return None
        return self.table.sight().layout[move.level - 1][SLOTS.index(move.slot)]

    def view(self, party: Party) -> GameView:
        sight = self.table.sight()
        game, outcome = sight.game, sight.game.outcome
        safe = {
            block: game.is_safe(move)
            for move in game.legal_moves
            if move.kind == "take"
            and (block := sight.layout[move.level - 1][SLOTS.index(move.slot)]) is not None
        }
        in_tower = {block for level in sight.layout for block in level}
        return GameView(
            position=str(game),
            moves=self.moves,
            blocks=self.blocks,
            layout=sight.layout,
            to_move=game.to_move,
            players=game.players,
            clockwise=game.clockwise,
            previous=game.previous,
            demand=str(game.demand),
            demand_dropped=game.demand_dropped,
            held=next((n for n in range(len(self.blocks)) if n not in in_tower), None),
            matches=tuple(safe),
            fatal=tuple(block for block in safe if not safe[block]),
            feels=dict(sight.feels),
            spots=dict(sight.spots),
            stacked=self.table.stacked,
            loser=outcome.loser if outcome else None,
            winner=outcome.winner if outcome else None,
            trapped=is_trapped(game) if safe else party.trapped,
            stood_in=party.stood_in,
        )


def is_trapped(game: Game) -> bool:
    return bool(game.legal_moves) and not any(map(game.is_safe, game.legal_moves))


def tally(party: Party, before: Game, steps: Iterable[Step]) -> None:
    """Bring the score, and what is remembered of the game's moves, up to date."""
    for step in steps:
        after = Game.parse(step.position)
        if not before.outcome and not before.held and not before.demand.naming:
            party.trapped, party.taken_by_stand_in = is_trapped(before), step.stand_in
        elif step.move.startswith("^"):
            party.stood_in += step.stand_in or party.taken_by_stand_in
            party.trapped = party.taken_by_stand_in = False
        if step.move == FALL and (outcome := after.outcome):
            party.seats[outcome.loser].topples += 1
            if outcome.winner is not None:
                party.seats[outcome.winner].wins += 1
        before = after


def numbered_blocks(start: Game) -> tuple[str, ...]:
    blocks = [*(block for level in start.levels for block in level), start.held]
    return tuple(str(block) for block in blocks if block)
