"""The game at a table: commands and time go in, and what is to be stored and shown comes out."""

import logging
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from stacko.bots.bot import Feels
from stacko.bots.hands import Hand
from stacko.errors import EngineError, RefusedError
from stacko.host.formats import deal_of, scoring_of, twist_of
from stacko.host.formats.teams import Lineup
from stacko.host.stored.state import RoomState
from stacko.protocol.commands import Command, Hold, Release
from stacko.protocol.events import Event, Fell, Moved
from stacko.protocol.observation import Reading, Stop
from stacko.protocol.poses import FrameHead, PackedPoses, pack_poses
from stacko.protocol.trials import Attempt
from stacko.protocol.views import numbered_blocks
from stacko.record.motion import MotionRecorder, Tracker
from stacko.record.record import FALL, OUT_OF_TIME, Opening, Player, Step
from stacko.rules import SLOTS, Game, Move
from stacko.table import Table
from stacko.table.conditions import Conditions
from stacko.table.snapshot import Snapshot

log = logging.getLogger(__name__)

# Blocks in one frame, so that 30 frames a second stay within 100 and 256 kbit/s.
_MOST_IN_PLAY = 20
_MOST_IN_A_FALL = 64


class Tick(NamedTuple):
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
    stopped: Stop | None
    gave_way: bool
    attempt: Attempt | None
    lineup: Lineup
    close_call: bool
    """The tower has followed the hand during the take that the steps belong to."""


