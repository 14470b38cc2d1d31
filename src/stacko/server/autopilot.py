"""Moves for bots, and for people who are away or out of time."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from stacko.bots.hands import make_hand
from stacko.errors import RefusedError
from stacko.protocol.commands import Hold
from stacko.protocol.requests import BotLevel, HandName
from stacko.rules import Game, Move
from stacko.server import thinking
from stacko.server.match import Match
from stacko.server.party import Party, Seat


class Style(NamedTuple):
    strategy: str
    hand: HandName


LEVELS: dict[BotLevel, Style] = {
    "easy": Style("random", "blind"),
    "medium": Style("greedy", "careful"),
    "hard": Style("expert", "careful"),
}
_PAUSE = 1.0
"""Seconds before a bot reaches for a block, so that people can read whose turn it is."""


def style_of(seat: Seat) -> Style:
    style = LEVELS[seat.bot or "medium"]
    return Style(style.strategy, seat.hand or style.hand)


class Autopilot:
    def __init__(self, thinkers: thinking.Thinkers, wake: Callable[[], None]) -> None:
        self._thinkers = thinkers
        self._wake = wake
        self._decision: tuple[int, int, Style] | None = None
        self._thought: asyncio.Task[list[tuple[Move, float]]] | None = None

    def steer(self, match: Match, party: Party, style: Style | None) -> None:
        """Give the match a hand in this style once the bot has thought, or take it away."""
        decision = (party.round, match.moves, style) if style else None
        if decision != self._decision:
            self.stop()
            self._decision = decision
            if match.hand:
                match.hand = None
                with suppress(RefusedError):
                    match.command(Hold())
            if style:
                self._thought = asyncio.create_task(
                    self._think(style.strategy, party.seed, match.table.game)
                )
                self._thought.add_done_callback(lambda _: self._wake())
        elif style and self._thought and self._thought.done():
            choices, self._thought = self._thought.result(), None
            name = style.hand if party.settings.physics else "steady"
            match.hand = make_hand(name, seed=party.seed + match.moves)
            match.hand.begin(choices)
            seat = party.seats[match.table.game.to_move]
            match.stand_in = seat.vacated or not seat.bot

    def forget(self) -> None:
        """Think again, though the move to be made is the same."""
        self.stop()
        self._decision = None

    def stop(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought = None

    async def _think(self, strategy: str, seed: int, game: Game) -> list[tuple[Move, float]]:
        choices, _ = await asyncio.gather(
            self._thinkers.run(thinking.choices, strategy, seed, game),
            asyncio.sleep(0 if game.held else _PAUSE),
        )
        return choices
