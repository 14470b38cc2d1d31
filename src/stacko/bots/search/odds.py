"""Search for two players at a real tower, where any take may bring it down.

A position's value is the mover's chance of winning. A take that fails with the chance h scales
what follows by 1 - h. That keeps the order of values, so alpha-beta still prunes.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import inf

from stacko.bots.search.budget import Budget, TooHardError
from stacko.bots.search.hazards import Hazards
from stacko.bots.search.state import KEEPS_THE_MOVE, SearchSpace, SearchTake, State

MARGIN = 0.25
"""Plans that are further than this below the best are not told apart."""
_FREEDOM = 0.35
"""The most that having more takes than the other player is worth."""
_USUAL_REPLIES = 3
_GROWTH = 3.0
_MOST_POSITIONS = 1_000_000

_Entry = tuple[float, float, float, int]
"""The effort spent (infinite if nothing was guessed), the value's bounds, and the best child."""


class OddsSearch:
    """Effort is shared among a position's takes, so narrow lines are followed furthest."""

    def __init__(self, space: SearchSpace, hazards: Hazards) -> None:
        self._space, self._hazard = space, hazards.later
        self._known: dict[object, _Entry] = {}
        self._budget = Budget()
        self._guesses = 0

    def chances(self, seat: int, states: Sequence[State], budget: Budget) -> list[float]:
        """The seat's chance of winning from each state. The first look is free."""
        values, effort = [0.5] * len(states), 1.0
        with suppress(TooHardError):
            while True:
                best, self._guesses = 0.0, 0
                for index in sorted(range(len(states)), key=lambda index: -values[index]):
                    values[index] = self._for(seat, states[index], 1, effort, best - MARGIN, 1.0)
                    best = max(best, values[index])
                if not self._guesses or len(states) == 1:
                    break
                self._budget, effort = budget, effort * _GROWTH
        return values

    def _for(
        self, seat: int, state: State, stacked: int, effort: float, low: float, high: float
    ) -> float:
        if state[1].mover == seat:
            return self._value(state, stacked, effort, low, high)
        return 1 - self._value(state, stacked, effort, 1 - high, 1 - low)

    def _value(self, state: State, stacked: int, effort: float, low: float, high: float) -> float:
        """Exact between `low` and `high`, and a bound outside them."""
        space, known = self._space, self._known
        takes = space.takes(state)
        self._budget.spend(len(takes))
        if not takes:
            return 0.0
        share = effort / len(takes)
        if share < 1 or takes[0][0] == 0:
            return self._at_sight(state, stacked, takes)
        key = space.key(state)
        spent, least, most, first = known.get(key, (0.0, 0.0, 1.0, 0))
        if spent >= effort and (least >= high or most <= low or least == most):
            self._guesses += spent < inf
            return least if least >= high else most
        children = [(take, in_centre) for in_centre in space.places(state) for take in takes]
        first = first if first < len(children) else 0
        best, mover, guesses = 0.0, state[1].mover, self._guesses
        for child in (first, *range(first), *range(first + 1, len(children))):
            (_, block, then), in_centre = children[child]
            holds, floor = 1 - self._hazard(state, block, stacked), max(low, best)
            if holds <= floor:
                best = max(best, holds)
                continue
            after = space.after(state, block, then, in_centre)
            value = holds * self._for(mover, after, stacked + 1, share, floor / holds, high / holds)
            if value > best:
                best, first = value, child
                if best >= high:
                    break
        if len(known) > _MOST_POSITIONS:
            known.clear()
        spent = inf if self._guesses == guesses else effort
        known[key] = spent, best if best > low else 0.0, best if best < high else 1.0, first
        return best

    def _at_sight(self, state: State, stacked: int, takes: list[SearchTake]) -> float:
        """Known if a take traps the other player. Otherwise the freer player is the better off."""
        replies, hazard = takes[0][0], self._hazard
        if replies == 0:
            return 1 - min(hazard(state, block, stacked) for rank, block, _ in takes if rank == 0)
        self._guesses += 1
        replies = _USUAL_REPLIES if replies > KEEPS_THE_MOVE / 2 else replies
        holds = 1 - min([hazard(state, block, stacked) for _, block, _ in takes])
        return holds * (0.5 + _FREEDOM * (1 / (1 + replies) - 1 / (1 + len(takes))))
