"""Who was lost in each position with steady hands, proved from the end of a game backwards."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from stacko.bots.search.budget import Budget
from stacko.bots.search.solver import Known, Solver
from stacko.bots.search.state import SearchSpace
from stacko.rules import Game, Move


class Proof(NamedTuple):
    number: int
    """Of the position: n is the game after move n, and 0 is the start."""
    survives: bool
    """The seat could stay out of every trap from here."""
    better: Move | None
    """If the move from here took its mover from safe to lost, one that would not have."""


def turning_point(games: Sequence[Game], loser: int, seconds: float = 1.0) -> int | None:
    """The number of the move from which the loser was provably lost until the end.

    `games[0]` is the start and `games[n]` the position after move n. With more than two players,
    lost means that the others together could force it. 0 means lost from the start. None means
    that nothing was proved, as when a clumsy hand ends an open game.
    """
    lost = takewhile(lambda proof: not proof.survives, prove(games, loser, Budget.of(seconds)))
    return min((proof.number for proof in lost), default=None)


def prove(games: Sequence[Game], seat: int, budget: Budget) -> Iterator[Proof]:
    """Last first. With more than two players, only whether the others together could trap it."""
    if not games or games[0].outcome:
        return
    games = [games[0], *(after for before, after in pairwise(games) if after != before.topple())]
    last, after = len(games) - 1, None
    if last and not _is_safe(games[-2], games[-1]):
        last, after = last - 1, games[-2].to_move != seat
    known = defaultdict[int, Known](dict)
    for number in range(last, -1, -1):
        game = games[number]
        mine = game.to_move == seat
        # With physics a tower can stand after an unsafe take, which then proves nothing.
        if number < last and not _is_safe(game, games[number + 1]):
            after = None
        if after is mine:  # The move that was played is good enough.
            yield Proof(number, mine, None)
            continue
        if not mine and game.players > 2:
            return
        space = SearchSpace(game)
        plans = space.plans()
        results = Solver(space, game.to_move, budget, known[game.to_move]).solve([*plans.values()])
        escape = list(plans)[results.index(True)][0] if True in results else None
        if None in results and not escape:
            return
        proof = Proof(number, bool(escape) is mine, None if after is None else escape)
        yield proof
        after = proof.survives


def _is_safe(before: Game, after: Game) -> bool:
    return any(before.play(move) == after for move in before.safe_moves)
