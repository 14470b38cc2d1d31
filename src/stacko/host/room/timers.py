"""A room's timers, by name. What their ending means is for `attendance` to say."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from math import inf
from typing import Literal

from stacko.host.clock import Clock
from stacko.protocol.views import Countdown, Fuse

_Shown = Literal["timer", "grace", "tray"]
_SHOWN: tuple[_Shown, ...] = ("timer", "grace", "tray")
TimerName = Literal[_Shown, "fuse", "deputy", "host_seat", "linger"]


@dataclass(slots=True)
class _Timer:
    subject: Hashable = None
    left: float = 0
    """While it is stopped."""
    ends: float = inf
    rung: bool = False


class Timers:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._timers: defaultdict[TimerName, _Timer] = defaultdict(_Timer)

    def over(
        self, name: TimerName, subject: Hashable, seconds: float, running: bool = True
    ) -> bool:
        """A timer starts anew whenever its subject changes, and does not run without one."""
        now, timer = self._clock.now(), self._timers[name]
        if subject != timer.subject:
            timer = self._timers[name] = _Timer(subject, seconds)
        if running and subject is not None:
            timer.ends = min(timer.ends, now + timer.left)
        elif timer.ends < inf:
            timer.left, timer.ends = timer.ends - now, inf
        timer.rung = now >= timer.ends
        return timer.rung

    def next_end(self) -> float:
        """It may be past, if a timer has ended since it was last looked at."""
        return min((timer.ends for timer in self._timers.values() if not timer.rung), default=inf)

    def shown(self) -> Hashable:
        """Changes whenever the players would see a difference."""
        return self._timers["fuse"].ends, *(self._timers[name].ends for name in _SHOWN)

    def fuse(self, stored: float | None) -> Fuse | None:
        """`stored` is what it had at the latest move."""
        timer = self._timers["fuse"]
        if stored is None or timer.subject is None:
            return None if stored is None else Fuse(stored, burning=False)
        burning = timer.ends < inf
        left = timer.ends - self._clock.now() if burning else timer.left
        return Fuse(round(max(left, 0), 1), burning)

    def countdown(self) -> Countdown | None:
        kind = min(_SHOWN, key=lambda name: self._timers[name].ends)
        left = self._timers[kind].ends - self._clock.now()
        return Countdown(kind, round(max(left, 0), 1)) if left < inf else None
