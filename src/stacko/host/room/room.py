"""One table's queue. A single task does everything in a room, one thing at a time."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial

from stacko.host import events
from stacko.host.caller import Caller
from stacko.host.play.live_game import LiveGame
from stacko.host.ports import TableMovedError
from stacko.host.room.attendance import Attendance
from stacko.host.room.broadcast import Broadcast
from stacko.host.room.game_loop import GameLoop
from stacko.host.room.handlers import Handlers
from stacko.host.room.outbox import Outbox
from stacko.host.room.presence import Presence
from stacko.host.room.saver import Saver
from stacko.host.room.timers import Timers
from stacko.host.services import Services
from stacko.host.stored.model import StoredTable
from stacko.host.stored.state import RoomState
from stacko.protocol.codes import CloseCode
from stacko.protocol.requests import Do, Hello

log = logging.getLogger(__name__)

_LONGEST_SLEEP = 3_600
_ROUNDING = 0.001
"""Timers count whole ms. One that rang early would be set again and again until its time."""
_Job = Callable[[], Awaitable[None]]


class Room:
    def __init__(self, table: StoredTable, services: Services, epoch: int = 0) -> None:
        """`epoch` is the claim under which it may write."""
        self.open, self.epoch = True, epoch
        self._clock = services.clock
        self._jobs: deque[tuple[Outbox, _Job]] = deque()
        self._woken = asyncio.Event()
        self._stopping = False
        game = LiveGame(table.room, table.tower, table.moves) if table.room.round.start else None
        self._saver = saver = Saver(table.room, services, epoch)
        self._presence = presence = Presence()
        self._attendance = attendance = Attendance(Timers(self._clock), services.limits, presence)
        broadcast = Broadcast(services, saver, presence, attendance)
        self._loop = GameLoop(game, services, saver, attendance, broadcast, self.wake)
        self._handlers = Handlers(services, saver, presence, attendance, broadcast, self._loop)

    @property
    def state(self) -> RoomState:
        return self._saver.state

    def arrive(self, outbox: Outbox, hello: Hello, caller: Caller) -> None:
        self._post(outbox, partial(self._handlers.arrive, outbox, hello, caller))

    def hear(self, outbox: Outbox, message: Do) -> None:
        self._post(outbox, partial(self._handlers.answer, outbox, message))

    def depart(self, outbox: Outbox) -> None:
        self._post(outbox, partial(self._handlers.depart, outbox))

    def wake(self) -> None:
        self._loop.review_soon()
        self._woken.set()

    def stop(self) -> None:
        """Let `run` store the tower where it lies, and end."""
        self._stopping = True
        self._woken.set()

    async def run(self) -> None:
        """Until the room has been empty for a while. A fault ends this room and no other."""
        try:
            while not self._stopping:
                await self._work()
                if not (self._attendance.deserted and self._loop.at_rest) or self._jobs:
                    await self._wait()
                elif not await self._loop.save_tower():
                    return
            await self._loop.save_tower()
        except TableMovedError:
            events.note("write_fenced", self.state.code, warning=True, epoch=self.epoch)
        except Exception:
            log.exception("A table failed, and will be reloaded from its last stored move")
        finally:
            self._close()

    def _post(self, outbox: Outbox, job: _Job) -> None:
        if not self.open:
            outbox.close(CloseCode.TRY_AGAIN)
            return
        self._jobs.append((outbox, job))
        self._woken.set()

    async def _work(self) -> None:
        self._woken.clear()
        while self._jobs:
            before = self.state
            await self._jobs[0][1]()
            self._jobs.popleft()
            self._loop.review_if_due()
            if self.state is not before:
                # That job waited for the disk. A row of such must not hold the tower still.
                await self._loop.do_what_is_due()
        await self._loop.do_what_is_due()

    async def _wait(self) -> None:
        seconds = min(self._loop.next_due() - self._clock.now(), _LONGEST_SLEEP)
        alarm = self._clock.call_later(seconds + _ROUNDING * (seconds > 0), self._woken.set)
        await self._woken.wait()
        alarm.cancel()

    def _close(self) -> None:
        self.open = False
        self._loop.stop()
        self._handlers.hints.stop()
        connected = [attendee.outbox for attendee in self._presence.guests.values()]
        for outbox in (*connected, *(outbox for outbox, _ in self._jobs)):
            outbox.close(CloseCode.TRY_AGAIN)
