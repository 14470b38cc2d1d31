"""Monte Carlo tree search, for positions too large to solve. Each seat plays for itself."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from math import log, sqrt
from random import Random

from stacko.bots.search.budget import Budget, TooHardError
from stacko.bots.search.state import SearchSpace, State

_EXPLORATION = 0.6
_RANDOM_TAKES = 0.2
"""How often a played-out game strays from the most pressing take."""


class _Node:
    __slots__ = ("children", "escapes", "loser", "state", "untried", "visits")

    def __init__(self, state: State) -> None:
        self.state = state
        self.visits = 0
        self.escapes = 0
        """Visits in which the seat that chose this node was not the loser."""
        self.loser: int | None = None
        """Set once the result is certain, if each seat takes a sure way out when it has one."""
        self.children: list[_Node] = []
        self.untried: list[State] | None = None


def sample(
    space: SearchSpace, seat: int, states: Sequence[State], chance: Random, budget: Budget
) -> list[float]:
    """For each state that the seat can bring about, its chance of not losing from there."""
    nodes = [_Node(state) for state in states]
    with suppress(TooHardError):
        while len(open_nodes := [node for node in nodes if node.loser != seat]) > 1:
            if any(node.loser is not None for node in open_nodes):
                break
            fresh = [node for node in open_nodes if not node.visits]
            visits = sum(node.visits for node in open_nodes)
            node = fresh[0] if fresh else _most_promising(open_nodes, visits)
            _visit(space, node, seat, chance, budget)
    return [_worth(node, seat) for node in nodes]


def _worth(node: _Node, seat: int) -> float:
    # Counting a few imagined losses keeps a lucky, little-tried plan from coming first.
    share = (node.escapes + 1) / (node.visits + 8)
    if node.loser is None:
        return 0.05 + 0.9 * share
    return 0.05 * node.visits / (node.visits + 50) if node.loser == seat else 0.99


def _most_promising(nodes: list[_Node], visits: int) -> _Node:
    doubt = _EXPLORATION * sqrt(log(visits))
    return max(nodes, key=lambda node: node.escapes / node.visits + doubt / sqrt(node.visits))


def _visit(space: SearchSpace, node: _Node, chooser: int, chance: Random, budget: Budget) -> int:
    """Play one game on from this node, grow the tree by a node, and return the loser."""
    if not node.visits:
        loser, certain = _play_out(space, node.state, chance, budget)
        node.loser = loser if certain else None
    else:
        state, mover = node.state, node.state[1].mover
        budget.spend(len(node.children))
        if node.untried is None:
            node.untried = [
                space.after(state, block, then, in_centre)
                for in_centre in space.places(state)
                for _, block, then in reversed(space.takes(state))
            ]
        if node.untried and len(node.children) ** 2 <= node.visits:
            child = _Node(node.untried.pop())
            node.children.append(child)
        else:
            child = _most_promising(node.children, node.visits)
        loser = _visit(space, child, mover, chance, budget)
        if child.loser == mover:
            node.children.remove(child)
            if not node.children and not node.untried:
                node.loser = mover
        elif child.loser is not None:
            node.loser = child.loser
    node.visits += 1
    node.escapes += loser != chooser
    return loser


def _play_out(space: SearchSpace, state: State, chance: Random, budget: Budget) -> tuple[int, bool]:
    """The loser of a quick game from here, and whether that was certain from the start."""
    draw, certain = chance.random, True
    while takes := space.takes(state):
        budget.spend(len(takes))
        rank, block, then = takes[0]
        if rank == 0:
            return then.mover, certain
        if draw() < _RANDOM_TAKES:
            _, block, then = takes[int(draw() * len(takes))]
        elif len(takes) > 1 and takes[1][0] == rank and draw() < 0.5:
            _, block, then = takes[1]
        places = space.places(state)
        state = space.after(state, block, then, places[-1] if draw() < 0.4 else places[0])
        certain = False
    return state[1].mover, certain
