"""Tells a room's clients what has been stored, and shows them the tower."""

from collections.abc import Sequence
from time import monotonic

from stacko.protocol.events import Event
from stacko.protocol.frames import FrameHead
from stacko.protocol.messages import ServerMessage, Update
from stacko.protocol.views import GameView, RoomView
from stacko.record.motion import PackedPoses
from stacko.server.attendance import Attendance
from stacko.server.client import Client, encode
from stacko.server.match import Match, Tick
from stacko.server.party import Party
from stacko.server.site import Site


class Crier:
    """Keeps its own picture of the game, because the match runs ahead of it until a save."""

    def __init__(
        self, attendance: Attendance, site: Site, party: Party, match: Match | None
    ) -> None:
        self.stale = False
        """An update is owed."""
        self.trouble: str | None = None
        self._attendance = attendance
        self._clients = attendance.clients
        self._site = site
        self._match: Match | None = None
        self._game: GameView | None = None
        self._head: FrameHead | None = None
        self._poses: PackedPoses = {}
        self.present(party, match)

    def present(self, party: Party, match: Match | None) -> None:
        self.stale = True
        if match is self._match:
            return
        self._match = match
        self._game, self._head = (match.view(party), match.head()) if match else (None, None)
        self._poses = match.poses() if match else {}
        for client in self._clients.values():
            client.forget_poses()
            self.greet(client)

    def greet(self, client: Client) -> None:
        """Messages leave before frames, so the update that is now owed arrives first."""
        self.stale = True
        if self._head:
            client.show(self._head.pack(monotonic()), self._poses)

    def report(self, trouble: str | None) -> None:
        self.stale |= trouble != self.trouble
        self.trouble = trouble

    def announce(self, party: Party, tick: Tick, clock: float) -> None:
        assert self._match and self._game
        changed, self._head = tick.head != self._head, tick.head
        self._poses.update(tick.poses)
        if tick.events or tick.snapshot:
            self._game = self._match.view(party)
            self._update(party, tick.events)
        if changed or tick.poses:
            head = tick.head.pack(clock)
            for client in self._clients.values():
                client.show(head, tick.poses)

    def flush(self, party: Party) -> None:
        if self.stale:
            self._update(party, ())

    def tell_all(self, message: ServerMessage) -> None:
        text = encode(message)
        for client in self._clients.values():
            client.send(text)

    def _update(self, party: Party, events: Sequence[Event]) -> None:
        self.stale = False
        attendance = self._attendance
        room = RoomView(
            code=party.code,
            link=self._site.table_link(party.code),
            stage=party.stage,
            round=party.round,
            host=attendance.host,
            seats=attendance.seats(party),
            watchers=attendance.watchers(party),
            settings=party.settings,
            daily=party.daily,
            game=self._game,
            countdown=attendance.countdown(),
            trouble=self.trouble,
            deputy=attendance.host != party.host,
            waiting=attendance.waiting(party),
            guests=attendance.guests(party),
        )
        self.tell_all(Update(party.number, tuple(events), room))
