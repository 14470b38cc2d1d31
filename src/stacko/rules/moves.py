"""The three kinds of move: take a block, stack it, name a colour."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Literal

from stacko.rules.blocks import COLOURS, MAX_BLOCKS
from stacko.rules.errors import NotationError, quote, readable

SLOTS = ("a", "b", "c")

_TAKE = re.compile(r"([0-9]{1,9})([ABC])")


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """`4a` takes level 4, slot a; `^b` stacks in slot b; `=G` names green.

    A part that the kind of move does not have is 0 or the empty string.
    """

    kind: Literal["take", "stack", "name"]
    level: int = 0
    slot: str = ""
    colour: str = ""
    _place: int = field(init=False, compare=False)
    """Slots before this one, from the foot of the tower (a take) or along the top (a stack)."""

    def __post_init__(self) -> None:
        shape = (self.level != 0, self.slot != "", self.colour != "")
        if (
            shape != _SHAPES.get(self.kind)
            or not (isinstance(self.level, int) and self.level >= 0)
            or self.slot not in (*SLOTS, "")
            or self.colour not in (*COLOURS, "")
        ):
            raise NotationError(
                "bad_move",
                "a take has a level (from 1) and a slot, a stack a slot, and a name a colour",
            )
        along = SLOTS.index(self.slot) if self.slot else 0
        object.__setattr__(self, "_place", 3 * max(self.level - 1, 0) + along)

    @staticmethod
    def parse(text: str) -> Move:
        written = "".join(readable(text, "move").split())
        if move := _BY_TEXT.get(written):
            return move
        if take := _TAKE.fullmatch(written):
            if int(take[1]) == 0:
                raise NotationError("bad_move", "there is no level 0: the bottom level is 1")
            return Move("take", int(take[1]), take[2].lower())
        raise NotationError(
            "bad_move",
            f"{quote(text)} is not a move: write 4a to take level 4, slot a, "
            "^b to stack in slot b, or =G to name green",
        )

    def __str__(self) -> str:
        if self.kind == "take":
            return f"{self.level}{self.slot}"
        return f"^{self.slot}" if self.kind == "stack" else f"={self.colour}"

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


_SHAPES = {"take": (True, True, False), "stack": (False, True, False), "name": (False, False, True)}

# No level of a standing tower is empty, so no tower has more levels than blocks.
TAKES = tuple(Move("take", level, slot) for level in range(1, MAX_BLOCKS + 1) for slot in SLOTS)
STACKS = tuple(Move("stack", slot=slot) for slot in SLOTS)
NAMES = tuple(Move("name", colour=colour) for colour in COLOURS)

_BY_TEXT = {str(move).upper(): move for move in (*TAKES, *STACKS, *NAMES)}
