"""Who is connected to a room."""

from dataclasses import dataclass
from itertools import count

from stacko.host.caller import Caller
from stacko.host.room.outbox import Outbox
from stacko.host.stored.state import Guest, Roster
from stacko.host.token_bucket import TokenBucket
from stacko.protocol.requests import Hello


@dataclass(slots=True)
class Attendee:
    guest: str
    token_hash: str
    hello: Hello
    caller: Caller
    outbox: Outbox
    reactions: TokenBucket
    changes: TokenBucket
    last_id: int = 0

    def as_guest(self) -> Guest:
        return Guest(self.token_hash, self.last_id, self.hello.program, device=self.caller.device)


class Presence:
    def __init__(self) -> None:
        self.guests: dict[str, Attendee] = {}
        """Big screens are among them."""
        self._by_outbox: dict[Outbox, Attendee] = {}
        self._numbers: dict[str, int] = {}

    def add(self, attendee: Attendee) -> None:
        """In place of the same guest's earlier one."""
        if old := self.guests.get(attendee.guest):
            self.remove(old)
        self.guests[attendee.guest] = self._by_outbox[attendee.outbox] = attendee

    def remove(self, attendee: Attendee) -> None:
        del self.guests[attendee.guest], self._by_outbox[attendee.outbox]

    def behind(self, outbox: Outbox) -> Attendee | None:
        return self._by_outbox.get(outbox)

    def people(self) -> list[str]:
        return [guest for guest, attendee in self.guests.items() if not attendee.hello.screen]

    def watchers(self, roster: Roster) -> int:
        return len({*self.people()} - {roster.host, *(seat.guest for seat in roster.seats)})

    def screens(self) -> int:
        return len(self.guests) - len(self.people())

    def numbered(self, guests: list[str]) -> dict[str, int]:
        """A small number for each, which stays theirs for as long as they are among these."""
        kept = {guest: self._numbers[guest] for guest in guests if guest in self._numbers}
        free = (number for number in count(1) if number not in kept.values())
        self._numbers = {guest: kept.get(guest) or next(free) for guest in guests}
        return self._numbers
