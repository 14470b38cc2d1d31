"""The demand: what the block just stacked asks of the next take."""

from __future__ import annotations

from dataclasses import dataclass, field

from stacko.rules.blocks import (
    BLOCKS,
    COLOUR_NAMES,
    COLOURS,
    FACE_NAMES,
    NUMBERS,
    REVERSE,
    SKIP,
    WILD,
    Block,
)
from stacko.rules.errors import NotationError, quote, readable


@dataclass(frozen=True, slots=True)
class Demand:
    """Written `*`, `B`, `B2`, `BS`, `B+2`, `B+1` or `?`."""

    colour: str | None = None
    """The colour that matches, or None when anything does."""
    face: str | None = None
    """A face that matches in any colour."""
    owed: int = 0
    """How many blocks of a Draw Two are still to be taken."""
    naming: bool = False
    """A Wild has been stacked, and its colour is still to be named."""
    _matches: bytes = field(init=False, compare=False, repr=False)
    """`accepts` as a table for `bytes.translate`: 1 at the code of each block that matches."""

    def __post_init__(self) -> None:
        matches = bytes([0, *map(self.accepts, BLOCKS.values())])
        object.__setattr__(self, "_matches", matches.ljust(256, b"\0"))

    def accepts(self, block: Block) -> bool:
        if self.naming:
            return False
        if self.owed:
            return block.colour == self.colour and block.face in NUMBERS
        return self.colour in (None, block.colour) or block.face in (self.face, WILD)

    @staticmethod
    def parse(text: str) -> Demand:
        demand = DEMANDS.get(readable(text, "demand"))
        if demand is None:
            raise NotationError(
                "bad_demand", f"{quote(text)} is not a demand: write *, B, B2, B+2, B+1 or ?"
            )
        return demand

    @property
    def name(self) -> str:
        """The demand in words, such as "red or a 3"."""
        if self.colour is None:
            return "a colour to be named" if self.naming else "any block"
        colour = COLOUR_NAMES[self.colour]
        if self.owed:
            return f"a {colour} number ({3 - self.owed} of 2)"
        return f"{colour} or a {FACE_NAMES.get(self.face, self.face)}" if self.face else colour

    def __str__(self) -> str:
        if self.colour is None:
            return "?" if self.naming else "*"
        return self.colour + (f"+{self.owed}" if self.owed else self.face or "")


ANYTHING = Demand()
NAME_A_COLOUR = Demand(naming=True)

DEMANDS = {
    str(demand): demand
    for demand in (
        ANYTHING,
        NAME_A_COLOUR,
        *(Demand(colour, face) for colour in COLOURS for face in (None, *NUMBERS, REVERSE, SKIP)),
        *(Demand(colour, owed=owed) for colour in COLOURS for owed in (1, 2)),
    )
}
