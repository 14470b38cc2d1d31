"""When a game is next stepped, and by how much. It ticks only while something moves."""

from math import inf

from stacko.host.clock import Clock
from stacko.physics.world import STEP

TICK = 1 / 30
_EARLY = TICK / 3
"""An input may come this early, or one just ahead of its window would wait at every tick."""
_LONGEST_TICK = 0.1
_DOZE_SECONDS = 20.0


class Ticker:
    def __init__(self, clock: Clock) -> None:
        self.reached = -inf
        """The moment that the latest poses show."""
        self.doze_at = inf
        """When the physics world will have been idle for long enough to be dropped."""
        self._clock = clock
        self._window = -inf
        self._heard = False

    def hear_input(self) -> None:
        self._heard = True

    def next_tick(self, busy: bool) -> float:
        """There is one tick in each 30th of a second: at its first input, or else at its end."""
        if self._heard:
            return self._window - _EARLY
        return self._window + TICK if busy else inf

    def begin_tick(self) -> float:
        """The seconds to simulate."""
        now = self._clock.now()
        awoke = now - self.reached > 5 * _LONGEST_TICK
        behind = TICK if awoke else min(now - self.reached, _LONGEST_TICK)
        # Whole steps, so that a frame's clock is the very moment that its poses show.
        seconds = max(1, round(behind / STEP)) * STEP
        self._window = max(self._window + TICK, now - TICK / 2)
        self.reached, self.doze_at, self._heard = now - behind + seconds, now + _DOZE_SECONDS, False
        return seconds
