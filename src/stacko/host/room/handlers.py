"""Answers a room's clients: as they arrive, as they send commands, and as they leave."""

from contextlib import suppress

from stacko import protocol
from stacko.errors import RefusedError, StoreError
from stacko.host.caller import Caller
from stacko.host.formats import plans_ahead, twist_of
from stacko.host.play.live_game import LiveGame
from stacko.host.players import profiles
from stacko.host.players.stakes import settle
from stacko.host.room.attendance import Attendance
from stacko.host.room.broadcast import Broadcast
from stacko.host.room.game_loop import GameLoop
from stacko.host.room.hints import Hints
from stacko.host.room.outbox import Outbox
from stacko.host.room.presence import Attendee, Presence
from stacko.host.room.saver import Saver
from stacko.host.room.stages import arrange
from stacko.host.seating import identity
from stacko.host.seating.asker import Asker
from stacko.host.services import Services
from stacko.host.token_bucket import TokenBucket
from stacko.protocol import requests as ask
from stacko.protocol.codes import CloseCode
from stacko.protocol.commands import Command, Drag, Hold
from stacko.protocol.messages import Done, Reaction, Refused, Torch, Welcome
from stacko.protocol.players import PlayerCard
from stacko.protocol.views import MEASURES

_CHANGE_BURST_SECONDS = 20


