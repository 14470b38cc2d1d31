"""Moves for bots, and for people who are away or out of time."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from stacko.bots.bot import Feels
from stacko.bots.hands import Choices, make_hand
from stacko.bots.ladder import LADDER
from stacko.errors import RefusedError
from stacko.host.formats import plans_ahead, twist_of
from stacko.host.jobs import moves
from stacko.host.play.live_game import LiveGame
from stacko.host.services import Services
from stacko.host.slow_work import Urgency
from stacko.host.stored.state import RoomState, Seat
from stacko.protocol.commands import Hold
from stacko.rules import Game


class BotStyle(NamedTuple):
    strategy: str
    hand: str


LEVELS: dict[str, BotStyle] = {
    "easy": BotStyle("random", "blind"),
    "medium": BotStyle("greedy", "careful"),
    "hard": BotStyle("veteran", "careful"),
    **{rung.name: BotStyle(rung.strategy, rung.hand) for rung in LADDER},
}
_PAUSE = 1.0
"""Seconds before a bot reaches for a block, so that people can read whose turn it is."""
_HURRIED_PACE = 3


def style_of(seat: Seat) -> BotStyle:
    style = LEVELS[seat.bot or "medium"]
    return BotStyle(style.strategy, seat.hand or style.hand)


class BotDriver:
    def __init__(self, services: Services, wake: Callable[[], None]) -> None:
        self._clock, self._work, self._wake = services.clock, services.work, wake
        self._decision: tuple[int, int, BotStyle] | None = None
        self._thinking: asyncio.Task[Choices] | None = None

    def drive(self, state: RoomState, game: LiveGame, number: int | None, hurried: bool) -> None:
        """Give the game a bot's hand for this seat once it has thought, or take the hand away."""
        seat = None if number is None else state.roster.seats[number]
        decision = (state.round.number, game.moves, style_of(seat)) if seat else None
        hurried = hurried and seat is not None and seat.bot is not None
        game.pace = _HURRIED_PACE if hurried else 1
        if decision != self._decision:
            self.stop()
            self._decision = decision
            if game.hand:
                game.hand = None
                with suppress(RefusedError):
                    game.command(Hold())
            if seat:
                strategy = style_of(seat).strategy if plans_ahead(state) else "random"
                pause = 0 if hurried or game.table.game.held else _PAUSE
                thinking = self._think(
                    strategy, state.deal.seed, game.to_plan_in(), game.felt(), pause
                )
                self._thinking = asyncio.create_task(thinking)
                self._thinking.add_done_callback(lambda _: self._wake())
        elif seat and self._thinking and self._thinking.done():
            choices, self._thinking = self._thinking.result(), None
            name = style_of(seat).hand if state.settings.physics else "steady"
            game.hand = make_hand(name, seed=state.deal.seed + game.moves)
            game.hand.begin(twist_of(state).reweigh(list(choices), game.takes(), state.round))
            game.stand_in = seat.vacated or not seat.bot

    def stop(self) -> None:
        """Forget the decision. If it is still to be made, the next `drive` thinks again."""
        if self._thinking:
            self._thinking.cancel()
        self._thinking = self._decision = None

    async def _think(
        self, strategy: str, seed: int, game: Game, felt: Feels | None, pause: float
    ) -> Choices:
        ready = self._clock.now() + pause
        choices = await self._choose(strategy, seed, game, felt)
        await self._clock.sleep(ready - self._clock.now())
        return choices

    async def _choose(self, strategy: str, seed: int, game: Game, felt: Feels | None) -> Choices:
        """On a busy server a bot plays more simply, and the game goes on."""
        if strategy in ("expert", "veteran"):
            # With steady hands no block is tight, and expert plays that game exactly.
            strategy = "expert" if felt is None else strategy
            with suppress(RefusedError):
                return await self._work.run(Urgency.MOVE, moves.choices, strategy, seed, game, felt)
            strategy = "greedy"
        if strategy != "random":
            with suppress(RefusedError):
                return await self._work.run(Urgency.MOVE, moves.choices, strategy, seed, game)
        return moves.choices("random", seed, game)