class LiveGame:
    def __init__(self, state: RoomState, snapshot: Snapshot | None = None, moves: int = 0) -> None:
        assert state.round.start
        start = Game.parse(state.round.start)
        physics = state.settings.physics
        seats = enumerate(state.roster.seats[: start.players])
        gentle = tuple(n for n, seat in seats if seat.gentle and physics)
        self._twist, self._seed = twist_of(state), state.deal.seed
        self.lineup = Lineup(state.round.teams)
        self._conditions = Conditions(self._twist.material(state.round.marked), self._amend)
        self.table = (
            Table.restore(snapshot, self._conditions)
            if snapshot
            else Table(
                start,
                seed=self._seed,
                physics=physics,
                gentle=gentle,
                build=deal_of(state).build(state),
                conditions=self._conditions,
            )
        )
        self._judge = scoring_of(state.settings).judge(state, self.table.sight())
        self.blocks = numbered_blocks(start)
        self.moves = moves
        self.hand: Hand | None = None
        """Set while a bot moves."""
        self.stand_in = False
        """The hand moves for a person, and not for a bot's own seat."""
        self.pace = 1
        """How many ticks of a bot's turn are played in the time of one."""
        self._by_stand_in = False
        """Whose gesture the tower is answering."""
        self._heard, self._close_call = 0, False
        self._checkpoint, self._game = self.table.snapshot(), self.table.game
        """The table, and the game, when the last gesture had ended."""
        self._tracker = Tracker(self.table.poses)
        self._recorder = MotionRecorder()
        if snapshot:
            # Blocks may have moved since the last move's motion was cut.
            self._recorder.add(0.0, self.poses(), Reading(), None)

    @property
    def busy(self) -> bool:
        timing = self._judge is not None and self._judge.attempt.timing
        return self.table.moving or self.hand is not None or timing

    @property
    def decided(self) -> bool:
        """The tower has fallen, or its judge has spoken."""
        return bool(self.table.game.outcome or (self._judge and self._judge.attempt.verdict))

    def command(self, command: Command, number: int = 0) -> None:
        # A refused drag has been heard too, and its sender is waiting to learn that.
        self._heard = number or self._heard
        self.table.command(command)
        if not isinstance(command, Hold):
            self._by_stand_in = False

    def step(self, seconds: float, now: float) -> Tick:
        """Run on a worker thread."""
        table = self.table
        table.tilt(self._twist.tilt(now))
        was_over = table.phase == "over"
        before, fault = self._game, False
        try:
            events, seconds = self._advance(seconds)
        except EngineError:
            log.exception("The physics engine failed, and a gesture was undone")
            # At rest, or it would run into the same fault again.
            table = self.table = Table.restore(
                replace(self._checkpoint, at_rest=True), self._conditions
            )
            events, fault, self.hand = [], True, None
        if events or not (table.moving or table.phase == "pull"):
            self._checkpoint, self._game = table.snapshot(), table.game
        sight = table.sight()
        most = _MOST_IN_A_FALL if sight.phase == "fall" else _MOST_IN_PLAY
        poses = self._tracker.moved(sight.poses, most if table.moving else len(self.blocks))
        self._recorder.add(seconds, poses, sight.reading, sight.in_hand)
        steps, close_call = [], self._close_call or sight.reading.warning
        self._close_call = close_call
        for event in events:
            if isinstance(event, Moved | Fell):
                if isinstance(event, Moved):
                    move = event.move
                    self.lineup = self.lineup.after(event.seat, Game.parse(event.position))
                    self._close_call &= table.game.held is not None
                else:
                    move = OUT_OF_TIME if event.out_of_time else FALL
                self.moves += 1
                step = Step(
                    event.seat,
                    move,
                    event.position,
                    self._recorder.cut(),
                    stand_in=self._by_stand_in,
                )
                steps.append((self.moves, step))
                self.hand = None
                # A fall on the way up still follows from the take.
                self._by_stand_in &= table.game.held is not None
        crash = self._recorder.cut() if sight.phase == "over" and not was_over else None
        head = FrameHead(sight.phase, sight.in_hand, sight.reading, self._heard)
        judged = self._judge is not None and self._judge.watch(sight, events, seconds)
        if judged and self.decided and sight.phase == "pull":
            table.command(Release())
        snapshot = self._checkpoint if steps or crash or judged else None
        return Tick(
            events,
            poses,
            head,
            steps,
            crash,
            snapshot,
            before,
            fault,
            sight.stopped,
            table.gave_way,
            self._judge.attempt if self._judge else None,
            self.lineup,
            close_call,
        )

    def _amend(self, before: Game, move: Move, after: Game) -> Game:
        after = self.lineup.pass_turn(before, move, after)
        return self._twist.ask(after, self._seed) if move.kind == "stack" else after

    def _advance(self, seconds: float) -> tuple[list[Event], float]:
        """The events, and the time that passed at the table. A hurried hand misses no tick."""
        table, events, passed = self.table, list[Event](), 0.0
        for _ in range(self.pace if self.hand else 1):
            if self.hand and (command := self.hand.act(table.sight(), seconds)):
                with suppress(RefusedError):
                    table.command(command)
                    self._by_stand_in = self.stand_in
            passed += seconds
            if events := table.advance(seconds):
                break
        return events, passed

    def open_taker(self) -> int | None:
        """The seat on turn, while its block is in the tower and the tower is not yet moving."""
        game = self.table.game
        closed = game.outcome or game.held or game.demand.naming
        return None if closed or self.table.sight().reading.warning else game.to_move

    def head(self) -> FrameHead:
        sight = self.table.sight()
        return FrameHead(sight.phase, sight.in_hand, sight.reading, self._heard)

    def poses(self) -> PackedPoses:
        return pack_poses(self.table.poses)

    def opening(self, state: RoomState, started: int) -> Opening:
        seats, physics = state.roster.seats, state.settings.physics
        players = tuple(Player(seat.name, seat.bot, seat.gentle and physics) for seat in seats)
        poses = b"".join(self.poses().values())
        return Opening(
            started,
            players,
            physics,
            str(self.table.game),
            poses,
            scoring_of(state.settings).cooperative,
            state.round.twist,
            state.round.marked,
            tuple(map(self.lineup.side_of, range(len(seats)))) if self.lineup.teams else (),
        )

    def to_plan_in(self) -> Game:
        return self.lineup.between_sides(self.table.game)

    def felt(self) -> Feels | None:
        """What the players' tests have shown. None with steady hands."""
        return self.table.sight().remembered if self.table.physics else None

    def takes(self) -> dict[Move, int]:
        """Each take that is legal, with its block."""
        layout = self.table.sight().layout
        return {
            move: block
            for move in self.table.game.legal_moves
            if move.kind == "take"
            and (block := layout[move.level - 1][SLOTS.index(move.slot)]) is not None
        }
