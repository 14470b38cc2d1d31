"""A game on a real tower. It is told what was stacked, and knows nothing of where blocks lie."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from stacko.rules.blocks import CODES, NUMBERS, Block
from stacko.rules.errors import IllegalMoveError
from stacko.rules.moves import Move
from stacko.rules.refusals import mismatch
from stacko.rules.turn import Turn, TurnTaking, first_turn


@dataclass(frozen=True, slots=True)
class RealTower(TurnTaking):
    """Immutable, like `Game`, whose turns and demands it shares. Make one with `new`."""

    _turn: Turn
    _fallen: bool = False

    @staticmethod
    def new(players: int = 2, *, first: int = 0, house_rules: Iterable[str] = ()) -> RealTower:
        return RealTower(first_turn(players, first, house_rules))

    def play(self, entry: str) -> RealTower:
        """A block such as `R3`, an overruled `!R3`, a colour as `=G`, `none` or `fell`."""
        if entry == "fell":
            return self.topple()
        if entry == "none":
            return self.drop_demand()
        if entry.startswith("="):
            return self.name(entry[1:])
        return self.stack(entry.removeprefix("!"), overrule=entry.startswith("!"))

    def stack(self, block: Block | str, *, overrule: bool = False) -> RealTower:
        """With `overrule`, a block that is no match has its effect all the same."""
        block = block if isinstance(block, Block) else Block.parse(block)
        turn = self._taking()
        if not turn.demand.accepts(block):
            if not overrule:
                raise mismatch(turn.demand, block)
            # A number still counts towards a Draw Two. An action block ends it.
            turn = turn if block.face in NUMBERS else turn.without_demand()
        return RealTower(turn.after_stacking(CODES[block]))

    def name(self, colour: str) -> RealTower:
        move = Move.parse(f"={colour}")
        if not self._standing().demand.naming:
            raise IllegalMoveError("no_colour_due", "a colour is named only after stacking a Wild")
        return RealTower(self._turn.after_naming(move.colour))

    def drop_demand(self) -> RealTower:
        """No block matches or, with mercy, no match is safe."""
        return RealTower(self._taking().without_demand())

    def topple(self) -> RealTower:
        return RealTower(self._standing(), True)

    def _standing(self) -> Turn:
        if self._fallen:
            raise IllegalMoveError("game_over", "the tower has fallen and the game is over")
        return self._turn

    def _taking(self) -> Turn:
        if self._standing().demand.naming:
            raise IllegalMoveError("must_name", "a colour must be named for the Wild first")
        return self._turn
