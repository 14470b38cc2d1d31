"""Block sets that have a name. Published lists of the 45 blocks differ."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from unicodedata import normalize

from stacko.rules.blocks import BLOCKS, COLOURS, NUMBERS, STANDARD_SET, Block, encode_set
from stacko.rules.errors import MAX_TEXT, SetupError, quote


def _set(*parts: Iterable[str]) -> tuple[Block, ...]:
    return tuple(Block.parse(block) for part in parts for block in part)


_EACH_NUMBER = [colour + face for colour in COLOURS for face in NUMBERS]
_DRAW_TWOS = [f"{colour}D" for colour in COLOURS]

BLOCK_SETS: Mapping[str, tuple[Block, ...]] = MappingProxyType(
    {
        "standard": STANDARD_SET,
        # The list gives no count of Wilds. Four make it up to 45.
        "four-wilds": _set(2 * _EACH_NUMBER, _DRAW_TWOS, ["BR", "RR", "YR", "GS", "RS"], 4 * "W"),
        "numbers": _set(3 * _EACH_NUMBER),
        "short": _set(
            _EACH_NUMBER, ["R1", "Y2", "G3", "B4", "RD", "BD", "YR", "GR", "RS", "BS", "W"]
        ),
    }
)


_LABELS = {
    "standard": ["Vanlig"],
    "four-wilds": ["Fire jokere"],
    "numbers": ["Numbers only", "Bare tall"],
    "short": ["Short tower", "Lavt tårn"],
}
"""What else the lobby calls each set, in English and Norwegian."""


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, normalize("NFKD", text[:MAX_TEXT]))).casefold()


_NAMES = {_letters(label): name for name in BLOCK_SETS for label in (name, *_LABELS[name])}


def set_name(text: str) -> str | None:
    """The key in `BLOCK_SETS` for a name or label, whatever its letter case and separators."""
    return _NAMES.get(_letters(text))


def block_set(chosen: str | Iterable[Block | str]) -> tuple[Block, ...]:
    """The set with this name, or these blocks, which as text have commas or spaces between."""
    if isinstance(chosen, str):
        if name := set_name(chosen):
            return BLOCK_SETS[name]
        if "," not in chosen and len(chosen.split(maxsplit=3)) < 4:
            raise SetupError(
                "bad_block_set",
                f"{quote(chosen)} is not a block set: choose from {', '.join(BLOCK_SETS)}, "
                "or list the blocks, like R1,G2,W",
            )
    return tuple(BLOCKS[code] for code in encode_set(chosen))
