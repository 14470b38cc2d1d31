"""The hand that looks for a loose block, but does not watch the tower."""

from stacko.bots.hands.hand import Choices, Routine
from stacko.bots.hands.simple import BlindHand
from stacko.protocol.events import Feel

_MOST_TESTS = 3
_LOOSEST_FIRST: tuple[Feel, ...] = ("loose", "snug", "tight")


class TappingHand(BlindHand):
    """Tests a few blocks and takes the loosest. It never backs off, and ignores the lean."""

    def _take(self, choices: Choices) -> Routine[None]:
        game = self._sight.game
        felt: dict[int, Feel] = {}
        for move, _ in choices[:_MOST_TESTS]:
            block = self._block(move)
            yield from self._test(block, self._way_out(block))
            if self._sight.game != game:
                return
            felt[block] = self._sight.feels[block]
            if felt[block] == "loose":
                break
        block = min(felt, key=lambda block: _LOOSEST_FIRST.index(felt[block]))
        if felt[block] == "tight":
            yield from self._tap_out(block, self._way_out(block))
        else:
            yield from self._pull(block, self._way_out(block), self._speed)
