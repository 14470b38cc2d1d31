"""One fuse, which burns on the mover's turn. Whoever has it when it runs out loses."""

from stacko.host.formats.twists.plain import Twist

_LENGTH = 60.0
_FIRST_SPARE, _LESS_A_ROUND, _LEAST_SPARE = 25.0, 2.5, 6.0
"""It is passed on with at least so many seconds, or dawdling would leave the next player none."""
_FEWEST_SEATS = 4
"""Fewer go round so fast that they count as this many."""


class BurningFuse(Twist):
    name = "hurry"

    def pass_fuse(self, left: float | None, stacked: int, seats: int) -> float:
        rounds = stacked / max(seats, _FEWEST_SEATS)
        spare = max(_LEAST_SPARE, _FIRST_SPARE - _LESS_A_ROUND * rounds)
        return _LENGTH if left is None else max(left, spare)
