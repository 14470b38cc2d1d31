"""The hands that take the strategy's first choice, come what may."""

from stacko.bots.hands.hand import Choices, Hand, Routine
from stacko.protocol.commands import Take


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


class SteadyHand(Hand):
    """Clicks on the block, at a table without physics."""

    physics = False

    def _take(self, choices: Choices) -> Routine[None]:
        take = Take(self._block(choices[0][0]))
        yield from self._insist(take, lambda: self._sight.phase == "pull")
