"""A game as a person reads it in a terminal."""

from collections.abc import Callable

from stacko.rules.blocks import COLOUR_NAMES, Block
from stacko.rules.game import Game
from stacko.rules.moves import SLOTS, Move


def diagram(game: Game, paint: Callable[[Block, str], str] = lambda _, text: text) -> str:
    """The tower, top first, with the blocks that may be taken in brackets."""
    takes = {(move.level, move.slot) for move in game.legal_moves if move.kind == "take"}

    def cell(block: Block | None, takeable: bool) -> str:
        if block is None:
            return " .. "
        return paint(block, f"[{block!s:2}]" if takeable else f" {block!s:2} ")

    rows = [
        f"{number:3}  "
        + " ".join(cell(b, (number, slot) in takes) for slot, b in zip(SLOTS, level, strict=True))
        for number, level in enumerate(game.levels, start=1)
    ]
    foot = "      " + "    ".join(SLOTS)
    return "\n".join([*reversed(rows), foot])


def move_due(game: Game) -> str:
    """What the mover has to do, such as "take red or a 3"."""
    if game.held:
        return f"stack the {game.held.name}"
    if game.demand.naming:
        return "name a colour"
    return f"take {'any block' if game.demand_dropped else game.demand.name}"


def in_words(game: Game, move: Move) -> str:
    """A legal move, such as "take the red 3"."""
    if move.kind == "name":
        return f"name {COLOUR_NAMES[move.colour]}"
    if move.kind == "stack":
        return f"stack it in slot {move.slot}"
    return f"take the {game.block_at(move).name}"
