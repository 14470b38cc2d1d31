"""What the careful bot makes of a tower alone. It runs in a worker process."""

from statistics import median_low

from stacko import bots
from stacko.rules import Game

_TRIES = 3
"""One game can end early by a wobble."""


def par_of(seed: int) -> int:
    # Late, so that the other workers need not load the physics.
    from stacko.bots.hands import make_hand, play_game

    def stacked(attempt: int) -> int:
        bot, hand = bots.make("greedy", attempt), make_hand("careful", attempt)
        chooser = [lambda game: bots.weigh(bot, game)]
        return play_game(Game.new(1, seed), chooser, [hand], seed=seed).stacked

    return median_low(map(stacked, range(_TRIES)))
