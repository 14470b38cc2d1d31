"""One table's queue. A single task follows every command in turn: save first, then announce."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from copy import deepcopy
from functools import partial
from math import inf
from time import monotonic

from stacko import protocol
from stacko.errors import RefusedError, StoreError
from stacko.physics.world import STEP
from stacko.protocol import requests as ask
from stacko.protocol.codes import CloseCode
from stacko.protocol.commands import Command, Drag, Hold
from stacko.protocol.messages import Advice, Done, Reaction, Refused, Welcome
from stacko.server import codes, door, thinking
from stacko.server.arranging import arrange
from stacko.server.attendance import Attendance
from stacko.server.autopilot import Autopilot, style_of
from stacko.server.client import Client
from stacko.server.crier import Crier
from stacko.server.match import Match, Tick, tally
from stacko.server.party import Party
from stacko.server.seating import Request
from stacko.server.store import Change, Stored
from stacko.server.workshop import Workshop

log = logging.getLogger(__name__)

TICK = 1 / 30
_LONGEST_TICK = 0.1
_RETRY = 1.0
_DOZE = 20.0


class Room:
    def __init__(self, stored: Stored, workshop: Workshop) -> None:
        self.party = stored.party
        self.open = True
        self._workshop = workshop
        self._match = Match(self.party, stored.snapshot, stored.moves) if self.party.start else None
        self._attendance = Attendance(workshop.limits)
        self._clients = self._attendance.clients
        self._crier = Crier(self._attendance, workshop.site, self.party, self._match)
        self._jobs: deque[tuple[Client, Callable[[], Awaitable[None]]]] = deque()
        self._woken = asyncio.Event()
        self._autopilot = Autopilot(workshop.thinkers, self._woken.set)
        self._unsaved: tuple[Tick, Change] | None = None
        self._hint: asyncio.Task[None] | None = None
        self._heard = self._stirred = False
        self._ticked = self._window = 0.0
        self._retry = self._doze = inf

    def arrive(self, client: Client, token: str | None) -> None:
        self._post(client, partial(self._admit, client, token))

    def depart(self, client: Client) -> None:
        self._post(client, partial(self._see_off, client))

    def hear(self, client: Client, message: ask.Do) -> None:
        self._post(client, partial(self._answer, client, message))

    async def run(self) -> None:
        """Until the room has been empty for a while. A fault ends this room and no other."""
        try:
            while await self._turn_over():
                pass
        except Exception:
            log.exception("A table failed, and will be reloaded from its last stored move")
        finally:
            self.open = False
            self._autopilot.stop()
            for client in (*self._clients.values(), *(client for client, _ in self._jobs)):
                client.close(CloseCode.TRY_AGAIN)

    def _post(self, client: Client, job: Callable[[], Awaitable[None]]) -> None:
        if not self.open:
            client.close(CloseCode.TRY_AGAIN)
            return
        self._jobs.append((client, job))
        self._woken.set()

    async def _turn_over(self) -> bool:
        self._woken.clear()
        while self._jobs:
            await self._jobs[0][1]()
            self._jobs.popleft()
            self._review()
        if self._unsaved and monotonic() >= self._retry:
            await self._store_and_announce(*self._unsaved)
        if self._attendance.lift_due and not self._unsaved:
            await self._lift()
        if monotonic() >= self._next_tick():
            await self._tick()
        self._review()
        now = monotonic()
        if self._match and now >= self._doze:
            self._match.table.doze()
            self._doze = inf
        until = min(self._next_tick(), self._retry, self._doze, self._attendance.next_review(now))
        if self._attendance.lift_due:
            until = min(until, now + _RETRY * bool(self._crier.trouble))
        if self._attendance.deserted and not (self._jobs or self._unsaved or self._busy()):
            return await self._store_the_tower()
        alarm = asyncio.get_running_loop().call_later(min(until - now, 3600), self._woken.set)
        await self._woken.wait()
        alarm.cancel()
        return True

    async def _store_the_tower(self) -> bool:
        """Or walking away would undo a pull. False if nothing has moved since the last save."""
        stirred, self._stirred = self._stirred, False
        if stirred and self._match and self.party.stage == "play":
            with suppress(StoreError):
                await self._workshop.save(Change(self.party, None, self._match.table.snapshot()))
        return stirred

    def _review(self) -> None:
        attendance, party = self._attendance, self.party
        if attendance.review(party, self._match, monotonic()):
            self._crier.stale = True
        if self._match:
            seat = None if self._unsaved else attendance.covered
            style = None if seat is None else style_of(party.seats[seat])
            self._autopilot.steer(self._match, party, style)
        self._crier.flush(party)

    def _busy(self) -> bool:
        return self._match is not None and self._match.lively

    def _next_tick(self) -> float:
        """There is one tick in each 30th of a second: at its first input, or else at its end."""
        if self._unsaved or not (self._heard or self._busy()):
            return inf
        return self._window if self._heard else self._window + TICK

    async def _tick(self) -> None:
        assert self._match
        now = monotonic()
        awoke = now - self._ticked > 5 * _LONGEST_TICK
        behind = TICK if awoke else min(now - self._ticked, _LONGEST_TICK)
        # Whole steps, so that a frame's clock is the very moment that its poses show.
        seconds = max(1, round(behind / STEP)) * STEP
        self._window = max(self._window + TICK, now - TICK / 2)
        self._ticked, self._doze, self._heard = now - behind + seconds, now + _DOZE, False
        tick = await self._workshop.step(self._match, seconds)
        if tick.fault:
            self._autopilot.forget()
            self._crier.tell_all(
                Refused(None, "engine_fault", "the tower was put back as it stood")
            )
        self._stirred = not tick.snapshot
        if not tick.snapshot:
            self._crier.announce(self.party, tick, self._ticked)
            return
        party = deepcopy(self.party)
        party.number += 1
        tally(party, tick.before, [step for _, step in tick.steps])
        change = Change(party, None, tick.snapshot, tick.steps, tick.crash)
        await self._store_and_announce(tick, change)

    async def _store_and_announce(self, tick: Tick, change: Change) -> None:
        try:
            await self._workshop.save(change)
        except StoreError as error:
            if not self._unsaved:
                log.error("Play is paused at a table: %s", error)
            self._unsaved, self._retry = (tick, change), monotonic() + _RETRY
            self._attendance.paused = True
            self._crier.report(error.code)
            return
        self.party, self._unsaved, self._retry = change.party, None, inf
        self._attendance.paused = False
        self._crier.report(None)
        self._attendance.review(self.party, self._match, monotonic())
        self._crier.announce(self.party, tick, self._ticked)

    async def _commit(self, party: Party) -> None:
        """Store a changed copy of the party, and only then make it the real one."""
        if self._unsaved:
            raise StoreError(self._crier.trouble or "", "play is paused until the server can save")
        before, match = self.party, self._match
        # The tower of the day is the same at a rematch, so the start alone does not tell.
        dealt = party.stage == "build" and before.stage == "play"
        if dealt or (party.start, party.seed) != (before.start, before.seed):
            match = Match(party) if party.start else None
        party.number = before.number + 1
        opening = match.opening(party) if match and party.round > before.round else None
        await self._workshop.save(Change(party, opening))
        self.party, self._match = party, match
        self._crier.report(None)
        self._crier.present(party, match)

    async def _lift(self) -> None:
        party = deepcopy(self.party)
        party.begin()
        try:
            await self._commit(party)
        except StoreError as error:
            self._crier.report(error.code)

    async def _admit(self, client: Client, token: str | None) -> None:
        party = self.party
        guest = door.recognise(party, token)
        if not (guest and token):
            if self._attendance.watchers(party) >= self._workshop.limits.watchers:
                client.turn_away("too_many_watchers", "this table has all the watchers it can take")
                return
            guest, token = codes.new_guest(), codes.new_token()
        client.guest, client.token_hash = guest, codes.hashed(token)
        if party.number == 0:
            try:
                await self._commit(door.with_founder(party, client))
            except StoreError as error:
                client.turn_away(error.code, str(error), CloseCode.TRY_AGAIN)
                return
        if old := self._clients.get(guest):
            old.turn_away("replaced", "this seat was opened somewhere else", CloseCode.REPLACED)
            self._hold_still(guest)
        if known := self.party.guests.get(guest):
            client.last_id = max(known.last_id, old.last_id if old else 0)
        self._clients[guest] = client
        client.tell(Welcome(guest, token, client.last_id, protocol.VERSION))
        self._crier.greet(client)

    async def _see_off(self, client: Client) -> None:
        if self._clients.get(client.guest) is client:
            del self._clients[client.guest]
            self._hold_still(client.guest)
            self._crier.stale = True

    def _hold_still(self, guest: str) -> None:
        with suppress(RefusedError):
            self._on_turn(guest).command(Hold())

    async def _answer(self, client: Client, message: ask.Do) -> None:
        if self._clients.get(client.guest) is not client:
            return
        try:
            if message.id <= client.last_id:
                raise RefusedError("repeated", f"command {message.id} has been answered before")
            client.last_id = message.id
            if known := self.party.guests.get(client.guest):
                known.last_id = message.id
            await self._follow(client, message)
        except (RefusedError, StoreError) as error:
            client.tell(Refused(message.id, error.code, str(error)))
        else:
            # A drag's yes comes in the next frame.
            if not isinstance(message.command, Drag):
                self._review()
                client.tell(Done(message.id))

    async def _follow(self, client: Client, message: ask.Do) -> None:
        command = message.command
        if isinstance(command, Command):
            match = self._on_turn(client.guest)
            self._heard = True
            match.command(command, message.id)
        elif isinstance(command, ask.React):
            if not client.reactions.spend():
                raise RefusedError("too_fast", "one reaction a second is enough")
            seat = next(iter(self.party.seats_of(client.guest)), None)
            self._crier.tell_all(Reaction(seat, command.emoji))
        elif isinstance(command, ask.Hint):
            self._give_hint(client)
        else:
            party = deepcopy(self.party)
            over = self._match is not None and self._match.table.game.outcome is not None
            is_host = self._attendance.host == client.guest
            long_gone, key = self._attendance.host_long_gone, self._workshop.site.host_key
            request = Request(client.guest, is_host, over, self._clients, long_gone, key)
            arrange(party, request, command)
            door.enrol(party, self._clients)
            await self._finish_fall(command)
            await self._commit(party)

    async def _finish_fall(self, change: ask.Arrangement) -> None:
        """The record wants the whole crash before the table is cleared."""
        if isinstance(change, ask.Rematch | ask.Reopen):
            while self._match and self._match.table.phase == "fall" and not self._unsaved:
                await asyncio.sleep(max(0, self._window + TICK - monotonic()))
                await self._tick()

    def _on_turn(self, guest: str) -> Match:
        if self._unsaved:
            raise RefusedError(
                self._crier.trouble or "", "play is paused until the server can save"
            )
        if self._match is None or self.party.stage != "play":
            raise RefusedError("wrong_stage", "the game has not begun")
        game = self._match.table.game
        if game.outcome:
            raise RefusedError("game_over", "the tower has fallen and the game is over")
        if self.party.seats[game.to_move].guest != guest:
            raise RefusedError("not_your_turn", f"it is seat {game.to_move}'s turn")
        if self._attendance.covered is not None:
            raise RefusedError("out_of_time", "time ran out, and a bot is finishing this move")
        return self._match

    def _give_hint(self, client: Client) -> None:
        match = self._on_turn(client.guest)
        if not self.party.settings.hints:
            raise RefusedError("no_hints", "the host has turned hints off")
        if self._hint and not self._hint.done():
            raise RefusedError("busy", "a hint is on its way")
        game = match.table.game
        blocks = {move: match.block_at(move) for move in game.legal_moves}

        async def advise() -> None:
            move = await self._workshop.thinkers.run(thinking.advice, game)
            client.tell(Advice(str(game), str(move), blocks[move]))

        self._hint = asyncio.create_task(advise())
