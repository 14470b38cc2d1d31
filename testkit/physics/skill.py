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


class StackingOnly(CarefulHand):
    """Stacking is its one answer to a lean: it neither spares props nor pulls against it."""

    _way_out = Hand._way_out

    def _props(self):
        return set()


class IgnoringTheLean(StackingOnly):
    _stack = Hand._stack


PLAYERS = {
    **{name: partial(make_hand, name) for name in ("careful", "blind", "hasty")},
    "gentle": BlindHand,
    "squarely": StackingSquarely,
    "only-stacking": StackingOnly,
    "ignoring": IgnoringTheLean,
    "tapping": partial(TrickHand, Trick(taps=ALL_THE_WAY)),
    "snatching": partial(TrickHand, Trick(speed=1000.0, angle=90.0)),
    **{f"blind@{speed}": partial(BlindHand, speed=speed) for speed in SPEEDS},
}


def score(player, seed):
    gentle = (0, 1) if player == "gentle" else ()
    return towers.random_game(PLAYERS[player](seed), seed, gentle).stacked


def scores(player, games):
    return [score(player, seed) for seed in range(games)]


SHEAR = 0.14
"""In cm from each level to the next, as if every pull had dragged the same way: a lean of 0.8."""


def score_from_a_lean(player, seed):
    """As `score`, from a tower that leans all the way up."""
    snapshot = Table(Game.new(2, seed), seed=seed).snapshot()
    x, z = ((SHEAR, 0), (0, SHEAR), (-SHEAR, 0), (0, -SHEAR))[seed % 4]
    poses = tuple(
        (pose[0] + block // 3 * x, pose[1], pose[2] + block // 3 * z, *pose[3:])
        for block, pose in enumerate(snapshot.poses)
    )
    table = Table.restore(replace(snapshot, poses=poses))
    bot, hand = bots.make("random", seed), PLAYERS[player](seed)
    while not table.game.outcome:
        play_move(table, hand, bots.weigh(bot, table.game))
    return table.stacked