class Handlers:
    def __init__(
        self,
        services: Services,
        saver: Saver,
        presence: Presence,
        attendance: Attendance,
        broadcast: Broadcast,
        loop: GameLoop,
    ) -> None:
        self.hints = Hints(services.work)
        self._services, self._saver, self._presence = services, saver, presence
        self._attendance, self._broadcast, self._loop = attendance, broadcast, loop
        # Anyone can be a new guest at will, so each role has a limit too. A guest gets half of it.
        self._changes = {role: self._change_bucket() for role in ("host", "player", "watcher")}

    async def arrive(self, outbox: Outbox, hello: ask.Hello, caller: Caller) -> None:
        state, presence, token = self._saver.state, self._presence, hello.token
        self._loop.review_soon()
        guest = None if hello.screen else identity.recognise(state.roster, token)
        if not (guest and token):
            others = presence.screens() if hello.screen else presence.watchers(state.roster)
            if others >= self._services.limits.watchers:
                outbox.turn_away("too_many_watchers", "this table has all the watchers it can take")
                return
            guest, token = identity.new_identity()
        reactions, changes = TokenBucket(self._services.clock, 1, 3), self._change_bucket(share=0.5)
        attendee = Attendee(
            guest, identity.hashed(token), hello, caller, outbox, reactions, changes
        )
        try:
            if not (hello.screen or hello.program):
                await self._hand_out_seats(attendee)
        except StoreError as error:
            # Someone who holds a seat already can sit out the pause at the table.
            if guest not in state.roster.guests and (hello.player or identity.needs_founder(state)):
                outbox.turn_away(error.code, str(error), CloseCode.TRY_AGAIN)
                return
        if old := presence.guests.get(guest):
            old.outbox.turn_away(
                "replaced", "this seat was opened somewhere else", CloseCode.REPLACED
            )
            self._hold_still(guest)
        if known := self._saver.state.roster.guests.get(guest):
            attendee.last_id = max(known.last_id, old.last_id if old else 0)
        presence.add(attendee)
        outbox.tell(Welcome(guest, token, attendee.last_id, protocol.VERSION, MEASURES))
        self._broadcast.greet(outbox)

    async def _hand_out_seats(self, attendee: Attendee) -> None:
        state = self._saver.state.copy()
        name = attendee.guest
        guest = attendee.as_guest()
        player = None
        with suppress(RefusedError):
            player = await self._player(attendee, attendee.hello.player)
        if identity.needs_founder(state):
            identity.make_founder(state, name, guest)
        if player:
            identity.return_seats(state.roster, name, guest, player.id, self._presence.guests)
            if identity.adopt_seat(state.roster, name, guest, player):
                await settle(self._services.store, state, self._services.clock.unix_time())
        if state != self._saver.state:
            await self._loop.commit(state)

    async def _player(self, attendee: Attendee, player: str | None) -> PlayerCard | None:
        device = attendee.caller.device
        return await profiles.own(self._services.store, device, player) if player else None

    async def depart(self, outbox: Outbox) -> None:
        if attendee := self._presence.behind(outbox):
            self._loop.review_soon()
            self._presence.remove(attendee)
            self._hold_still(attendee.guest)

    async def answer(self, outbox: Outbox, message: ask.Do) -> None:
        if not (attendee := self._presence.behind(outbox)):
            return
        try:
            if message.id <= attendee.last_id:
                raise RefusedError("repeated", f"command {message.id} has been answered before")
            attendee.last_id = message.id
            if known := self._saver.state.roster.guests.get(attendee.guest):
                # It is stored along with the next change.
                known.last_id = message.id
            await self._follow(attendee, message)
        except (RefusedError, StoreError) as error:
            self._loop.review_soon()
            outbox.tell(Refused(message.id, error.code, str(error)))
        else:
            # A drag's yes comes in the next frame.
            if not isinstance(message.command, Drag):
                self._loop.review()
                outbox.tell(Done(message.id))

    async def _follow(self, attendee: Attendee, message: ask.Do) -> None:
        command, state, guest = message.command, self._saver.state, attendee.guest
        if attendee.hello.screen:
            raise RefusedError("only_a_screen", "a screen shows the table, and takes no part")
        if isinstance(command, Command):
            game = self._game_for(guest)
            self._loop.ticker.hear_input()
            game.command(command, message.id)
        elif isinstance(command, ask.React):
            if not attendee.reactions.spend():
                raise RefusedError("too_fast", "one reaction a second is enough")
            seat = next(iter(state.roster.seats_of(guest)), None)
            self._broadcast.tell_all(Reaction(seat, command.emoji))
        elif isinstance(command, ask.Shine):
            if command.block >= len(self._game_for(guest).blocks):
                raise RefusedError("no_such_block", "there is no block with that number")
            if not twist_of(state).has_torch:
                raise RefusedError("wrong_mode", "there is no torch in this game")
            self._broadcast.tell_all(Torch(command.block))
        elif isinstance(command, ask.Hint):
            game = self._game_for(guest)
            if not state.settings.hints:
                raise RefusedError("no_hints", "the host has turned hints off")
            if state.stakes.first_try and not state.stakes.hinted:
                state = state.copy()
                state.stakes.hinted = True
                await self._loop.commit(state)
            self.hints.give(game, not plans_ahead(state), attendee.outbox)
        elif isinstance(command, ask.Hurry):
            if state.roster.only_person != guest:
                raise RefusedError("not_alone", "only someone alone with bots can hurry them")
            self._count_change(attendee)
            self._attendance.hurried = command.on
        else:
            await self._arrange(attendee, command)

    async def _arrange(self, attendee: Attendee, change: ask.Arrangement) -> None:
        player = await self._player(attendee, getattr(change, "player", None))
        state, presence = self._saver.state.copy(), self._presence
        game = self._loop.game if state.round.stage == "play" else None
        key = change.key if isinstance(change, ask.Reclaim) else None
        asker = Asker(
            guest=attendee.guest,
            is_host=self._attendance.host == attendee.guest,
            owner=attendee.caller.owner or self._services.site.is_key(key or ""),
            program=attendee.hello.program,
            player=player,
            present=presence.people(),
            screen_present=presence.screens() > 0,
            host_long_gone=self._attendance.host_long_gone,
            today=self._services.clock.today(),
            fallen=game.table.game if game and game.table.game.outcome else None,
            taker=game.open_taker() if game else None,
        )
        arrange(state, asker, change)
        if state == self._saver.state:
            return
        # A seat has one call for each take, which is limit enough.
        if not isinstance(change, ask.Call):
            self._count_change(attendee)
        present = {name: each.as_guest() for name, each in presence.guests.items()}
        identity.remember_guests(state.roster, present)
        await self._loop.commit(state)

    def _count_change(self, attendee: Attendee) -> None:
        is_host = self._attendance.host == attendee.guest
        seated = self._saver.state.roster.seats_of(attendee.guest)
        role = "host" if is_host else "player" if seated else "watcher"
        if not ((is_host or attendee.changes.spend()) and self._changes[role].spend()):
            raise RefusedError("too_fast", "this table is being changed too often")

    def _change_bucket(self, share: float = 1.0) -> TokenBucket:
        rate = self._services.limits.changes_per_second * share
        return TokenBucket(self._services.clock, rate, rate * _CHANGE_BURST_SECONDS)

    def _hold_still(self, guest: str) -> None:
        with suppress(RefusedError, StoreError):
            self._game_for(guest).command(Hold())

    def _game_for(self, guest: str) -> LiveGame:
        """The game, if this guest may move in it now."""
        self._loop.require_unpaused()
        state, game = self._saver.state, self._loop.game
        if game is None or state.round.stage != "play":
            raise RefusedError("wrong_stage", "the game has not begun")
        position = game.table.game
        if position.outcome:
            raise RefusedError("game_over", "the tower has fallen and the game is over")
        if game.decided:
            raise RefusedError("game_over", "the game has been decided")
        if state.roster.seats[position.to_move].guest != guest:
            raise RefusedError("not_your_turn", f"it is seat {position.to_move}'s turn")
        if self._attendance.bot_seat is not None:
            raise RefusedError("out_of_time", "time ran out, and a bot is finishing this move")
        return game
