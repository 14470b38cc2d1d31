"""The one way in which rates are limited."""

from stacko.host.clock import Clock


class TokenBucket:
    """Up to `burst` at once, earned back at `rate` a second."""

    __slots__ = ("_burst", "_clock", "_left", "_rate", "_seen")

    def __init__(self, clock: Clock, rate: float, burst: float) -> None:
        self._clock, self._rate, self._burst = clock, rate, burst
        self._left, self._seen = burst, clock.now()

    def available(self) -> bool:
        now = self._clock.now()
        self._left = min(self._burst, self._left + (now - self._seen) * self._rate)
        self._seen = now
        return self._left >= 1

    def spend(self) -> bool:
        if not self.available():
            return False
        self._left -= 1
        return True
