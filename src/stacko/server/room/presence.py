"""Who is connected to a room, and who has the host's role."""

from dataclasses import dataclass
from itertools import count

from stacko.server.room.outbox import Outbox
from stacko.server.room.state import Guest, RoomState
from stacko.server.token_bucket import TokenBucket


@dataclass(slots=True)
class Connection:
    guest: str
    token_hash: str
    outbox: Outbox
    reactions: TokenBucket
    changes: TokenBucket
    last_id: int = 0
    screen: bool = False

    def as_guest(self) -> Guest:
        return Guest(self.token_hash, self.last_id)


class Presence:
    def __init__(self) -> None:
        self.connections: dict[str, Connection] = {}
        """By guest."""
        self.host: str | None = None
        """The table's host, or the deputy while they are away."""
        self._by_outbox: dict[Outbox, Connection] = {}
        self._numbers: dict[str, int] = {}

    def add(self, connection: Connection) -> None:
        """In place of the same guest's earlier one."""
        if old := self.connections.get(connection.guest):
            self.remove(old)
        self.connections[connection.guest] = self._by_outbox[connection.outbox] = connection

    def remove(self, connection: Connection) -> None:
        del self.connections[connection.guest], self._by_outbox[connection.outbox]

    def behind(self, outbox: Outbox) -> Connection | None:
        return self._by_outbox.get(outbox)

    def seated(self, state: RoomState) -> list[str]:
        return [seat.guest for seat in state.seats if seat.guest in self.connections]

    def watchers(self, state: RoomState) -> int:
        return len(self.connections.keys() - {seat.guest for seat in state.seats} - {state.host})

    def screens(self) -> int:
        return sum(connection.screen for connection in self.connections.values())

    def choose_host(self, state: RoomState, host_is_gone: bool) -> None:
        if state.host and not host_is_gone:
            self.host = state.host
        elif self.host not in (seated := self.seated(state)):
            self.host = seated[0] if seated else state.host

    def numbered(self, guests: list[str]) -> dict[str, int]:
        """A small number for each, which stays theirs for as long as they are among these."""
        kept = {guest: self._numbers[guest] for guest in guests if guest in self._numbers}
        free = (number for number in count(1) if number not in kept.values())
        self._numbers = {guest: kept.get(guest) or next(free) for guest in guests}
        return self._numbers
