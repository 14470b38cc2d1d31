"""Who is here, who is keeping the table waiting, and who acts for them."""

from collections.abc import Hashable
from itertools import count
from math import inf
from time import monotonic
from typing import Literal

from stacko.protocol.views import Countdown, GuestView, SeatView
from stacko.server.client import Client
from stacko.server.limits import Limits
from stacko.server.match import Match
from stacko.server.party import Party, Seat


class Wait:
    """Runs for as long as its subject stays the same."""

    def __init__(self) -> None:
        self._subject: Hashable = None
        self.ends = inf

    def over(self, subject: Hashable, seconds: float, now: float) -> bool:
        if subject != self._subject:
            self._subject = subject
            self.ends = inf if subject is None else now + seconds
        return now >= self.ends


class Attendance:
    def __init__(self, limits: Limits) -> None:
        self.clients: dict[str, Client] = {}
        """By guest."""
        self.host: str | None = None
        """The table's host, or whoever deputises while they are away."""
        self.covered: int | None = None
        """The seat on turn, if a bot is to move for it."""
        self.lift_due = False
        self.deserted = False
        self.host_long_gone = False
        self.paused = False
        """Nobody can move, so no clock runs."""
        self._numbers: dict[str, int] = {}
        self._limits = limits
        self._absent: set[str] = set()
        """Guests whose grace has run out."""
        self._timed_out: Hashable = None
        self._waits = [Wait() for _ in range(6)]
        self._grace, self._timer, self._host, self._host_seat, self._lift, self._linger = (
            self._waits
        )

    def review(self, party: Party, match: Match | None, now: float) -> bool:
        """Bring everything up to date. True if the players would see a difference."""
        before = (self.host, self.covered, self._grace.ends, self._timer.ends, self._lift.ends)
        self._absent -= self.clients.keys()
        seated = [seat.guest for seat in party.seats if seat.guest in self.clients]
        self._review_host(party, seated, now)
        self._review_turn(party, match, bool(seated), now)
        self._review_tray(party, match, now)
        self.deserted = self._linger.over(None if self.clients else True, self._limits.linger, now)
        return before != (
            self.host,
            self.covered,
            self._grace.ends,
            self._timer.ends,
            self._lift.ends,
        )

    def next_review(self, now: float) -> float:
        return min((wait.ends for wait in self._waits if wait.ends > now), default=inf)

    def watchers(self, party: Party) -> int:
        return len(self.clients.keys() - {seat.guest for seat in party.seats} - {party.host})

    def seats(self, party: Party) -> tuple[SeatView, ...]:
        return tuple(self._view(seat, n == self.covered) for n, seat in enumerate(party.seats))

    def waiting(self, party: Party) -> tuple[SeatView, ...]:
        return tuple(self._view(seat, False) for seat in party.waiting)

    def guests(self, party: Party) -> tuple[GuestView, ...]:
        removed = {name: guest.name for name, guest in party.guests.items() if guest.removed}
        names = removed | {seat.guest: seat.name for seat in party.waiting if seat.guest}
        seated = {seat.guest for seat in party.seats}
        guests = [guest for guest in {**removed, **self.clients} if guest not in seated]
        numbers = {guest: self._numbers[guest] for guest in guests if guest in self._numbers}
        free = (n for n in count(1) if n not in numbers.values())
        self._numbers = {guest: numbers.get(guest) or next(free) for guest in guests}
        return tuple(
            GuestView(guest, number, names.get(guest, ""), guest in self.clients, guest in removed)
            for guest, number in sorted(self._numbers.items(), key=lambda each: each[1])
        )

    def countdown(self) -> Countdown | None:
        waits: dict[Literal["timer", "grace", "tray"], Wait] = {
            "timer": self._timer,
            "grace": self._grace,
            "tray": self._lift,
        }
        kind = min(waits, key=lambda kind: waits[kind].ends)
        if waits[kind].ends == inf or self.covered is not None:
            return None
        return Countdown(kind, round(max(waits[kind].ends - monotonic(), 0), 1))

    def _view(self, seat: Seat, covered: bool) -> SeatView:
        return SeatView(
            name=seat.name,
            bot=seat.bot,
            hand=seat.hand,
            guest=seat.guest,
            present=seat.bot is not None or seat.guest in self.clients,
            stand_in=not seat.bot and (seat.guest in self._absent or covered),
            wins=seat.wins,
            topples=seat.topples,
            id=seat.id,
            vacated=seat.vacated,
        )

    def _review_host(self, party: Party, seated: list[str], now: float) -> None:
        away = party.host not in self.clients
        gone = self._host.over(party.host if away else None, self._limits.host_grace, now)
        self.host_long_gone = self._host_seat.over(
            party.host if away else None, self._limits.host_seat, now
        )
        if not gone and party.host:
            self.host = party.host
        elif self.host not in seated:
            self.host = seated[0] if seated else party.host

    def _review_turn(self, party: Party, match: Match | None, others: bool, now: float) -> None:
        playing = match and party.stage == "play" and self.clients and not match.table.game.outcome
        if not (match and playing) or self.paused:
            self.covered = None
            self._grace.over(None, 0, now)
            self._timer.over(None, 0, now)
            return
        mover = match.table.game.to_move
        seat = party.seats[mover]
        # With no other player waiting, the game keeps until its owner comes back.
        away = others and not seat.bot and seat.guest not in self.clients
        waited_for = seat.guest if away and seat.guest not in self._absent else None
        if self._grace.over(waited_for, self._limits.grace, now) and waited_for:
            self._absent.add(waited_for)
        timer, decision = party.settings.timer, (party.round, match.moves, seat.guest)
        # Once the block is let go there is nothing left to decide.
        timed = timer and others and not seat.bot and match.table.phase != "settle"
        # A bot that takes a block also stacks it, or the table would wait twice for a sleeper.
        game = match.table.game
        block = (party.round, match.table.stacked, game.demand.naming, seat.guest)
        if self._timer.over((decision, timer) if timed else None, timer or 0, now):
            self._timed_out = block
        covered = seat.bot or (away and seat.guest in self._absent) or self._timed_out == block
        self.covered = mover if covered else None

    def _review_tray(self, party: Party, match: Match | None, now: float) -> None:
        subject: Hashable = None
        seconds = self._limits.tray
        if match and party.stage == "build" and self.clients:
            builder = party.seats[match.table.game.to_move]
            # After a rematch the tray goes by itself, so that playing again is one press.
            if builder.bot or party.round:
                subject = (party.round, party.start)
            elif builder.guest not in self.clients:
                subject, seconds = (party.round, party.start), self._limits.grace
        self.lift_due = self._lift.over(subject, seconds, now)
