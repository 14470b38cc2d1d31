"""Who was lost in each position with steady hands, proved from the end of a game backwards."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from stacko.bots.search.solver import Known, Solver
from stacko.bots.search.state import SearchSpace
from stacko.record.record import FALL
from stacko.rules import Game, Move


class Proofs(NamedTuple):
    """Position n is the game after step n, and position 0 is the start."""

    settled_from: int | None
    """The earliest position of those that were settled. All after it were too."""
    lost_from: int | None
    """The earliest position from which the loser is proved to have been lost until the end."""
    mistakes: dict[int, Move]
    """By each step that took its mover from safe to lost, a move that would not have."""


def prove(games: Sequence[Game], moves: Sequence[str], deadline: float) -> Proofs:
    """With more than two players, only whether the others together could trap the loser."""
    players, outcome = games[0].players, games[-1].outcome
    # Alone, every game ends in a fall, so there is nothing to prove.
    if players == 1 or (players > 2 and not outcome) or games[0].outcome:
        return Proofs(None, None, {})
    seat = outcome.loser if outcome else 0
    last, after = _end(games, moves, seat)
    known = defaultdict[int, Known](dict)
    survives: dict[int, bool] = {}
    mistakes: dict[int, Move] = {}
    for number in range(last, -1, -1):
        game = games[number]
        mine = game.to_move == seat
        if number < last:
            # With physics a tower can stand after an unsafe take, which then proves nothing.
            after = survives[number + 1] if game.is_safe(moves[number]) else None
        if after is mine:
            # The move that was played is good enough.
            survives[number] = mine
            continue
        if not mine and players > 2:
            break
        escape = _escape(game, known[game.to_move], deadline)
        if escape is None:
            break
        survives[number] = bool(escape) is mine
        if escape and after is not None:
            mistakes[number + 1] = escape[0]
    lost_from = last + 1 if outcome and not _is_steady(games, moves, last) else None
    for number, safe in survives.items():
        if safe or not outcome:
            break
        lost_from = number
    return Proofs(min(survives, default=None), lost_from, mistakes)


def _end(games: Sequence[Game], moves: Sequence[str], seat: int) -> tuple[int, bool | None]:
    """The last position to settle, and whether the seat survives the move from it, if known."""
    played = sum(move != FALL for move in moves)
    if played and not _is_steady(games, moves, played - 1):
        return played - 1, games[played - 1].to_move != seat
    return played, None


def _is_steady(games: Sequence[Game], moves: Sequence[str], number: int) -> bool:
    """False if an unsafe take was played from this position."""
    return number == len(moves) or moves[number] == FALL or games[number].is_safe(moves[number])


def _escape(game: Game, known: Known, deadline: float) -> tuple[Move, ...] | None:
    """Moves with which the mover survives. Empty if there are none, and None if time ran out."""
    space = SearchSpace(game)
    plans = space.plans()
    results = Solver(space, game.to_move, known).solve(list(plans.values()), deadline)
    if True in results:
        return list(plans)[results.index(True)]
    return None if None in results else ()
