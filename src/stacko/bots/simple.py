"""The two bots that do not search."""

from stacko.bots.bot import Weighed, Weigher, candidates
from stacko.rules import Game

_EXTRA_TAKES = 2
"""How far greedy follows a turn that keeps coming back to it. A run of Skips can be very long."""


class RandomBot(Weigher):
    """Plays any safe match."""

    def weigh(self, game: Game) -> Weighed:
        return self._ranked(game, dict.fromkeys(candidates(game), 0.5))


class GreedyBot(Weigher):
    """Leaves the next player the fewest safe blocks."""

    def weigh(self, game: Game) -> Weighed:
        worths = {move: _pressure(game.play(move), game.to_move) for move in candidates(game)}
        return self._ranked(game, worths)


def _pressure(game: Game, seat: int, extra_takes: int = _EXTRA_TAKES) -> float:
    """How hard pressed the next player is once the seat has finished its turn, from 0 to 1."""
    if game.outcome:
        return 0.0
    if game.held:
        # The slot makes no difference to what the next player can reach.
        return _pressure(game.play(game.legal_moves[0]), seat, extra_takes)
    if game.demand.naming:
        return max(_pressure(game.play(name), seat, extra_takes) for name in game.legal_moves)
    safe = game.safe_moves
    if game.to_move != seat:
        return 1 / (1 + len(safe))
    if game.players == 1:
        return len(safe) / (1 + len(safe))
    if not extra_takes:
        return 0.1 if safe else 0.0
    # A Draw Two half paid, or a Skip between two players: the seat takes again first.
    return max((_pressure(game.play(take), seat, extra_takes - 1) for take in safe), default=0.0)
