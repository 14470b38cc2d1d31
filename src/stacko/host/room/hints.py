"""Advice for the player on turn."""

import asyncio

from stacko.errors import RefusedError
from stacko.host.jobs import moves
from stacko.host.play.live_game import LiveGame
from stacko.host.room.outbox import Outbox
from stacko.host.slow_work import SlowWork, Urgency
from stacko.protocol.messages import Advice, Refused
from stacko.protocol.views import parsed_move


class Hints:
    def __init__(self, work: SlowWork) -> None:
        self._work = work
        self._thinking: asyncio.Task[None] | None = None

    def give(self, live: LiveGame, cooperative: bool, outbox: Outbox) -> None:
        if self._thinking and not self._thinking.done():
            raise RefusedError("busy", "a hint is on its way")
        game, felt, takes = live.table.game, live.felt(), live.takes()
        plan = live.to_plan_in()

        async def advise() -> None:
            try:
                move = await self._work.run(Urgency.MOVE, moves.advice, plan, felt, cooperative)
            except RefusedError as error:
                outbox.tell(Refused(None, error.code, str(error)))
            else:
                outbox.tell(Advice(str(game), str(move), takes.get(move), parsed_move(move)))

        self._thinking = asyncio.create_task(advise())

    def stop(self) -> None:
        if self._thinking:
            self._thinking.cancel()
