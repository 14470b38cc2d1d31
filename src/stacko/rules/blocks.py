"""Blocks, and the set that comes in the box."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from random import Random

from stacko.rules.errors import NotationError, SetupError, quote, readable

COLOUR_NAMES = {"R": "red", "Y": "yellow", "G": "green", "B": "blue"}
COLOURS = tuple(COLOUR_NAMES)
NUMBERS = ("1", "2", "3", "4")
DRAW_TWO, REVERSE, SKIP, WILD = "D", "R", "S", "W"
FACE_NAMES = {DRAW_TWO: "Draw Two", REVERSE: "Reverse", SKIP: "Skip", WILD: "Wild"}

MIN_BLOCKS = 6
MAX_BLOCKS = 180

_COLOURED_FACES = (*NUMBERS, DRAW_TWO, REVERSE, SKIP)


@dataclass(frozen=True, slots=True)
class Block:
    """A colour (`R Y G B`) and a face (`1 2 3 4 D R S`). A Wild has face `W` and no colour."""

    colour: str | None
    face: str

    def __post_init__(self) -> None:
        coloured = self.colour in COLOURS and self.face in _COLOURED_FACES
        if not coloured and (self.colour, self.face) != (None, WILD):
            raise NotationError(
                "bad_block", f"no block has colour {quote(self.colour)} and face {quote(self.face)}"
            )

    @staticmethod
    def parse(text: str) -> Block:
        block = _BY_TEXT.get(readable(text, "block"))
        if block is None:
            raise NotationError(
                "bad_block",
                f"{quote(text)} is not a block: write a colour (R, Y, G, B) "
                "and a face (1 to 4, D, R, S), or W",
            )
        return block

    @property
    def name(self) -> str:
        """The block in words, such as "red 3" or "blue Skip"."""
        face = FACE_NAMES.get(self.face, self.face)
        return f"{COLOUR_NAMES[self.colour]} {face}" if self.colour else face

    def __str__(self) -> str:
        return (self.colour or "") + self.face


# Inside the rules a block is one byte, its code, and a run of slots is a bytes object. That lets
# `bytes.translate` answer a question about every slot in one call.
EMPTY = 0
BLOCKS = dict(
    enumerate(
        [*(Block(c, face) for c in COLOURS for face in _COLOURED_FACES), Block(None, WILD)], start=1
    )
)
CODES = {block: code for code, block in BLOCKS.items()}
WILD_CODE = CODES[Block(None, WILD)]
_BY_TEXT = {str(block): block for block in CODES}

STANDARD_SET = tuple(block for block in CODES for _ in range(2 if block.face in NUMBERS else 1))
_STANDARD_CODES = bytes(CODES[block] for block in STANDARD_SET)


def shuffled(blocks: Iterable[Block | str] | None, seed: int | None) -> bytes:
    """The codes of a block set in the order in which they go into the tray."""
    if seed is not None and not isinstance(seed, int):
        raise SetupError("bad_seed", f"a seed is a whole number, not {quote(seed)}")
    codes = list(_STANDARD_CODES if blocks is None else encode_set(blocks))
    # Python promises the same stream in every release for `random()` alone, not for `shuffle()`.
    draw = Random(seed).random
    for last in range(len(codes) - 1, 0, -1):
        other = int(draw() * (last + 1))
        codes[last], codes[other] = codes[other], codes[last]
    return bytes(codes)


def encode_set(blocks: Iterable[Block | str]) -> bytes:
    if isinstance(blocks, str):
        blocks = readable(blocks, "block set").replace(",", " ").split()
    if not isinstance(blocks, Iterable):
        raise SetupError("bad_block_set", f"a block set is a list of blocks, not {quote(blocks)}")
    listed = list(islice(blocks, MAX_BLOCKS + 1))
    if len(listed) > MAX_BLOCKS:
        raise SetupError("too_many_blocks", f"a set has at most {MAX_BLOCKS} blocks")
    if len(listed) < MIN_BLOCKS:
        raise SetupError(
            "too_few_blocks",
            f"a set needs at least {MIN_BLOCKS} blocks, for two levels, and this has {len(listed)}",
        )
    return bytes(CODES[b if isinstance(b, Block) else Block.parse(b)] for b in listed)
