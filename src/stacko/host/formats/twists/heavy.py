"""A few blocks are iron, and weigh the tower down wherever they lie."""

from random import Random

from stacko.host.formats.twists.plain import Twist
from stacko.physics.world import Material
from stacko.rules import Game

_ONE_IN, _WEIGHT = 8, 4.0


class Heavy(Twist):
    name = "heavy"
    needs_physics = True

    def mark(self, game: Game, seed: int) -> tuple[int, ...]:
        """All are within reach from the start."""
        low = len(game.blocks) - game.blocks_above(max(1, len(game.levels) - 2)) - bool(game.held)
        count = min(low, max(1, len(game.blocks) // _ONE_IN))
        return tuple(sorted(Random(f"iron {seed}").sample(range(low), count)))

    def material(self, marked: tuple[int, ...]) -> Material:
        return Material(weights=dict.fromkeys(marked, _WEIGHT))
