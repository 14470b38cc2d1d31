"""Whether a position is a puzzle."""

from collections.abc import Sequence

from stacko.bots.search.budget import Budget
from stacko.puzzles.grades import grade
from stacko.puzzles.judging import judge_with
from stacko.puzzles.puzzle import Puzzle, steps
from stacko.puzzles.themes import themes
from stacko.puzzles.traps import TrapSearch
from stacko.rules import Game, Move

MOST_TAKES = 5
_POSITIONS_TO_PROVE = 40_000
_POSITIONS_TO_JUDGE = 20_000


def prove(game: Game) -> Puzzle | None:
    """The puzzle in a position where a take is due, if there is one. Raises `TooHardError`."""
    player, choices = game.to_move, game.safe_moves
    if len(choices) < 2:
        return None
    search = TrapSearch(Budget(_POSITIONS_TO_PROVE))
    winner, takes = search.result(game)
    if winner != player or takes > MOST_TAKES:
        return None
    solution = tuple(search.best_play(game))
    others = (game.play(take) for take in choices if take != solution[0])
    if any(search.result(other).winner == player for other in others):
        return None
    if _slot_matters(search, game, solution, takes):
        return None
    _judge_every_try(game, takes)
    return Puzzle(
        str(game),
        tuple(map(str, solution)),
        grade(game, solution[0], takes),
        themes(search, game, solution),
        takes,
    )


def _slot_matters(search: TrapSearch, start: Game, solution: Sequence[Move], left: int) -> bool:
    """The player does not choose the slot, so the solution must not depend on it."""
    player = start.to_move
    for game, _ in steps(start, solution):
        if game.held and game.to_move == player:
            left -= 1
            if not all(search.traps(game.play(stack), player, left) for stack in game.legal_moves):
                return True
    return False


def _judge_every_try(game: Game, left: int) -> None:
    """Raise unless each try that a player can reach is quick to judge with nothing remembered."""
    for move in game.safe_moves:
        verdict = judge_with(TrapSearch(Budget(_POSITIONS_TO_JUDGE)), game, move, left)
        if verdict.kind == "on":
            after = game.play(move)
            for following in verdict.line:
                after = after.play(following)
            _judge_every_try(after, left - (move.kind == "take"))
