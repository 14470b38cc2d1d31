"""An event loop whose time jumps to the next timer, so that a wait of minutes takes none."""

import asyncio
import selectors
from datetime import UTC, datetime

from stacko.host.clock import Clock

NEW_YEAR = int(datetime(2027, 1, 1, tzinfo=UTC).timestamp())


class _JumpingSelector(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        if events := super().select(0):
            return events
        assert timeout is not None, "everything is waiting, and no timer is set"
        # A little further, so that rounding cannot leave a timer just ahead.
        self.now += timeout + 1e-7
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._jumping = _JumpingSelector()
        super().__init__(self._jumping)

    def time(self):
        return self._jumping.now


class VirtualClock(Clock):
    """Starts at the first moment of 2027."""

    def __init__(self):
        self._time = asyncio.get_running_loop().time
        self._began = self._time()

    def now(self):
        return self._time()

    def unix_time(self):
        return NEW_YEAR + int(self.now() - self._began)
