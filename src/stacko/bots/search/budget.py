"""How much a search may do. It counts positions, so it gives the same answer on any machine."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf, isfinite
from time import monotonic

from stacko.errors import StackoError
from stacko.rules import SetupError
from stacko.rules.errors import quote

POSITIONS_A_SECOND = 500_000
"""What `seconds` buys. One core of a server looks at about this many."""
_ENDLESS = 10**15


class TooHardError(StackoError):
    """The search has used up its budget."""


class Budget:
    def __init__(self, positions: float = _ENDLESS, deadline: float = inf) -> None:
        self.left = positions
        self._deadline = deadline

    @staticmethod
    def of(seconds: float) -> "Budget":
        """The clock ends it only on a machine that is several times slower than usual."""
        positions = min(check_seconds(seconds) * POSITIONS_A_SECOND, _ENDLESS)
        return Budget(positions, monotonic() + 4 * seconds + 2)

    def spend(self, takes: int) -> None:
        """Pay for a position and for those that its takes lead to, or raise `TooHardError`."""
        self.left = self.left - 1 - takes if monotonic() < self._deadline else -1
        if self.left < 0:
            raise TooHardError("too_hard", "this position could not be proved within the budget")

    @contextmanager
    def part(self, positions: float) -> Iterator[None]:
        """A block that may spend only so many, and is left quietly when they are gone."""
        kept = max(self.left - positions, 0)
        self.left -= kept
        with suppress(TooHardError):
            yield
        self.left += kept


def check_seconds(seconds: float) -> float:
    if not isinstance(seconds, int | float) or not isfinite(seconds) or seconds <= 0:
        raise SetupError(
            "bad_seconds", f"thinking time is a number of seconds above 0, not {quote(seconds)}"
        )
    return seconds
