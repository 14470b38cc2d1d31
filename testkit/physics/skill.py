"""Players of different skill, and the blocks that each stacks."""

from functools import partial

from stacko.bots.hands import BlindHand, CarefulHand, make_hand
from stacko.table import Drag, Grip
from testkit.physics import towers

SPEEDS = (1.5, 3, 8, 12, 15, 30)
"""In cm/s. The blind hand's own is 5, and the limit is 16."""


class Tapping(CarefulHand):
    """Walks its first choice out with taps, whatever it feels like."""

    def _take(self, choices):
        block = self._block(choices[0][0])
        yield from self._tap_out(block, self._way_out(block))


class Snatching(BlindHand):
    """Flings a side block out sideways, which is the shortest way."""

    def _take(self, choices):
        take = choices[0][0]
        block = self._block(take)
        if take.slot == "b":
            yield from self._pull(block, self._way_out(block), 10_000)
            return
        yield from self._insist(Grip(block), lambda: self._sight.phase == "pull")
        start = self._sight.poses[block]
        out = -20 if take.slot == "a" else 20
        while self._sight.phase == "pull":
            yield Drag(out, start[2]) if take.level % 2 else Drag(start[0], out)


PLAYERS = {
    **{name: partial(make_hand, name) for name in ("careful", "blind", "hasty")},
    **{f"blind@{speed}": partial(BlindHand, speed=speed) for speed in SPEEDS},
    "snatching": Snatching,
    "tapping": Tapping,
}


def scores(player, games):
    return [towers.random_game(PLAYERS[player](seed), seed).stacked for seed in range(games)]
