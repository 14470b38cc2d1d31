"""The bot that searches."""

from random import Random
from time import monotonic
from typing import NamedTuple

from stacko.bots.bot import Weighed, Weigher, candidates
from stacko.bots.search.mcts import sample
from stacko.bots.search.solver import Solver
from stacko.bots.search.state import Plan, SearchSpace
from stacko.rules import Game, Move

_SECONDS_WHEN_LOST = 0.1
"""Seconds spent, in a game proved lost, on finding the plan that is hardest to answer."""


class SearchResult(NamedTuple):
    worths: dict[Plan, float]
    survives: bool | None
    """Whether the mover can be sure not to lose, if that was proved either way."""


def think(game: Game, seconds: float, chance: Random, proving: float) -> SearchResult:
    """Weigh the mover's plans, giving the share `proving` of the time to exact search."""
    started = monotonic()
    space, seat = SearchSpace(game), game.to_move
    plans = space.plans()
    distinct = {space.key(state): state for state in plans.values()}
    proofs = Solver(space, seat).solve(list(distinct.values()), started + proving * seconds)
    if any(proofs):
        worths = [{True: 1.0, None: 0.5, False: 0.0}[proof] for proof in proofs]
    else:
        deadline = started + seconds
        if game.players == 2 and None not in proofs:
            deadline = min(deadline, monotonic() + _SECONDS_WHEN_LOST)
        worths = sample(space, seat, list(distinct.values()), chance, deadline)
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
        moves = candidates(game)
        if not game.is_safe(moves[0]):
            return self._ranked(game, dict.fromkeys(moves, 0.0))
        worths = self._planned.get(game)
        if worths is None:
            worths = think(game, 0.97 * self._seconds, self._chance(game), 0.4).worths
        ranked = self._ranked(game, first_moves(worths))
        # The search covered the stack and the colour as well, so they need no second one.
        best = ranked[0][0]
        rest = {plan[1:]: worth for plan, worth in worths.items() if plan[0] == best and plan[1:]}
        self._planned = {game.play(best): rest} if rest else {}
        return ranked
