"""The hand that tests, goes slowly, backs off and tries another block."""

from typing import Literal

from stacko.bots.hands.hand import Choices, Hand, Routine
from stacko.rules import Move
from stacko.table import Feel, Release, Tap

RISK: dict[Feel, float] = {"loose": 0.0, "snug": 0.12, "tight": 0.45}
"""What each feel takes off a move's worth."""
DRAGGED = 0.6
"""The same for a block that has already dragged the tower along."""
MOST_TESTS = 4
SPEED = 5.0


class CarefulHand(Hand):
    def _take(self, choices: Choices) -> Routine[None]:
        game = self._sight.game
        worths = dict(choices)
        ways = {move: self._way_out(self._block(move)) for move in worths}
        dragged: set[Move] = set()

        def feel(move: Move) -> Feel | None:
            return self._sight.feels.get(self._block(move))

        def promise(move: Move) -> float:
            if move in dragged:
                return worths[move] - DRAGGED
            # An untested block may be loose, but there is only so much time to look for one.
            unknown: Feel = "loose" if len(self._sight.feels) < MOST_TESTS else "snug"
            return worths[move] - RISK[feel(move) or unknown]

        while self._sight.game == game:
            move = max(worths, key=lambda move: (promise(move), feel(move) is not None))
            block, way = self._block(move), ways[move]
            if not game.is_safe(move):
                yield from self._pull(block, way, SPEED)
            elif feel(move) is None:
                yield from self._test(block, way)
            elif move in dragged or feel(move) == "tight":
                yield from self._tap_out(block, way)
            else:
                yield from self._pull(block, way, SPEED, lambda: self._sight.reading.warning)
                dragged.add(move)
                yield from self._insist(Release(), lambda: self._sight.phase != "pull")

    def _test(self, block: int, way: Literal[-1, 1]) -> Routine[None]:
        yield from self._insist(Tap(block, way), lambda: block in self._sight.feels)
