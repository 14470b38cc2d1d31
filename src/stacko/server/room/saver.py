"""Holds a room's state and game, and lets a change in only once it is stored."""

from contextlib import suppress
from dataclasses import replace
from math import inf

from stacko.errors import StoreError
from stacko.server import events
from stacko.server.room import conversion
from stacko.server.room.play.live_game import LiveGame, Tick
from stacko.server.room.play.score import keep_score
from stacko.server.room.services import Services
from stacko.server.room.state import RoomState
from stacko.server.storage.model import Change, StoredTable

RETRY_SECONDS = 1.0


class Saver:
    def __init__(self, table: StoredTable, services: Services, epoch: int) -> None:
        self.state = state = conversion.state_of(table)
        self.game = (
            LiveGame(state, conversion.snapshot_of(table), table.moves) if state.start else None
        )
        self.trouble: str | None = None
        """The code of the failure that holds the table up."""
        self.unsaved: Tick | None = None
        """Play is paused until this is stored."""
        self.retry_at = inf
        self._in_doubt = False
        self._clock, self._store, self._epoch = services.clock, services.store, epoch

    def require_unpaused(self) -> None:
        if self.unsaved and self.trouble:
            raise StoreError(self.trouble, "play is paused until the server can save")

    async def commit(self, state: RoomState) -> None:
        """Store a changed copy of the state, and only then make it the real one."""
        self.require_unpaused()
        before, game = self.state, self.game
        # The tower of the day is the same at a rematch, so its start alone does not tell.
        dealt = (before.stage, state.stage) == ("play", "build")
        if dealt or (state.start, state.seed) != (before.start, before.seed):
            game = LiveGame(state) if state.start else None
        state.number = before.number + 1
        begun = state.round > before.round
        opening = game.opening(state, self._clock.unix_time()) if game and begun else None
        # A change that failed may have been stored all the same, and have cleared the tower away.
        playing = self._in_doubt and state.stage == "play" and not begun
        snapshot = game.table.snapshot() if game and playing else None
        self._in_doubt = True
        await self._save(conversion.change_of(state, opening, snapshot))
        self._in_doubt = False
        if begun:
            events.note("game_began", state.code, game=state.round, seats=len(state.seats))
        self.state, self.game, self.trouble = state, game, None

    async def save_tick(self, tick: Tick) -> bool:
        """False if it has to be tried again at `retry_at`."""
        state = self.state.copy()
        state.number += 1
        state.gave_way = tick.gave_way
        keep_score(state, tick.before, [step for _, step in tick.steps])
        try:
            await self._save(
                conversion.change_of(state, None, tick.snapshot, tick.steps, tick.crash)
            )
        except StoreError as error:
            if not self.unsaved:
                events.note(
                    "play_paused", state.code, warning=True, cause=str(error.__cause__ or error)
                )
            self.unsaved, self.trouble = tick, error.code
            self.retry_at = self._clock.now() + RETRY_SECONDS
            return False
        if self.unsaved:
            events.note("play_resumed", state.code, warning=True)
        if tick.crash and tick.snapshot:
            events.note("game_ended", state.code, game=state.round, stacked=tick.snapshot.stacked)
        self.state, self.unsaved, self.trouble, self.retry_at = state, None, None, inf
        return True

    async def save_tower(self) -> None:
        """Store the blocks where they lie between moves, or walking away would undo a pull."""
        # A tower that is ahead of its stored moves must not be stored without them.
        if self.game and self.state.stage == "play" and not self.unsaved:
            with suppress(StoreError):
                await self._save(conversion.change_of(self.state, None, self.game.table.snapshot()))

    async def _save(self, change: Change) -> None:
        await self._store.save(replace(change, epoch=self._epoch))
