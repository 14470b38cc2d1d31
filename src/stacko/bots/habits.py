"""The strategies of the ladder's lower rungs. Each follows one habit that a player can spot."""

from random import Random

from stacko.bots.bot import Weighed, Weigher, candidates, led_by
from stacko.bots.simple import RandomBot
from stacko.rules import Game, Move
from stacko.rules.blocks import NUMBERS

_BLUNDERS = 1 / 3
"""How often the careless bot takes an unsafe match when it has one."""
_WANDERS = 0.5
"""How often the wandering bot does not look for the lowest match."""


class CarelessBot(RandomBot):
    """Plays any match, and now and then one that its level cannot spare."""

    def weigh(self, game: Game) -> Weighed:
        unsafe = [move for move in game.legal_moves if not game.is_safe(move)]
        chance = self._chance(game)
        if unsafe and chance.random() < _BLUNDERS:
            return led_by(chance.choice(unsafe), game)
        return super().weigh(game)


class Habit(Weigher):
    """Plays the safe take that it likes best, and any stack or colour."""

    def weigh(self, game: Game) -> Weighed:
        worths = {m: self._liking(game, m) if m.kind == "take" else 0.5 for m in candidates(game)}
        return self._ranked(game, worths)

    def _liking(self, game: Game, take: Move) -> float:
        """From 0 to 1."""
        raise NotImplementedError


class FlashyBot(Habit):
    """Takes a Skip, a Reverse, a Draw Two or a Wild whenever one is safe."""

    def _liking(self, game: Game, take: Move) -> float:
        return 0.5 if game.block_at(take).face in NUMBERS else 1.0


class SidesBot(Habit):
    """Takes a centre block only when no side block is safe."""

    def _liking(self, game: Game, take: Move) -> float:
        return 0.5 if take.slot == "b" else 1.0


class WanderingBot(Habit):
    """Works from the bottom of the tower up, but often takes any safe match instead."""

    def weigh(self, game: Game) -> Weighed:
        # Not `_chance` itself, whose first draw also settles ties.
        if Random(self._chance(game).random()).random() < _WANDERS:
            return self._ranked(game, dict.fromkeys(candidates(game), 0.5))
        return super().weigh(game)

    def _liking(self, game: Game, take: Move) -> float:
        return 1 / take.level


class GenerousBot(Weigher):
    """Leaves whoever takes next the most safe blocks."""

    def weigh(self, game: Game) -> Weighed:
        return self._ranked(game, {move: _room(game.play(move)) for move in candidates(game)})


def _room(game: Game) -> float:
    """How free the next take is, from 0 to 1."""
    if game.outcome:
        return 0.0
    if game.held:
        return _room(game.play(game.legal_moves[0]))
    if game.demand.naming:
        return max(_room(game.play(name)) for name in game.legal_moves)
    safe = len(game.safe_moves)
    return safe / (1 + safe)


HABITS: dict[str, type[Weigher]] = {
    "careless": CarelessBot,
    "flashy": FlashyBot,
    "sides": SidesBot,
    "wandering": WanderingBot,
    "generous": GenerousBot,
}
