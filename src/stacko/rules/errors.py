"""What the rules refuse. Each error names its cause and carries a code to translate."""

from collections.abc import Collection

from stacko.errors import StackoError

MAX_TEXT = 10_000
"""The longest text that is read at all: several times the longest position."""


class RulesError(StackoError):
    """Anything that the rules refuse."""


class NotationError(RulesError):
    """Text that is not a block, a move or a position."""


class SetupError(RulesError):
    """A player count, seat, seed, house rule or block set that no game can have."""


class IllegalMoveError(RulesError):
    """A well-formed move that may not be played now."""


def quote(value: object) -> str:
    """Show someone's input in a message: short, and with control characters escaped."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    shown = repr(value)
    return shown if len(shown) <= 40 else shown[:39] + "…"


def check_choice(value: object, choices: Collection[str], what: str) -> None:
    """For a `what` such as "house rule", the code is `bad_house_rule`."""
    if not isinstance(value, str) or value not in choices:
        message = f"{quote(value)} is not a {what}: choose from {', '.join(choices)}"
        raise SetupError(f"bad_{what.replace(' ', '_')}", message)


def readable(text: object, what: str) -> str:
    """The text in capitals, unless it is not worth reading as a `what`."""
    if not isinstance(text, str):
        raise NotationError("not_text", f"a {what} is written as text, not {type(text).__name__}")
    if len(text) > MAX_TEXT:
        raise NotationError(
            "too_long", f"too long for a {what}: {len(text):,} characters, of at most {MAX_TEXT:,}"
        )
    # Through bytes, so that only ASCII letters change: a long s would otherwise become a Skip.
    return text.encode(errors="replace").upper().decode().strip()
