"""How one game differs from the plain one. Whoever restores a table gives these again."""

from collections.abc import Callable
from typing import NamedTuple

from stacko.physics.world import PLASTIC, Material
from stacko.rules import Game, Move


class Conditions(NamedTuple):
    material: Material = PLASTIC
    amend: Callable[[Game, Move, Game], Game] = lambda before, move, after: after
    """May change whose turn it is after a move, and what is asked of them."""


PLAIN = Conditions()
