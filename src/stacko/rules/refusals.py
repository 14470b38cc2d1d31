"""Why a move may not be played, in a player's words. `Game.legal_moves` decides whether."""

from __future__ import annotations

from typing import TYPE_CHECKING

from stacko.rules.blocks import NUMBERS, Block
from stacko.rules.demand import Demand
from stacko.rules.errors import IllegalMoveError
from stacko.rules.moves import SLOTS, Move

if TYPE_CHECKING:
    from stacko.rules.game import Game


def refusal(game: Game, move: Move) -> IllegalMoveError:
    """The reason against a move that is not among the legal ones."""
    if game.outcome:
        return IllegalMoveError("game_over", "the tower has fallen and the game is over")
    if game.held and move.kind == "stack":
        return IllegalMoveError("slot_taken", f"slot {move.slot} of the top level is taken")
    if game.held:
        return IllegalMoveError("must_stack", f"the {game.held.name} in hand must be stacked first")
    if game.demand.naming:
        return IllegalMoveError("must_name", "a colour must be named for the Wild first")
    if move.kind == "stack":
        return IllegalMoveError("nothing_held", "there is nothing to stack: take a block first")
    if move.kind == "name":
        return IllegalMoveError("no_colour_due", "a colour is named only after stacking a Wild")
    return _refused_take(game, move)


def _refused_take(game: Game, move: Move) -> IllegalMoveError:
    levels, demand = game.levels, game.demand
    if move.level > len(levels):
        return IllegalMoveError(
            "no_such_level", f"there is no level {move.level}: the tower has {len(levels)}"
        )
    block = levels[move.level - 1][SLOTS.index(move.slot)]
    if block is None:
        return IllegalMoveError("empty_slot", f"slot {move} is empty")
    cap = len(levels) if all(levels[-1]) else len(levels) - 1
    if move.level >= cap:
        return IllegalMoveError(
            "too_high", f"{move} is too high: take from below level {cap}, the highest complete one"
        )
    return mismatch(demand, block, f" at {move}")


def mismatch(demand: Demand, block: Block, where: str = "") -> IllegalMoveError:
    if demand.owed and block.face not in NUMBERS and block.colour in (demand.colour, None):
        return IllegalMoveError(
            "action_in_draw_two", f"a {block.name} cannot pay a Draw Two: take {demand.name}"
        )
    return IllegalMoveError("no_match", f"the {block.name}{where} is no match: take {demand.name}")
