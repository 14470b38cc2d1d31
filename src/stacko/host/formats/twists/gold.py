"""A few awkward blocks are each worth a point to whoever first stacks them."""

from collections.abc import Mapping
from random import Random

from stacko.bots.bot import Weighed
from stacko.geometry import thicknesses
from stacko.host.formats.twists.plain import Twist
from stacko.host.stored.state import Round
from stacko.rules import Game, Move
from stacko.table.layout import blocks_in, number_blocks

_COUNT = 3
_TEMPTATION = 0.5
"""Added to a take's worth. A careful hand then risks a snug block, and wavers at a tight one."""


class Gold(Twist):
    name = "gold"
    gives_points = True

    def mark(self, game: Game, seed: int) -> tuple[int, ...]:
        """The thickest of a level bears the most weight."""
        layout, thickness = number_blocks(game)[0], thicknesses(len(game.blocks), seed)
        low = layout[: max(1, 2 * (len(layout) - 1) // 3)]
        levels = Random(f"gold {seed}").sample(low, min(_COUNT, len(low)))
        return tuple(sorted(max(blocks_in((each,)), key=thickness.__getitem__) for each in levels))

    def note_stack(self, now: Round, seat: int, block: int) -> None:
        if block in now.marked:
            now.marked = tuple(each for each in now.marked if each != block)
            now.gold = (*now.gold, seat)

    def reweigh(self, choices: Weighed, blocks: Mapping[Move, int], now: Round) -> Weighed:
        tempted = [
            (move, worth + _TEMPTATION * (blocks.get(move) in now.marked))
            for move, worth in choices
        ]
        return sorted(tempted, key=lambda choice: -choice[1])
