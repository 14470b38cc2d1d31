"""What a room is waiting for, and what is due once it has waited long enough."""

from collections.abc import Hashable
from math import inf
from typing import Literal

from stacko.protocol.views import Countdown
from stacko.server.clock import Clock
from stacko.server.config import Limits
from stacko.server.room.play.live_game import LiveGame
from stacko.server.room.presence import Presence
from stacko.server.room.state import RoomState


class _Timer:
    """Runs for as long as its subject stays the same, and not at all without one."""

    def __init__(self) -> None:
        self._subject: Hashable = None
        self.ends = inf

    def over(self, subject: Hashable, seconds: float, now: float) -> bool:
        if subject != self._subject:
            self._subject = subject
            self.ends = inf if subject is None else now + seconds
        return now >= self.ends


class Timers:
    def __init__(self, clock: Clock, limits: Limits, presence: Presence) -> None:
        self.bot_seat: int | None = None
        """The seat on turn, if a bot is to move for it."""
        self.absent: set[str] = set()
        """Guests whose grace has run out."""
        self.lift_due = self.deserted = self.host_long_gone = False
        self.hurried = False
        """The one person here wants the bots to be quick."""
        self._clock, self._limits, self._presence = clock, limits, presence
        self._timed_out: Hashable = None
        self._reviewed = -inf
        self._all = [_Timer() for _ in range(6)]
        self._turn, self._grace, self._tray, self._host, self._host_seat, self._linger = self._all

    def review(self, state: RoomState, game: LiveGame | None, paused: bool) -> None:
        now, limits, present = self._clock.now(), self._limits, self._presence.connections
        self._reviewed = now
        self.absent -= present.keys()
        self.hurried = self.hurried and state.only_person is not None
        away = None if state.host in present else state.host
        self._presence.choose_host(state, self._host.over(away, limits.host_grace, now))
        self.host_long_gone = self._host_seat.over(away, limits.host_seat, now)
        if game and state.stage == "play" and present and not (paused or game.table.game.outcome):
            self._review_turn(state, game, now)
        else:
            self.bot_seat = None
            self._grace.over(None, 0, now)
            self._turn.over(None, 0, now)
        self._review_tray(state, game, now)
        self.deserted = self._linger.over(None if present else True, limits.linger, now)

    def next_review(self) -> float:
        # Not from the present: a timer may have ended since the last review looked at it.
        return min((timer.ends for timer in self._all if timer.ends > self._reviewed), default=inf)

    def shown(self) -> Hashable:
        """Changes whenever the players would see a difference."""
        return (
            self._presence.host,
            self.bot_seat,
            self.hurried,
            self._grace.ends,
            self._turn.ends,
            self._tray.ends,
        )

    def countdown(self) -> Countdown | None:
        ends: dict[Literal["timer", "grace", "tray"], float]
        ends = {"timer": self._turn.ends, "grace": self._grace.ends, "tray": self._tray.ends}
        kind = min(ends, key=ends.__getitem__)
        if ends[kind] == inf or self.bot_seat is not None:
            return None
        return Countdown(kind, round(max(ends[kind] - self._clock.now(), 0), 1))

    def _review_turn(self, state: RoomState, game: LiveGame, now: float) -> None:
        table = game.table
        seat = state.seats[table.game.to_move]
        # With no player waiting, the game keeps until one comes back.
        waited_for = bool(self._presence.seated(state)) and not seat.bot
        away = waited_for and seat.guest not in self._presence.connections
        in_grace = seat.guest if away and seat.guest not in self.absent else None
        if self._grace.over(in_grace, self._limits.grace, now) and in_grace:
            self.absent.add(in_grace)
        seconds = state.settings.timer
        # Once the block is let go there is nothing left to decide.
        timed = seconds and waited_for and table.phase != "settle"
        decision = (state.round, game.moves, seat.guest, seconds) if timed else None
        # A bot that takes a block also stacks it, or the table would wait twice for one player.
        block = (state.round, table.stacked, table.game.demand.naming, seat.guest)
        if self._turn.over(decision, seconds or 0, now):
            self._timed_out = block
        by_bot = seat.bot or (away and seat.guest in self.absent) or self._timed_out == block
        self.bot_seat = table.game.to_move if by_bot else None

    def _review_tray(self, state: RoomState, game: LiveGame | None, now: float) -> None:
        seconds = None
        if game and state.stage == "build" and self._presence.connections:
            builder = state.seats[game.table.game.to_move]
            # After a rematch the tray goes by itself, so that playing again is one press.
            if builder.bot or state.round:
                seconds = self._limits.tray
            elif builder.guest not in self._presence.connections:
                seconds = self._limits.grace
        subject = None if seconds is None else (state.round, state.start, seconds)
        self.lift_due = self._tray.over(subject, seconds or 0, now)
