"""What follows when people are away or slow: a deputy, a stand-in, or a tray that lifts itself."""

from collections.abc import Hashable

from stacko.host.config import Limits
from stacko.host.play.live_game import LiveGame
from stacko.host.room.presence import Presence
from stacko.host.room.timers import Timers
from stacko.host.stored.state import RoomState, Roster


class Attendance:
    def __init__(self, timers: Timers, limits: Limits, presence: Presence) -> None:
        self.timers = timers
        self.host: str | None = None
        """The table's host, or the deputy while they are away."""
        self.bot_seat: int | None = None
        """The seat on turn, if a bot is to move for it."""
        self.absent: set[str] = set()
        """Guests who are no longer waited for."""
        self.lift_due = self.burnt_out = self.deserted = self.host_long_gone = False
        self.hurried = False
        """The one person here wants the bots to be quick."""
        self._limits, self._present = limits, presence.guests
        self._timed_out: Hashable = None

    def review(self, state: RoomState, game: LiveGame | None, paused: bool) -> None:
        self.absent -= self._present.keys()
        self.hurried = self.hurried and state.roster.only_person is not None
        self._review_host(state.roster)
        if game and state.round.stage == "play" and not game.decided:
            self._review_turn(state, game, running=bool(self._present) and not paused)
        else:
            self.bot_seat = None
            self.timers.over("grace", None, 0)
            self.timers.over("timer", None, 0)
            self.burnt_out = self.timers.over("fuse", None, 0)
        self._review_tray(state, game)
        self.deserted = self.timers.over("linger", not self._present or None, self._limits.linger)

    def _review_host(self, roster: Roster) -> None:
        away = None if roster.host in self._present else roster.host
        self.host_long_gone = self.timers.over("host_seat", away, self._limits.host_seat)
        deputies = [guest for guest in roster.able_to_host(roster.seats) if guest in self._present]
        if not self.timers.over("deputy", away, self._limits.host_grace) and roster.host:
            self.host = roster.host
        elif self.host not in deputies:
            self.host = deputies[0] if deputies else roster.host

    def _review_turn(self, state: RoomState, game: LiveGame, running: bool) -> None:
        table, seats, number = game.table, state.roster.seats, state.round.number
        seat = seats[table.game.to_move]
        # With no player waiting, the game keeps until one comes back.
        waited_for = running and not seat.bot and any(s.guest in self._present for s in seats)
        away = seat.guest if waited_for and seat.guest not in self._present else None
        in_grace = None if away in self.absent else away
        grace_over = self.timers.over("grace", in_grace, self._limits.grace)
        seconds = state.settings.timer or 0
        decision = (number, game.moves, seat.guest, seconds) if seconds else None
        # Once the block is let go there is nothing left to decide.
        deciding = waited_for and table.phase != "settle"
        # A bot that takes a block also stacks it, or the table would wait twice for one player.
        block = (number, table.stacked, table.game.demand.naming, seat.guest)
        if out_of_time := self.timers.over("timer", decision, seconds, deciding):
            self._timed_out = block
        if away and (grace_over or out_of_time):
            self.absent.add(away)
        by_bot = seat.bot or away in self.absent or self._timed_out == block
        self.bot_seat = table.game.to_move if by_bot and running else None
        # It spares a small child, someone who has dropped out, and a bot that is still thinking.
        at_work = game.hand is not None if by_bot else seat.guest in self._present
        burning = running and at_work and not seat.gentle and table.phase != "settle"
        fuse = state.round.fuse
        stretch = None if fuse is None else (number, game.moves, fuse)
        self.burnt_out = self.timers.over("fuse", stretch, fuse or 0, burning)

    def _review_tray(self, state: RoomState, game: LiveGame | None) -> None:
        seconds = None
        if game and state.round.stage == "build" and self._present:
            builder = state.roster.seats[game.table.game.to_move]
            if (offer := state.round.offer) and not state.roster.seats[offer.seat].bot:
                seconds = self._limits.grace
            # After a rematch the tray goes by itself, so that playing again is one press.
            elif builder.bot or state.round.number:
                seconds = self._limits.tray
            elif builder.guest not in self._present:
                seconds = self._limits.grace
        now = state.round
        subject = None if seconds is None else (now.number, now.start, now.twist, seconds)
        self.lift_due = self.timers.over("tray", subject, seconds or 0)
