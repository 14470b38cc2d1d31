"""Moves a room's game on: steps it, saves what happened, and only then announces it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from math import inf

from stacko.errors import StoreError
from stacko.host import events
from stacko.host.play.bot_driver import BotDriver
from stacko.host.play.live_game import LiveGame, Tick
from stacko.host.play.score import keep_score
from stacko.host.play.ticker import Ticker
from stacko.host.players.earning import earned, visits
from stacko.host.players.stakes import settle
from stacko.host.room import towers
from stacko.host.room.attendance import Attendance
from stacko.host.room.broadcast import Broadcast
from stacko.host.room.saver import Saver
from stacko.host.services import Services
from stacko.host.stored.model import Change
from stacko.host.stored.state import RoomState
from stacko.protocol.messages import Refused
from stacko.rules import Game

_RETRY_SECONDS = 1.0


class GameLoop:
    def __init__(
        self,
        game: LiveGame | None,
        services: Services,
        saver: Saver,
        attendance: Attendance,
        broadcast: Broadcast,
        wake: Callable[[], None],
    ) -> None:
        self.game, self.ticker = game, Ticker(services.clock)
        self._clock, self._workers, self._store = services.clock, services.workers, services.store
        self._saver, self._attendance, self._broadcast = saver, attendance, broadcast
        self._bots = BotDriver(services, wake)
        self._unsaved: Tick | None = None
        """Play is paused until this is stored."""
        self._retry_at, self._review_at = inf, -inf
        self._moved_since_save = self._in_doubt = False

    @property
    def at_rest(self) -> bool:
        return not self._unsaved and self._next_tick() == inf

    def require_unpaused(self) -> None:
        if self._unsaved and self._saver.trouble:
            raise StoreError(self._saver.trouble, "play is paused until the server can save")

    def review(self) -> None:
        """After anything has happened: see who is to act, and tell the clients what has changed."""
        state, attendance = self._saver.state, self._attendance
        attendance.review(state, self.game, bool(self._unsaved))
        if self.game:
            self._bots.drive(state, self.game, attendance.bot_seat, attendance.hurried)
            # A bot that has just begun lights the fuse.
            attendance.review(state, self.game, bool(self._unsaved))
        self._broadcast.flush(self.game)
        self._review_at = attendance.timers.next_end()

    def review_soon(self) -> None:
        self._review_at = -inf

    def review_if_due(self) -> None:
        """Most drags and ticks only move blocks, and a review costs a third as much as a tick."""
        if self._clock.now() >= self._review_at:
            self.review()

    async def commit(self, state: RoomState) -> None:
        """Store a changed copy of the state, with the new game that it may have dealt."""
        self.require_unpaused()
        before, now, game = self._saver.state, state.round, self.game
        # The tower of the day is the same at a rematch, so its start alone does not tell.
        dealt = (before.round.stage, now.stage) == ("play", "build")
        if dealt or _dealt(state) != _dealt(before):
            if now.stage != "play":
                await self._finish_fall()
            game = LiveGame(state) if now.start else None
        begun = now.number > before.round.number
        moment = self._clock.unix_time()
        opening = game.opening(state, moment) if game and begun else None
        if begun or now.stage != "play":
            await settle(self._store, state, moment)
        entries = visits(state, moment) if begun or _players(state) != _players(before) else []
        if game and now.stage == "play" and state.stakes.first_try:
            entries += earned(state, game.table.game, game.table.stacked)
        # A change that failed may have been stored all the same, and have cleared the tower away.
        playing = self._in_doubt and now.stage == "play" and not begun
        tower = game.table.snapshot() if game and playing else None
        self._in_doubt = True
        await self._saver.save(Change(state, opening=opening, tower=tower, entries=entries))
        self.game, self._in_doubt = game, False
        if begun:
            events.note("game_began", state.code, game=now.number, seats=len(state.roster.seats))

    async def do_what_is_due(self) -> None:
        if self._unsaved and self._clock.now() >= self._retry_at:
            await self._announce(self._unsaved)
        if self._attendance.lift_due and not self._unsaved:
            await self._lift_tray()
        if self._attendance.burnt_out and self.game and not (self._unsaved or self.game.decided):
            self.game.table.time_out()
            await self._tick()
        elif self._clock.now() >= self._next_tick():
            await self._tick()
        self.review_if_due()
        if self._clock.now() >= self.ticker.doze_at:
            self.ticker.doze_at = inf
            if self.game:
                self.game.table.doze()

    def next_due(self) -> float:
        due = min(self._next_tick(), self._retry_at, self.ticker.doze_at)
        if self._attendance.lift_due or self._attendance.burnt_out:
            due = min(due, self._clock.now() + _RETRY_SECONDS * bool(self._saver.trouble))
        return min(due, self._review_at)

    async def save_tower(self) -> bool:
        """Store the blocks as they lie, or walking away would undo a pull. False if none moved."""
        moved, self._moved_since_save, state = self._moved_since_save, False, self._saver.state
        # A tower that is ahead of its stored moves must not be stored without them.
        if moved and self.game and state.round.stage == "play" and not self._unsaved:
            with suppress(StoreError):
                await self._saver.save(Change(state, tower=self.game.table.snapshot()))
        return moved

    def stop(self) -> None:
        self._bots.stop()

    def _next_tick(self) -> float:
        return self.ticker.next_tick(self.game.busy) if self.game and not self._unsaved else inf

    async def _finish_fall(self) -> None:
        """The record wants the whole crash. Only a trial's retry does not wait for it."""
        while self.game and self.game.table.phase == "fall":
            self.require_unpaused()
            await self._clock.sleep(self._next_tick() - self._clock.now())
            await self._tick()

    async def _tick(self) -> None:
        assert self.game
        seconds, phase = self.ticker.begin_tick(), self.game.table.phase
        # Sliding one block costs less than handing the work to a thread.
        brief = phase in ("pull", "place")
        tick = await self._workers.step(self.game.step, seconds, self.ticker.reached, brief=brief)
        self._moved_since_save = not tick.snapshot
        if tick.fault or tick.head.phase != phase:
            self.review_soon()
        if tick.fault:
            self._bots.stop()
            self._broadcast.tell_all(Refused(None, "engine_fault", "a gesture was undone"))
        await self._announce(tick)

    async def _announce(self, tick: Tick) -> None:
        if tick.snapshot:
            self.review_soon()
            if not await self._save(tick):
                return
            self._attendance.review(self._saver.state, self.game, paused=False)
        self._broadcast.announce(tick, self.ticker.reached)

    async def _save(self, tick: Tick) -> bool:
        """False if play is paused until it can be tried again."""
        state, was_paused = self._saver.state.copy(), self._unsaved is not None
        if fuse := self._attendance.timers.fuse(state.round.fuse):
            state.round.fuse = fuse.seconds
        keep_score(state, tick)
        change = Change(state, tower=tick.snapshot, steps=tick.steps, crash=tick.crash)
        scored = any(step.ends_the_game or "^" in step.move for _, step in tick.steps)
        if tick.snapshot and (scored or (tick.attempt and tick.attempt.verdict)):
            after = Game.parse(tick.snapshot.position)
            change = replace(change, entries=earned(state, after, tick.snapshot.stacked))
        try:
            await self._saver.save(change)
        except StoreError as error:
            if not was_paused:
                events.note("play_paused", state.code, warning=True, cause=error.detail)
            self._unsaved, self._saver.trouble = tick, error.code
            self._retry_at = self._clock.now() + _RETRY_SECONDS
            return False
        if was_paused:
            events.note("play_resumed", state.code, warning=True)
        if tick.crash and tick.snapshot:
            stacked = tick.snapshot.stacked
            events.note("game_ended", state.code, game=state.round.number, stacked=stacked)
        self._unsaved, self._retry_at = None, inf
        return True

    async def _lift_tray(self) -> None:
        state = self._saver.state.copy()
        self.review_soon()
        if offer := state.round.offer:
            # The tray stays a little longer, while everyone reads the twist's card.
            towers.choose_twist(state, offer.twists[0])
        else:
            towers.begin(state)
        try:
            await self.commit(state)
        except StoreError as error:
            self._saver.trouble = error.code


def _players(state: RoomState) -> list[tuple[str | None, str | None]]:
    return [(seat.player, seat.guest) for seat in state.roster.staying]


def _dealt(state: RoomState) -> tuple[str | None, str | None, int]:
    return state.round.start, state.round.twist, state.deal.seed
