"""The answer to one try in a puzzle."""

from dataclasses import dataclass
from typing import Literal

from stacko.bots.search.budget import Budget
from stacko.puzzles.traps import TrapSearch
from stacko.rules import Game, Move, SetupError


@dataclass(frozen=True, slots=True)
class Verdict:
    kind: Literal["on", "solved", "wrong", "slow"]
    line: tuple[Move, ...]
    """The moves that follow the try by themselves, the player's stacks among them."""


def judge(game: Game, move: Move, left: int, seconds: float) -> Verdict:
    """Judge a take or a colour by the player to move, who has `left` takes, counting this one.

    Raises `IllegalMoveError`, or a `StackoError` with the code `too_hard` if it needs more
    positions than `seconds` buys.
    """
    if game.players != 2:
        raise SetupError("bad_players", f"a puzzle has 2 players, not {game.players}")
    return judge_with(TrapSearch(Budget.of(seconds)), game, move, left)


def judge_with(search: TrapSearch, game: Game, move: Move, left: int) -> Verdict:
    player, game = game.to_move, game.play(move)
    if game.outcome:
        return Verdict("wrong", ())
    winner, takes = search.result(game)
    best = search.best_play(game)
    if winner != player:
        return Verdict("wrong", tuple(best))
    line = []
    while (game.held or game.to_move != player) and (following := next(best, None)):
        line.append(following)
        game = game.play(following)
    if takes + (move.kind == "take") > left:
        return Verdict("slow", tuple(line))
    return Verdict("on" if game.to_move == player else "solved", tuple(line))
