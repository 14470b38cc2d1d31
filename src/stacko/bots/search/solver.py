"""Exact search: can one seat stay out of trouble, whatever all the others do?

With two players, that is winning. Turns need not alternate: every position says who moves.
"""

from collections.abc import Sequence
from math import inf

from stacko.bots.search.budget import Budget
from stacko.bots.search.state import SearchSpace, State

_MOST_POSITIONS = 1_000_000

Known = dict[object, bool | float]
"""By a position's key, whether the seat survives, or else the effort that failed to tell."""


class Solver:
    """Proves results for one seat, and remembers them from one question to the next."""

    def __init__(
        self, space: SearchSpace, seat: int, budget: Budget, known: Known | None = None
    ) -> None:
        """Solvers for the same seat can share what is `known`, whatever their search spaces."""
        self._space = space
        self._seat = seat
        self._known = {} if known is None else known
        self._budget = budget

    def solve(self, states: Sequence[State]) -> list[bool | None]:
        """Whether the seat survives from each state. Stops at the first from which it does."""
        results: list[bool | None] = [None] * len(states)
        budget, effort = self._budget, 4.0
        # Broad sweeps of growing effort find short proofs wherever they are. Between them, a dive
        # with no limit finds the long and narrow ones.
        while None in results and True not in results and (before := budget.left) > 0:
            self._sweep(states, results, effort, before)
            self._sweep(states, results, inf, (before - budget.left) / 2)
            effort *= 4
        return results

    def _sweep(
        self, states: Sequence[State], results: list[bool | None], effort: float, positions: float
    ) -> None:
        with self._budget.part(positions):
            for index, state in enumerate(states):
                if results[index] is None and True not in results:
                    results[index] = self._survives(state, effort)

    def _survives(self, state: State, effort: float) -> bool | None:
        space, known = self._space, self._known
        key = space.key(state)
        seen = known.get(key, 0.0)
        if isinstance(seen, bool):
            return seen
        if seen >= effort:
            return None
        mine = state[1].mover == self._seat
        takes = space.takes(state)
        self._budget.spend(len(takes))
        if not takes:
            return not mine
        if takes[0][0] == 0 and (mine or takes[0][2].mover == self._seat):
            return mine
        share = effort / len(takes)
        if share < 1:
            return None
        result: bool | None = not mine
        for in_centre in space.places(state):
            for _, block, then in takes:
                found = self._survives(space.after(state, block, then, in_centre), share)
                if found is mine:
                    known[key] = mine
                    return mine
                if found is None:
                    result = None
        if len(known) > _MOST_POSITIONS:
            known.clear()
        known[key] = effort if result is None else result
        return result
