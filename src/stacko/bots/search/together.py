"""A beam search for players who are all on one side, and want the tower to last."""

from contextlib import suppress
from heapq import nlargest
from itertools import count
from typing import NamedTuple

from stacko.bots.search.budget import Budget, TooHardError
from stacko.bots.search.hazards import Hazards
from stacko.bots.search.state import Plan, SearchSpace, SearchTake, State

_WIDTHS = (3, 9, 27, 81, 243)


class _Line(NamedTuple):
    plan: Plan
    """How it began."""
    stands: float
    """The chance that the tower has lasted this far."""
    stacked: float
    """The blocks that it can be expected to have stacked."""
    state: State
    takes: list[SearchTake]


def longest_lasting(space: SearchSpace, hazards: Hazards | None, budget: Budget) -> Plan:
    """The safe plan after which most blocks can be stacked. With steady hands none is a hazard."""
    best = _beam(space, hazards, 1, Budget())
    with suppress(TooHardError):
        for width in _WIDTHS:
            best = max(best, _beam(space, hazards, width, budget), key=lambda line: line.stacked)
    return best.plan


def _beam(space: SearchSpace, hazards: Hazards | None, width: int, budget: Budget) -> _Line:
    lines, ends = [], []
    for plan, state in space.plans().items():
        stands = 1 - hazards.now(plan[0]) if hazards and plan[0].kind == "take" else 1
        lines.append(_Line(plan, stands, stands, state, space.takes(state)))
    for depth in count(1):
        if not lines:
            break
        ends.append(max(lines, key=lambda line: line.stacked))
        following = {}
        for plan, stood, stacked, state, takes in nlargest(width, lines, key=_promise):
            for _, block, then in takes:
                stands = stood * (1 - hazards.later(state, block, depth)) if hazards else stood
                for in_centre in space.places(state):
                    after = space.after(state, block, then, in_centre)
                    if (key := space.key(after)) not in following:
                        following[key] = _Line(
                            plan, stands, stacked + stands, after, space.takes(after)
                        )
                        budget.spend(len(following[key].takes))
        lines = list(following.values())
    return max(ends, key=lambda line: line.stacked)


def _promise(line: _Line) -> tuple[float, int]:
    """A side block leaves more safe blocks than a centre one, and a trap leaves none."""
    safe = line.state[0].bit_count() if line.takes else 0
    return line.stacked + line.stands * safe, len(line.takes)
