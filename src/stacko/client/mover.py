"""Carries out a bot's choices with a hand, one tick at a time."""

from collections.abc import Hashable
from random import Random
from time import monotonic

from stacko.bots.hands import Choices, Hand, make_hand
from stacko.client.line import Line
from stacko.client.mind import Mind

_LONGEST_TICK = 0.1
"""After a stall the hand goes on from where it was. Catching up would jerk the block."""


class Mover:
    def __init__(self, mind: Mind, hand: str, seed: int | None) -> None:
        self._mind, self._hand_name, self._chance = mind, hand, Random(seed)
        self._decision: Hashable = None
        self._choices: Choices = ()
        self._hand: Hand | None = None
        self._acted = 0.0

    def let_go(self) -> None:
        """The next tick begins the gesture again, from the table as it then stands."""
        self._hand = None

    def tick(self, line: Line) -> None:
        room, game = line.room, line.room.game
        seat = room.seats[game.to_move] if game and room.stage == "play" else None
        mine = seat and seat.guest == line.guest and not seat.stand_in
        if not (game and mine and game.loser is None and (sight := line.picture.sight())):
            self.let_go()
            return
        physics = room.settings.physics
        if (decision := (room.round, game.moves, game.position)) != self._decision:
            self._choices = self._mind.think((room.round, game.to_move), sight, physics)
            self._decision = decision
            # The table may have moved on meanwhile, so the hand waits for the next tick.
            self.let_go()
            return
        now = monotonic()
        if self._hand is None:
            name = self._hand_name if physics else "steady"
            self._hand, self._acted = make_hand(name, self._chance.getrandbits(32)), now
            self._hand.begin(self._choices)
        if command := self._hand.act(sight, min(now - self._acted, _LONGEST_TICK)):
            line.send(command)
        self._acted = now
