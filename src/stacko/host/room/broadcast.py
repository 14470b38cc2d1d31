"""Tells a room's clients what has been stored, and shows them the tower."""

from collections.abc import Hashable, Sequence
from typing import get_args

from stacko.host.formats import deal_of, scoring_of, twist_of
from stacko.host.formats.teams import Lineup
from stacko.host.play.bot_driver import style_of
from stacko.host.play.live_game import LiveGame, Tick
from stacko.host.play.views import event_view, game_view, tilt_view
from stacko.host.room.attendance import Attendance
from stacko.host.room.outbox import Outbox, encode
from stacko.host.room.presence import Attendee, Presence
from stacko.host.room.saver import Saver
from stacko.host.services import Services
from stacko.host.stored.state import Seat
from stacko.protocol.events import Event
from stacko.protocol.messages import ServerMessage, Update
from stacko.protocol.poses import FrameHead, PackedPoses
from stacko.protocol.requests import HandName
from stacko.protocol.views import BestView, FormatView, GameView, GuestView, RoomView, SeatView

_STRAINED_EVERY = 3
"""A strained server sends one frame in so many to those who can do without."""


class Broadcast:
    """Keeps its own picture of the game, because the live one runs ahead of it until a save."""

    def __init__(
        self, services: Services, saver: Saver, presence: Presence, attendance: Attendance
    ) -> None:
        self._clock, self._site = services.clock, services.site
        self._saver, self._presence, self._attendance = saver, presence, attendance
        self._workers, self._held_back = services.workers, 0
        self._told: Hashable = None
        """What the latest update was made from."""
        self._game: LiveGame | None = None
        self._view: GameView | None = None
        self._head: FrameHead | None = None
        self._poses: PackedPoses = {}

    def flush(self, game: LiveGame | None) -> None:
        """Send an update if anything in it has changed."""
        if game is not self._game:
            self._game, self._poses = game, game.poses() if game else {}
            self._view = game_view(self._saver.state, game) if game else None
            self._head = game.head() if game else None
            for attendee in self._presence.guests.values():
                attendee.outbox.forget_poses()
                self.greet(attendee.outbox)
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
            may_wait = self._workers.strain and self._game.table.moving and not tick.events
            self._held_back = (self._held_back + 1) % _STRAINED_EVERY if may_wait else 0
            head = tick.head.pack(moment)
            frame = head + b"".join(tick.poses.values())
            for attendee in self._presence.guests.values():
                if self._held_back and self._can_spare_frames(attendee):
                    attendee.outbox.hold_back(tick.poses)
                else:
                    attendee.outbox.stream(head, tick.poses, frame)

    def tell_all(self, message: ServerMessage) -> None:
        text = encode(message)
        for attendee in self._presence.guests.values():
            attendee.outbox.send(text)

    def _can_spare_frames(self, attendee: Attendee) -> bool:
        assert self._view
        seats = self._saver.state.roster.seats_of(attendee.guest)
        watching = not (seats or attendee.hello.screen)
        return watching or (self._workers.strain > 1 and self._view.to_move not in seats)

    def _sources(self) -> Hashable:
        saver, attendance = self._saver, self._attendance
        acting = attendance.host, attendance.bot_seat, attendance.hurried, attendance.timers.shown()
        return (
            saver.state.number,
            saver.trouble,
            len(self._presence.guests),
            self._site.link,
            acting,
        )

    def _update(self, events: Sequence[Event]) -> None:
        self._told = self._sources()
        state, presence, attendance = self._saver.state, self._presence, self._attendance
        roster, settings, on_turn = state.roster, state.settings, attendance.bot_seat
        scoring = scoring_of(settings)
        taller = not settings.blocks and bool(scoring.blocks(settings, len(roster.seats)))
        stakes, unit = state.stakes, scoring.best_unit(len(state.stakes.members))
        room = RoomView(
            code=state.code,
            link=self._site.table_link(state.code),
            stage=state.round.stage,
            round=state.round.number,
            host=attendance.host,
            seats=tuple(self._seat(seat, n == on_turn) for n, seat in enumerate(roster.seats)),
            watchers=presence.watchers(roster),
            settings=settings,
            daily=state.deal.day,
            game=self._view,
            countdown=attendance.timers.countdown() if on_turn is None else None,
            trouble=self._saver.trouble,
            deputy=attendance.host != roster.host,
            waiting=tuple(self._seat(seat, False) for seat in roster.waiting),
            guests=self._guests(),
            screens=presence.screens(),
            match=scoring.standings(state),
            best_levels=stakes.best if unit == "levels" else 0,
            hurried=attendance.hurried,
            format=FormatView(
                state.deal.kind,
                scoring.name,
                taller,
                scoring.cooperative,
                deal_of(state).can_shuffle,
            ),
            best=BestView(unit, stakes.best, stakes.reached) if unit and stakes.key else None,
            first_try=stakes.first_try,
            scene=next((seat.scene for seat in roster.staying if seat.scene != "home"), "home"),
            twist=state.round.twist,
            offer=state.round.offer,
            fuse=attendance.timers.fuse(state.round.fuse),
            tilt=tilt_view(state, self._clock.now()),
            torch=twist_of(state).has_torch,
        )
        lineup = Lineup(state.round.teams)
        self.tell_all(Update(state.number, tuple(event_view(e, lineup) for e in events), room))

    def _seat(self, seat: Seat, by_bot: bool) -> SeatView:
        return SeatView(
            name=seat.name,
            bot=seat.bot,
            hand=seat.hand,
            guest=seat.guest,
            present=seat.bot is not None or seat.guest in self._presence.guests,
            stand_in=not seat.bot and (by_bot or seat.guest in self._attendance.absent),
            wins=seat.tally.wins,
            topples=seat.tally.topples,
            id=seat.id,
            vacated=seat.vacated,
            hand_in_use=next((h for h in get_args(HandName) if h == style_of(seat).hand), None),
            gentle=seat.gentle,
            character=seat.character,
            colour=seat.colour,
            call=seat.tally.call,
            call_points=seat.tally.call_points,
            player=seat.player,
            hat=seat.hat,
            team=seat.team,
        )

    def _guests(self) -> tuple[GuestView, ...]:
        roster, present = self._saver.state.roster, self._presence.people()
        removed = [name for name, guest in roster.guests.items() if guest.removed]
        names = {name: guest.name for name, guest in roster.guests.items()}
        names |= {seat.guest: seat.name for seat in roster.waiting if seat.guest}
        unseated = [g for g in dict.fromkeys([*removed, *present]) if not roster.seats_of(g)]
        numbers = self._presence.numbered(unseated)
        return tuple(
            GuestView(
                guest, numbers[guest], names.get(guest, ""), guest in present, guest in removed
            )
            for guest in sorted(unseated, key=numbers.__getitem__)
        )
