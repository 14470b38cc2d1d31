"""Advice for the player on turn, worked out once for each position and each new test."""

import asyncio

from stacko.bots.bot import Feels
from stacko.errors import RefusedError
from stacko.protocol.messages import Advice, Refused
from stacko.protocol.views import parsed_move
from stacko.rules import Game, Move
from stacko.server.room.outbox import Outbox
from stacko.server.room.play.live_game import LiveGame
from stacko.server.workers import jobs
from stacko.server.workers.pools import Pool

_Question = tuple[Game, Feels | None]


class Hints:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._thinking: asyncio.Task[None] | None = None
        self._latest: tuple[_Question, Move] | None = None

    def give(self, game: LiveGame, outbox: Outbox) -> None:
        if self._thinking and not self._thinking.done():
            raise RefusedError("busy", "a hint is on its way")
        question = game.table.game, game.felt()
        self._thinking = asyncio.create_task(self._advise(question, game.takes(), outbox))

    def stop(self) -> None:
        if self._thinking:
            self._thinking.cancel()

    async def _advise(self, question: _Question, takes: dict[Move, int], outbox: Outbox) -> None:
        if self._latest is None or self._latest[0] != question:
            try:
                self._latest = question, await self._pool.run(jobs.advice, *question)
            except RefusedError as error:
                outbox.tell(Refused(None, error.code, str(error)))
                return
        move = self._latest[1]
        outbox.tell(Advice(str(question[0]), str(move), takes.get(move), parsed_move(move)))
