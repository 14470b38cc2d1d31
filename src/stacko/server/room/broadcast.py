"""Tells a room's clients what has been stored, and shows them the tower."""

from collections.abc import Hashable, Sequence
from typing import get_args

from stacko.protocol.events import Event
from stacko.protocol.frames import FrameHead
from stacko.protocol.messages import ServerMessage, Update
from stacko.protocol.poses import PackedPoses
from stacko.protocol.requests import HandName
from stacko.protocol.views import GameView, GuestView, RoomView, SeatView
from stacko.server.room.outbox import Outbox, encode
from stacko.server.room.play.bot_driver import style_of
from stacko.server.room.play.live_game import LiveGame, Tick
from stacko.server.room.play.views import event_view, game_view
from stacko.server.room.presence import Connection, Presence
from stacko.server.room.saver import Saver
from stacko.server.room.services import Services
from stacko.server.room.setup.match import match_view
from stacko.server.room.state import Seat
from stacko.server.room.timers import Timers

_STRAINED_EVERY = 3
"""A strained server sends one frame in so many to those who can do without."""


class Broadcast:
    """Keeps its own picture of the game, because the live one runs ahead of it until a save."""

    def __init__(
        self, services: Services, saver: Saver, presence: Presence, timers: Timers
    ) -> None:
        self._clock, self._site = services.clock, services.site
        self._saver, self._presence, self._timers = saver, presence, timers
        self._load, self._held_back = services.workers.load, 0
        self._told: Hashable = None
        """What the latest update was made from."""
        self._game: LiveGame | None = None
        self._view: GameView | None = None
        self._head: FrameHead | None = None
        self._poses: PackedPoses = {}

    def flush(self) -> None:
        """Send an update if anything in it has changed."""
        if (game := self._saver.game) is not self._game:
            self._game, self._poses = game, game.poses() if game else {}
            self._view = game_view(self._saver.state, game) if game else None
            self._head = game.head() if game else None
            for connection in self._presence.connections.values():
                connection.outbox.forget_poses()
                self.greet(connection.outbox)
        if self._sources() != self._told:
            self._update(())

    def greet(self, outbox: Outbox) -> None:
        """Messages leave before frames, so the update that is now owed arrives first."""
        self._told = None
        if self._head:
            outbox.show(self._head.pack(self._clock.now()), self._poses)

    def announce(self, tick: Tick, moment: float) -> None:
        assert self._game and self._view
        changed, self._head = tick.head != self._head, tick.head
        self._poses.update(tick.poses)
        if tick.events or tick.snapshot or tick.stopped != self._view.stopped:
            self._view = game_view(self._saver.state, self._game)
            self._update(tick.events)
        if changed or tick.poses or self._held_back:
            # The last frame of a movement is never held back, since none may follow it.
            may_wait = self._load.strain and self._game.table.moving and not tick.events
            self._held_back = (self._held_back + 1) % _STRAINED_EVERY if may_wait else 0
            head = tick.head.pack(moment)
            for connection in self._presence.connections.values():
                if self._held_back and self._can_spare_frames(connection):
                    connection.outbox.hold_back(tick.poses)
                else:
                    connection.outbox.stream(head, tick.poses)

    def tell_all(self, message: ServerMessage) -> None:
        text = encode(message)
        for connection in self._presence.connections.values():
            connection.outbox.send(text)

    def _can_spare_frames(self, connection: Connection) -> bool:
        assert self._view
        seats = self._saver.state.seats_of(connection.guest)
        watching = not (seats or connection.screen)
        return watching or (self._load.strain > 1 and self._view.to_move not in seats)

    def _sources(self) -> Hashable:
        saver = self._saver
        return (
            saver.state.number,
            saver.trouble,
            len(self._presence.connections),
            self._timers.shown(),
        )

    def _update(self, events: Sequence[Event]) -> None:
        self._told = self._sources()
        state, presence, on_turn = self._saver.state, self._presence, self._timers.bot_seat
        room = RoomView(
            code=state.code,
            link=self._site.table_link(state.code),
            stage=state.stage,
            round=state.round,
            host=presence.host,
            seats=tuple(self._seat(seat, n == on_turn) for n, seat in enumerate(state.seats)),
            watchers=presence.watchers(state) - presence.screens(),
            settings=state.settings,
            daily=state.daily,
            game=self._view,
            countdown=self._timers.countdown(),
            trouble=self._saver.trouble,
            deputy=presence.host != state.host,
            waiting=tuple(self._seat(seat, False) for seat in state.waiting),
            guests=self._guests(),
            screens=presence.screens(),
            match=match_view(state),
            best_levels=state.best_levels,
            hurried=self._timers.hurried,
        )
        self.tell_all(Update(state.number, tuple(map(event_view, events)), room))

    def _seat(self, seat: Seat, by_bot: bool) -> SeatView:
        return SeatView(
            name=seat.name,
            bot=seat.bot,
            hand=seat.hand,
            guest=seat.guest,
            present=seat.bot is not None or seat.guest in self._presence.connections,
            stand_in=not seat.bot and (by_bot or seat.guest in self._timers.absent),
            wins=seat.wins,
            topples=seat.topples,
            id=seat.id,
            vacated=seat.vacated,
            hand_in_use=next((h for h in get_args(HandName) if h == style_of(seat).hand), None),
            gentle=seat.gentle,
            character=seat.character,
            colour=seat.colour,
            call=seat.call,
            call_points=seat.call_points,
        )

    def _guests(self) -> tuple[GuestView, ...]:
        state = self._saver.state
        present = {name: c for name, c in self._presence.connections.items() if not c.screen}
        removed = {name: guest.name for name, guest in state.guests.items() if guest.removed}
        names = removed | {seat.guest: seat.name for seat in state.waiting if seat.guest}
        unseated = [guest for guest in {**removed, **present} if not state.seats_of(guest)]
        return tuple(
            GuestView(guest, number, names.get(guest, ""), guest in present, guest in removed)
            for guest, number in sorted(
                self._presence.numbered(unseated).items(), key=lambda each: each[1]
            )
        )
