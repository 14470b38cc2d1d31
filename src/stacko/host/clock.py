"""Time, as something that is passed in, so that tests can make it pass at will."""

import asyncio
import time
from collections.abc import Callable
from datetime import UTC, date, datetime


class Clock:
    def now(self) -> float:
        """Seconds that never go back, for measuring."""
        return time.monotonic()

    def unix_time(self) -> int:
        return int(time.time())

    def today(self) -> date:
        return datetime.fromtimestamp(self.unix_time(), UTC).date()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> asyncio.Handle:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def sleep(self, seconds: float) -> None:
        passed = asyncio.Event()
        alarm = self.call_later(seconds, passed.set)
        try:
            await passed.wait()
        finally:
            alarm.cancel()
