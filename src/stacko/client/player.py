"""Asks a bot for its choices, as the arena does, and has a hand carry them out tick by tick."""

from random import Random
from time import monotonic

from stacko.bots import Bot, check_seconds
from stacko.bots.custom.asking import Decision, LocalPlayer, checked, forfeit_as_error
from stacko.bots.custom.loading import load
from stacko.bots.custom.touching import ProbingHand, felt_at, senses_at
from stacko.bots.hands import Hand, make_hand
from stacko.client.connection import ClientSocket
from stacko.protocol.observation import Sight

_LONGEST_TICK = 0.1
"""After a stall the hand goes on from where it was. Catching up would jerk the block."""


class BotPlayer:
    def __init__(self, bot: str | Bot | type[Bot], hand: str, seconds: float, seed: int | None):
        self._bot = LocalPlayer(load(bot, check_seconds(seconds)))
        self._hand_name, self._bot_seeds, self._hand_seeds = hand, Random(seed), Random(seed)
        self._seat: tuple[int, int] | None = None
        """The round and the seat. Each new one gets a new bot."""
        self._decided_at: tuple[int, int, str] | None = None
        self._decision = Decision([])
        self._hand: Hand | None = None
        self._acted = 0.0

    def let_go(self) -> None:
        """The next tick begins the gesture again, from the table as it then stands."""
        self._hand = None

    def tick(self, connection: ClientSocket) -> None:
        room, game = connection.room, connection.room.game
        seat = room.seats[game.to_move] if game and room.stage == "play" else None
        mine = seat and seat.guest == connection.guest and not seat.stand_in
        if not (game and mine and game.loser is None and (sight := connection.view.sight())):
            self.let_go()
            return
        physics = room.settings.physics
        moment = room.round, game.moves, game.position
        tested = self._decision.test and self._decision.move in felt_at(sight)
        if moment != self._decided_at or tested:
            self._decided_at = moment
            self._decision = self._think((room.round, game.to_move), sight, physics)
            # The table may have moved on meanwhile, so the hand waits for the next tick.
            self.let_go()
            return
        now = monotonic()
        if self._hand is None:
            name, seed = self._hand_name if physics else "steady", self._hand_seeds.getrandbits(32)
            self._hand = ProbingHand(seed) if self._decision.test else make_hand(name, seed)
            self._hand.begin(self._decision.choices)
            self._acted = now
        if command := self._hand.act(sight, min(now - self._acted, _LONGEST_TICK)):
            connection.send(command)
        self._acted = now

    def _think(self, seat: tuple[int, int], sight: Sight, physics: bool) -> Decision:
        senses = senses_at(sight) if physics else None
        with forfeit_as_error(sight.game):
            if seat != self._seat:
                self._seat = seat
                self._bot.start_game(self._bot_seeds.getrandbits(32))
            return checked(self._bot.choose(sight.game, senses), sight.game, senses)
