"""Exact search for two players: who traps whom, in how few takes, and by which moves.

The bots' solver tells only who wins, and a puzzle needs the length of the win.
"""

from collections.abc import Iterator
from itertools import count
from math import inf
from typing import NamedTuple

from stacko.bots.search.budget import Budget
from stacko.bots.search.state import Plan, SearchSpace, State
from stacko.rules import Game, Move


class ForcedTrap(NamedTuple):
    winner: int
    takes: int
    """The winner's own takes from here, against the longest defence."""


class TrapSearch:
    """Answers questions until its budget is spent, and then raises `TooHardError`."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        # By seat and position, the fewest and the most takes that the seat may need.
        self._bounds: tuple[dict[object, tuple[float, float]], ...] = ({}, {})
        self._plans: dict[Game, tuple[SearchSpace, dict[Plan, State]]] = {}

    def result(self, game: Game) -> ForcedTrap:
        """How a standing game ends with best play, however long that takes."""
        return next(
            ForcedTrap(seat, takes)
            for takes in count()
            for seat in (game.to_move, 1 - game.to_move)
            if self.traps(game, seat, takes)
        )

    def traps(self, game: Game, seat: int, takes: int) -> bool:
        """Whether the seat can trap the other with at most this many takes of its own."""
        wins = (won for _, won in self._tried(game, seat, takes))
        return any(wins) if game.to_move == seat else all(wins)

    def best_play(self, game: Game) -> Iterator[Move]:
        """The quickest win against the longest defence, until the loser has no safe match."""
        winner, takes = self.result(game)
        while plans := self._open(game)[1]:
            if game.to_move == winner:
                plan = next(plan for plan, won in self._tried(game, winner, takes) if won)
                takes -= plan[0].kind == "take"
                # One move at a time, so that a line is the same wherever it is picked up.
                plan = plan[:1]
            else:
                longest = (plan for plan, won in self._tried(game, winner, takes - 1) if not won)
                plan = next(longest, next(iter(plans)))
            for move in plan:
                yield move
                game = game.play(move)

    def _open(self, game: Game) -> tuple[SearchSpace, dict[Plan, State]]:
        if game not in self._plans:
            space = SearchSpace(game)
            self._plans[game] = space, space.plans()
        return self._plans[game]

    def _tried(self, game: Game, seat: int, takes: int) -> Iterator[tuple[Plan, bool]]:
        """Each of the mover's plans, and whether the seat still traps in time after it."""
        space, plans = self._open(game)
        for plan, state in plans.items():
            left = takes - (game.to_move == seat and plan[0].kind == "take")
            yield plan, left >= 0 and self._needs(space, state, seat, left) <= left

    def _needs(self, space: SearchSpace, state: State, seat: int, limit: int) -> float:
        """A number of takes that is enough if it is within the limit, and else a lower bound."""
        mine = state[1].mover == seat
        if mine and not limit:
            return 1
        bounds, key = self._bounds[seat], space.key(state)
        fewest, most = bounds.get(key, (0, inf))
        if most <= limit:
            return most
        if fewest > limit:
            return fewest
        takes = space.takes(state)
        self._budget.spend(len(takes))
        if takes and takes[0][0] == 0:  # A take that leaves no safe reply.
            return 1 if mine else inf
        needs = inf if mine else 0
        places = space.places(state)
        following = (space.after(state, b, then, at) for at in places for _, b, then in takes)
        for after in following:
            found = mine + self._needs(space, after, seat, limit - mine)
            needs = min(needs, found) if mine else max(needs, found)
            if (needs <= limit) == mine:
                break
        bounds[key] = (fewest, needs) if needs <= limit else (needs, most)
        return needs
