"""The hands that take the strategy's first choice, come what may."""

from stacko.bots.hands.hand import Choices, Hand, Routine
from stacko.table import Take, Tap


class BlindHand(Hand):
    """A steady, straight pull with no testing."""

    def __init__(self, seed: int | None = None, speed: float = 5.0) -> None:
        """`speed` is in cm/s."""
        super().__init__(seed)
        self._speed = speed

    def _take(self, choices: Choices) -> Routine[None]:
        block = self._block(choices[0][0])
        yield from self._pull(block, self._way_out(block), self._speed)


class HastyHand(BlindHand):
    """Flings the pointer dead straight, as fast as a client can."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed, speed=10_000.0)


class TappingHand(BlindHand):
    """Tests its block, then taps it out if it is tight and pulls it if not. It never backs off."""

    def _take(self, choices: Choices) -> Routine[None]:
        game, block = self._sight.game, self._block(choices[0][0])
        way = self._way_out(block)
        yield from self._insist(Tap(block, way), lambda: block in self._sight.feels)
        if self._sight.game != game:
            return
        if self._sight.feels[block] == "tight":
            yield from self._tap_out(block, way)
        else:
            yield from self._pull(block, way, self._speed)


class SteadyHand(Hand):
    """Clicks on the block, at a table without physics."""

    physics = False

    def _take(self, choices: Choices) -> Routine[None]:
        take = Take(self._block(choices[0][0]))
        yield from self._insist(take, lambda: self._sight.phase == "pull")
