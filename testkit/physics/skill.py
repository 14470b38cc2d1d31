"""Players of different skill, and the blocks that each stacks."""

from functools import partial

from msgspec.structs import replace

from stacko import Game, bots
from stacko.bots.hands import BlindHand, CarefulHand, Hand, make_hand, play_move
from stacko.table import Table
from testkit.physics import towers
from testkit.physics.tricks import ALL_THE_WAY, Trick, TrickHand

SPEEDS = (1.5, 3, 8, 12, 15, 30)
"""In cm/s. The blind hand's own is 5, and the limit is 16."""


class StackingSquarely(CarefulHand):
    """In the strategy's slot, however the tower leans."""

    _stack = Hand._stack


class StackingWithTheLean(CarefulHand):
    def _counterweight(self):
        x, z = super()._counterweight()
        return (-x, -z) if self._sight.game.held else (x, z)


PLAYERS = {
    **{name: partial(make_hand, name) for name in ("careful", "blind", "hasty")},
    "gentle": BlindHand,
    "squarely": StackingSquarely,
    "with-the-lean": StackingWithTheLean,
    "tapping": partial(TrickHand, Trick(taps=ALL_THE_WAY)),
    "snatching": partial(TrickHand, Trick(speed=1000.0, angle=90.0)),
    **{f"blind@{speed}": partial(BlindHand, speed=speed) for speed in SPEEDS},
}


def score(player, seed):
    gentle = (0, 1) if player == "gentle" else ()
    return towers.random_game(PLAYERS[player](seed), seed, gentle).stacked


def scores(player, games):
    return [score(player, seed) for seed in range(games)]


LEAN = 0.9
"""In cm, which is a lean of 0.7."""


def score_from_a_lean(player, seed):
    """As `score`, from a tower whose levels above the third have been pushed to one side."""
    snapshot = Table(Game.new(2, seed), seed=seed).snapshot()
    x, z = ((LEAN, 0), (0, LEAN), (-LEAN, 0), (0, -LEAN))[seed % 4]
    poses = [(p[0] + x, p[1], p[2] + z, *p[3:]) for p in snapshot.poses[9:]]
    table = Table.restore(replace(snapshot, poses=(*snapshot.poses[:9], *poses)))
    bot, hand = bots.make("random", seed), PLAYERS[player](seed)
    while not table.game.outcome:
        play_move(table, hand, bots.weigh(bot, table.game))
    return table.stacked
