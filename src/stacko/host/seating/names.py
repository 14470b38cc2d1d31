"""Players' names: which are allowed, and how two that look alike are told apart."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from stacko.errors import RefusedError
from stacko.protocol.requests import MAX_NAME

BOT_NAMES = ("Pip", "Bolt", "Juno", "Otto", "Mika", "Tess", "Rivet", "Kiki", "Bruno", "Zed")
# Line breaks, controls and the marks that turn other people's text around.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = {"LRO", "RLO", "LRE", "RLE", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Letters and symbols that fonts leave empty: Hangul fillers, a blank Braille cell and the like.
_BLANK = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159\U00013441\U00013442"
# Code points that Unicode tells fonts to ignore, though they are marks or not yet assigned.
_IGNORED = (
    range(0x034F, 0x0350),
    range(0x17B4, 0x17B6),
    range(0x180B, 0x1810),
    range(0x2065, 0x2066),
    range(0xFE00, 0xFE10),
    range(0xFFF0, 0xFFF9),
    range(0xE0000, 0xE1000),
)


def checked_name(typed: str) -> str:
    """The name as it is kept. One that draws as nothing is no name."""
    # Normalising takes quadratic time, and no character is made of more than four.
    name = typed.strip()
    if len(name) > 4 * MAX_NAME or len(name := unicodedata.normalize("NFC", name)) > MAX_NAME:
        raise RefusedError("name_too_long", f"a name has at most {MAX_NAME} characters")
    for character in name:
        if (
            unicodedata.category(character) in _UNPRINTABLE
            or unicodedata.bidirectional(character) in _REORDERING
        ):
            raise RefusedError(
                "bad_name", f"a name cannot hold the control character U+{ord(character):04X}"
            )
    drawn = any(unicodedata.category(character)[0] != "M" for character in _look(name))
    return name if drawn else ""


def distinct_name(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if it looks like one of the others."""
    taken = {_look(other) for other in others}
    if not name or _look(name) not in taken:
        return name
    numbered = (f"{name[: MAX_NAME - 1 - len(str(n))].rstrip()} {n}" for n in count(2))
    return next(free for free in numbered if _look(free) not in taken)


def is_twin(name: str, other: str) -> bool:
    """Is it the other name, perhaps with the number that `distinct_name` gave it?"""
    stem, _, number = name.rpartition(" ")
    return _look(name) == _look(other) or (
        number.isdigit() and _look(stem) == _look(other[: MAX_NAME - 1 - len(number)])
    )


def bot_name(others: Iterable[str]) -> str:
    taken = {_look(other) for other in others}
    return next((free for free in BOT_NAMES if _look(free) not in taken), BOT_NAMES[0])


def _look(name: str) -> str:
    """What is left of a name when case, spaces and all that is not drawn are set aside."""
    return "".join(
        character
        for character in unicodedata.normalize("NFKC", name).casefold()
        if unicodedata.category(character) not in ("Cf", "Zs")
        and character not in _BLANK
        and not any(ord(character) in ignored for ignored in _IGNORED)
    )
