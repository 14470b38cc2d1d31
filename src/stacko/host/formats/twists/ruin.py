"""The game begins on a tall tower full of holes."""

from itertools import cycle
from random import Random

from stacko.host.formats.twists.plain import Twist
from stacko.rules import Game

_LEVELS = ("##-", "##-", "-##", "-##", "###", "#-#", "###", "###")
"""Most have a block left to give."""
_WHOLE_ON_TOP = 9


class Ruin(Twist):
    name = "ruin"
    most_seats = 6

    def rebuild(self, game: Game, seed: int) -> Game:
        blocks, levels = [str(block) for block in game.blocks], []
        shapes = cycle(Random(f"ruin {seed}").sample(_LEVELS, len(_LEVELS)))
        while blocks:
            shape = next(shapes) if len(blocks) > _WHOLE_ON_TOP else "###"
            levels.append(",".join(blocks.pop(0) if s == "#" and blocks else "-" for s in shape))
        return Game.parse(f"{'/'.join(levels)} {str(game).partition(' ')[2]}")
