"""Moves a room's game on: steps it, saves what happened, and only then announces it."""

from collections.abc import Callable
from math import inf

from stacko.errors import StoreError
from stacko.protocol.messages import Refused
from stacko.server.room.broadcast import Broadcast
from stacko.server.room.play.bot_driver import BotDriver
from stacko.server.room.play.live_game import Tick
from stacko.server.room.play.ticker import Ticker
from stacko.server.room.saver import RETRY_SECONDS, Saver
from stacko.server.room.services import Services
from stacko.server.room.setup import towers
from stacko.server.room.timers import Timers


class GameLoop:
    def __init__(
        self,
        services: Services,
        saver: Saver,
        timers: Timers,
        broadcast: Broadcast,
        wake: Callable[[], None],
    ) -> None:
        self.ticker = Ticker(services.clock)
        self._clock, self._physics = services.clock, services.workers.physics
        self._saver, self._timers, self._broadcast = saver, timers, broadcast
        self._bots = BotDriver(services, wake)
        self._moved_since_save = False

    @property
    def at_rest(self) -> bool:
        return not self._saver.unsaved and self._next_tick() == inf

    def review(self) -> None:
        """After anything has happened: see who is to act, and tell the clients what has changed."""
        saver = self._saver
        self._review_timers()
        if saver.game:
            self._bots.drive(saver.state, saver.game, self._timers.bot_seat, self._timers.hurried)
        self._broadcast.flush()

    async def do_what_is_due(self) -> None:
        saver = self._saver
        if saver.unsaved and self._clock.now() >= saver.retry_at:
            await self._announce(saver.unsaved)
        if self._timers.lift_due and not saver.unsaved:
            await self._lift_tray()
        if self._clock.now() >= self._next_tick():
            await self._tick()
        self.review()
        if self._clock.now() >= self.ticker.doze_at:
            self.ticker.doze_at = inf
            if saver.game:
                saver.game.table.doze()

    def next_due(self) -> float:
        due = min(self._next_tick(), self._saver.retry_at, self.ticker.doze_at)
        if self._timers.lift_due:
            due = min(due, self._clock.now() + RETRY_SECONDS * bool(self._saver.trouble))
        return min(due, self._timers.next_review())

    async def finish_fall(self) -> None:
        """The record wants the whole crash before the table is cleared."""
        saver = self._saver
        while saver.game and saver.game.table.phase == "fall" and not saver.unsaved:
            await self._clock.sleep(self._next_tick() - self._clock.now())
            await self._tick()

    async def save_tower(self) -> bool:
        """False if nothing had moved since the last save."""
        moved, self._moved_since_save = self._moved_since_save, False
        if moved:
            await self._saver.save_tower()
        return moved

    def stop(self) -> None:
        self._bots.stop()

    def _review_timers(self) -> None:
        self._timers.review(self._saver.state, self._saver.game, bool(self._saver.unsaved))

    def _next_tick(self) -> float:
        game = self._saver.game
        return self.ticker.next_tick(game.busy) if game and not self._saver.unsaved else inf

    async def _tick(self) -> None:
        assert self._saver.game
        tick = await self._physics.run(self._saver.game.step, self.ticker.begin_tick())
        self._moved_since_save = not tick.snapshot
        if tick.fault:
            self._bots.stop()
            self._broadcast.tell_all(Refused(None, "engine_fault", "a gesture was undone"))
        await self._announce(tick)

    async def _announce(self, tick: Tick) -> None:
        if tick.snapshot:
            if not await self._saver.save_tick(tick):
                return
            self._review_timers()
        self._broadcast.announce(tick, self.ticker.reached)

    async def _lift_tray(self) -> None:
        state = self._saver.state.copy()
        towers.begin(state)
        try:
            await self._saver.commit(state)
        except StoreError as error:
            self._saver.trouble = error.code
