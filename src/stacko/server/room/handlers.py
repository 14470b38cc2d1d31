"""Answers a room's clients: as they arrive, as they send commands, and as they leave."""

from contextlib import suppress

from stacko import protocol
from stacko.errors import RefusedError, StoreError
from stacko.protocol import requests as ask
from stacko.protocol.codes import CloseCode
from stacko.protocol.commands import Command, Drag, Hold
from stacko.protocol.messages import Done, Reaction, Refused, Welcome
from stacko.protocol.views import MEASURES
from stacko.server.room.broadcast import Broadcast
from stacko.server.room.game_loop import GameLoop
from stacko.server.room.outbox import Outbox
from stacko.server.room.play.hints import Hints
from stacko.server.room.play.live_game import LiveGame
from stacko.server.room.presence import Connection, Presence
from stacko.server.room.saver import Saver
from stacko.server.room.services import Services
from stacko.server.room.setup import identity
from stacko.server.room.setup.asker import Asker
from stacko.server.room.setup.stages import arrange
from stacko.server.room.timers import Timers
from stacko.server.token_bucket import TokenBucket

_CHANGE_BURST_SECONDS = 20


class Handlers:
    def __init__(
        self,
        services: Services,
        saver: Saver,
        presence: Presence,
        timers: Timers,
        broadcast: Broadcast,
        loop: GameLoop,
    ) -> None:
        self.hints = Hints(services.workers.hints)
        self._services, self._saver, self._presence = services, saver, presence
        self._timers, self._broadcast, self._loop = timers, broadcast, loop
        # Anyone can be a new guest at will, so each role has a limit too. A guest gets half of it.
        self._changes = {role: self._change_bucket() for role in ("host", "player", "watcher")}

    async def arrive(self, outbox: Outbox, token: str | None, screen: bool) -> None:
        saver, presence = self._saver, self._presence
        guest = None if screen else identity.recognise(saver.state, token)
        if not (guest and token):
            if presence.watchers(saver.state) >= self._services.limits.watchers:
                outbox.turn_away("too_many_watchers", "this table has all the watchers it can take")
                return
            guest, token = identity.new_identity()
        reactions = TokenBucket(self._services.clock, 1, 3)
        changes = self._change_bucket(share=0.5)
        connection = Connection(guest, identity.hashed(token), outbox, reactions, changes)
        connection.screen = screen
        if not screen and identity.needs_founder(saver.state):
            state = saver.state.copy()
            identity.make_founder(state, guest, connection.as_guest())
            try:
                await saver.commit(state)
            except StoreError as error:
                outbox.turn_away(error.code, str(error), CloseCode.TRY_AGAIN)
                return
        if old := presence.connections.get(guest):
            old.outbox.turn_away(
                "replaced", "this seat was opened somewhere else", CloseCode.REPLACED
            )
            self._hold_still(guest)
        if known := saver.state.guests.get(guest):
            connection.last_id = max(known.last_id, old.last_id if old else 0)
        presence.add(connection)
        outbox.tell(Welcome(guest, token, connection.last_id, protocol.VERSION, MEASURES))
        self._broadcast.greet(outbox)

    async def depart(self, outbox: Outbox) -> None:
        if connection := self._presence.behind(outbox):
            self._presence.remove(connection)
            self._hold_still(connection.guest)

    async def answer(self, outbox: Outbox, message: ask.Do) -> None:
        if not (connection := self._presence.behind(outbox)):
            return
        try:
            if message.id <= connection.last_id:
                raise RefusedError("repeated", f"command {message.id} has been answered before")
            connection.last_id = message.id
            if known := self._saver.state.guests.get(connection.guest):
                # It is stored along with the next change.
                known.last_id = message.id
            await self._follow(connection, message)
        except (RefusedError, StoreError) as error:
            outbox.tell(Refused(message.id, error.code, str(error)))
        else:
            # A drag's yes comes in the next frame.
            if not isinstance(message.command, Drag):
                self._loop.review()
                outbox.tell(Done(message.id))

    async def _follow(self, connection: Connection, message: ask.Do) -> None:
        command, state = message.command, self._saver.state
        if connection.screen:
            raise RefusedError("only_a_screen", "a screen shows the table, and takes no part")
        if isinstance(command, Command):
            game = self._game_for(connection.guest)
            self._loop.ticker.hear_input()
            game.command(command, message.id)
        elif isinstance(command, ask.React):
            if not connection.reactions.spend():
                raise RefusedError("too_fast", "one reaction a second is enough")
            seat = next(iter(state.seats_of(connection.guest)), None)
            self._broadcast.tell_all(Reaction(seat, command.emoji))
        elif isinstance(command, ask.Hint):
            game = self._game_for(connection.guest)
            if not state.settings.hints:
                raise RefusedError("no_hints", "the host has turned hints off")
            self.hints.give(game, connection.outbox)
        elif isinstance(command, ask.Hurry):
            if state.only_person != connection.guest:
                raise RefusedError("not_alone", "only someone alone with bots can hurry them")
            self._timers.hurried = command.on
        else:
            await self._arrange(connection, command)

    async def _arrange(self, connection: Connection, change: ask.Arrangement) -> None:
        saver, guest, present = self._saver, connection.guest, self._presence.connections
        game = saver.game if saver.state.stage == "play" else None
        over = game is not None and game.table.game.outcome is not None
        asker = Asker(
            guest=guest,
            is_host=self._presence.host == guest,
            game_over=over,
            present=[name for name, each in present.items() if not each.screen],
            host_long_gone=self._timers.host_long_gone,
            host_key=self._services.site.host_key,
            today=self._services.clock.today(),
            levels=len(game.table.game.levels) if game and over else 0,
            taker=game.open_taker() if game else None,
            screen_present=self._presence.screens() > 0,
        )
        state = saver.state.copy()
        arrange(state, asker, change)
        if state == saver.state:
            return
        role = "host" if asker.is_host else "player" if saver.state.seats_of(guest) else "watcher"
        if not ((asker.is_host or connection.changes.spend()) and self._changes[role].spend()):
            raise RefusedError("too_fast", "this table is being changed too often")
        identity.remember_guests(state, {name: each.as_guest() for name, each in present.items()})
        if isinstance(change, ask.Rematch | ask.Reopen):
            await self._loop.finish_fall()
        await saver.commit(state)

    def _change_bucket(self, share: float = 1.0) -> TokenBucket:
        rate = self._services.limits.changes_per_second * share
        return TokenBucket(self._services.clock, rate, rate * _CHANGE_BURST_SECONDS)

    def _hold_still(self, guest: str) -> None:
        with suppress(RefusedError, StoreError):
            self._game_for(guest).command(Hold())

    def _game_for(self, guest: str) -> LiveGame:
        """The game, if this guest may move in it now."""
        self._saver.require_unpaused()
        state, game = self._saver.state, self._saver.game
        if game is None or state.stage != "play":
            raise RefusedError("wrong_stage", "the game has not begun")
        position = game.table.game
        if position.outcome:
            raise RefusedError("game_over", "the tower has fallen and the game is over")
        if state.seats[position.to_move].guest != guest:
            raise RefusedError("not_your_turn", f"it is seat {position.to_move}'s turn")
        if self._timers.bot_seat is not None:
            raise RefusedError("out_of_time", "time ran out, and a bot is finishing this move")
        return game
