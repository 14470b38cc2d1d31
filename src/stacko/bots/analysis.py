"""The best move in a position, and the move that lost a game. Both assume steady hands."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isfinite
from random import Random
from time import monotonic
from typing import Literal

from stacko.bots.bot import candidates
from stacko.bots.expert import first_moves, think
from stacko.bots.search.solver import Known, Solver
from stacko.bots.search.state import SearchSpace
from stacko.rules import Game, Move, SetupError
from stacko.rules.errors import quote


@dataclass(frozen=True, slots=True)
class Analysis:
    best: Move
    result: Literal["win", "loss"] | None
    """For the player to move, in a game of two, if it was proved."""


def analyse(game: Game, seconds: float = 1.0) -> Analysis:
    """Search for up to `seconds`, or until the result is proved."""
    fallback = candidates(game)[0]
    found = think(game, check_seconds(seconds), Random(0), 0.8 if game.players == 2 else 0.4)
    worths = first_moves(found.worths)
    best = max(worths, key=worths.__getitem__, default=fallback)
    if game.players != 2 or found.survives is None:
        return Analysis(best, None)
    return Analysis(best, "win" if found.survives else "loss")


def turning_point(games: Sequence[Game], loser: int, seconds: float = 1.0) -> int | None:
    """The number of the move from which the loser was provably lost until the end.

    `games[0]` is the start and `games[n]` the position after move n. With more than two players,
    lost means that the others together could force it. The proof works back from the end for up
    to `seconds`. 0 means lost from the start. None means that nothing was proved, as when a clumsy
    hand ends an open game.
    """
    deadline = monotonic() + check_seconds(seconds)
    known: Known = {}
    point = None
    for number in reversed(range(_last_that_counts(games, loser) + 1)):
        game = games[number]
        forced = point is not None and game.to_move != loser and _leads_to(game, games[point])
        if not forced and not _is_lost(game, loser, known, deadline):
            break
        point = number
    return point


def _last_that_counts(games: Sequence[Game], loser: int) -> int:
    standing = [number for number, game in enumerate(games) if not game.outcome]
    takes = [number for number in standing if games[number].legal_moves[0].kind == "take"]
    # With physics, a trapped player can have the fatal block in hand before the tower falls.
    if takes and (game := games[takes[-1]]).to_move == loser:
        trapped = not any(map(game.is_safe, game.legal_moves))
        return takes[-1] if trapped else standing[-1]
    return max(standing, default=-1)


def _leads_to(game: Game, following: Game) -> bool:
    return any(game.play(move) == following for move in game.legal_moves)


def _is_lost(game: Game, seat: int, known: Known, deadline: float) -> bool:
    space = SearchSpace(game)
    solver, states = Solver(space, seat, known), list(space.plans().values())
    if game.to_move == seat:
        return all(proof is False for proof in solver.solve(states, deadline))
    return any(solver.solve([state], deadline) == [False] for state in states)


def check_seconds(seconds: float) -> float:
    if not isinstance(seconds, int | float) or not isfinite(seconds) or seconds <= 0:
        raise SetupError(
            "bad_seconds", f"thinking time is a number of seconds above 0, not {quote(seconds)}"
        )
    return seconds
