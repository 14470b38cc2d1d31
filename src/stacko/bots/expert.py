"""The bot that searches."""

from random import Random
from typing import NamedTuple

from stacko.bots.bot import Weighed, Weigher, candidates
from stacko.bots.search.budget import Budget
from stacko.bots.search.mcts import sample
from stacko.bots.search.solver import Solver
from stacko.bots.search.state import Plan, SearchSpace
from stacko.rules import Game, Move

_POSITIONS_WHEN_LOST = 50_000
"""Spent, in a game proved lost, on finding the plan that is hardest to answer."""


class SearchResult(NamedTuple):
    worths: dict[Plan, float]
    survives: bool | None
    """Whether the mover can be sure not to lose, if that was proved either way."""


def think(game: Game, budget: Budget, chance: Random, proving: float) -> SearchResult:
    """Weigh the mover's plans, giving the share `proving` of the budget to exact search."""
    space, seat = SearchSpace(game), game.to_move
    plans = space.plans()
    distinct = {space.key(state): state for state in plans.values()}
    with budget.part(proving * budget.left):
        proofs = Solver(space, seat, budget).solve(list(distinct.values()))
    if any(proofs):
        worths = [{True: 1.0, None: 0.5, False: 0.0}[proof] for proof in proofs]
    else:
        if game.players == 2 and None not in proofs:
            budget.left = min(budget.left, _POSITIONS_WHEN_LOST)
        worths = sample(space, seat, list(distinct.values()), chance, budget)
        if game.players == 2:
            worths = [w / 20 if p is False else w for w, p in zip(worths, proofs, strict=True)]
    by_key = dict(zip(distinct, worths, strict=True))
    return SearchResult(
        {plan: by_key[space.key(state)] for plan, state in plans.items()},
        True if any(proofs) else None if None in proofs else False,
    )


def first_moves(worths: dict[Plan, float]) -> dict[Move, float]:
    """Each plan's first move, at the worth of the best plan that starts with it."""
    best: dict[Move, float] = {}
    for plan, worth in worths.items():
        best[plan[0]] = max(worth, best.get(plan[0], 0.0))
    return best


class ExpertBot(Weigher):
    """Plays a proven way out when it finds one, and otherwise the plan that tries out best."""

    def __init__(self, seed: int | None = None, seconds: float = 1.0) -> None:
        super().__init__(seed)
        self._seconds = seconds
        self._planned: dict[Game, dict[Plan, float]] = {}

    def weigh(self, game: Game) -> Weighed:
        if not game.safe_moves:
            return self._ranked(game, dict.fromkeys(candidates(game), 0.0))
        plans = self._planned.get(game) or self._search(game)
        # The search covered the stack and the colour too, whichever block the hand settles on.
        rests: dict[Move, dict[Plan, float]] = {}
        for plan, worth in plans.items():
            if plan[1:]:
                rests.setdefault(plan[0], {})[plan[1:]] = worth
        self._planned = {game.play(move): rest for move, rest in rests.items()}
        return self._ranked(game, self._worths(game, first_moves(plans)))

    def _search(self, game: Game) -> dict[Plan, float]:
        return think(game, Budget.of(self._seconds), self._chance(game), 0.4).worths

    def _worths(self, game: Game, chances: dict[Move, float]) -> dict[Move, float]:
        """From what the search found for each first move."""
        return chances
