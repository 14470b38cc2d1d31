"""Who is here, who is keeping the table waiting, and who acts for them."""

from collections.abc import Hashable
from math import inf
from time import monotonic

from stacko.server.client import Client
from stacko.server.limits import Limits
from stacko.server.match import Match
from stacko.server.messages import Countdown, SeatView
from stacko.server.party import Party

_LIFT_SECONDS = 4.0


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
        self._limits = limits
        self._absent: set[str] = set()
        """Guests whose grace has run out."""
        self._timed_out: Hashable = None
        self._waits = self._grace, self._timer, self._host, self._lift, self._linger = (
            Wait(), Wait(), Wait(), Wait(), Wait(),
        )  # fmt: skip

    def review(self, party: Party, match: Match | None, now: float) -> bool:
        """Bring everything up to date. True if the players would see a difference."""
        before = (self.host, self.covered, self._grace.ends, self._timer.ends)
        self._absent -= self.clients.keys()
        seated = [seat.guest for seat in party.seats if seat.guest in self.clients]
        self._review_host(party, seated, now)
        self._review_turn(party, match, bool(seated), now)
        self._review_tray(party, match, now)
        self.deserted = self._linger.over(None if self.clients else True, self._limits.linger, now)
        return before != (self.host, self.covered, self._grace.ends, self._timer.ends)

    def next_review(self, now: float) -> float:
        return min((wait.ends for wait in self._waits if wait.ends > now), default=inf)

    def watchers(self, party: Party) -> int:
        return len(self.clients.keys() - {seat.guest for seat in party.seats} - {party.host})

    def seats(self, party: Party) -> tuple[SeatView, ...]:
        return tuple(
            SeatView(
                name=seat.name,
                bot=seat.bot,
                hand=seat.hand,
                guest=seat.guest,
                present=seat.bot is not None or seat.guest in self.clients,
                stand_in=not seat.bot and (seat.guest in self._absent or number == self.covered),
                wins=seat.wins,
                topples=seat.topples,
            )
            for number, seat in enumerate(party.seats)
        )

    def countdown(self) -> Countdown | None:
        left = min(self._grace.ends, self._timer.ends) - monotonic()
        if left == inf or self.covered is not None:
            return None
        kind = self._grace.ends < self._timer.ends
        return Countdown("grace" if kind else "timer", round(max(left, 0), 1))

    def _review_host(self, party: Party, seated: list[str], now: float) -> None:
        away = party.host not in self.clients
        gone = self._host.over(party.host if away else None, self._limits.host_grace, now)
        if not gone and party.host:
            self.host = party.host
        elif self.host not in seated:
            self.host = seated[0] if seated else party.host

    def _review_turn(self, party: Party, match: Match | None, others: bool, now: float) -> None:
        playing = match and party.stage == "play" and self.clients and not match.table.game.outcome
        if not (match and playing):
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
        timer, block = party.settings.timer, (party.round, match.table.stacked)
        timed = timer and others and not seat.bot
        if self._timer.over((block, timer) if timed else None, timer or 0, now):
            self._timed_out = block
        covered = seat.bot or (away and seat.guest in self._absent) or self._timed_out == block
        self.covered = mover if covered else None

    def _review_tray(self, party: Party, match: Match | None, now: float) -> None:
        subject, seconds = None, _LIFT_SECONDS
        if match and party.stage == "build" and self.clients:
            builder = party.seats[match.table.game.to_move]
            # After a rematch the tray goes by itself, so that playing again is one press.
            if builder.bot or party.round:
                subject = party.start
            elif builder.guest not in self.clients:
                subject, seconds = party.start, self._limits.grace
        self.lift_due = self._lift.over(subject, seconds, now)
