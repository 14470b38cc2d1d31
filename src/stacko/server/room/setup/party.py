"""The taller towers with which everyone at a large Party table gets their takes."""

from itertools import cycle, islice

from stacko.protocol.requests import Settings
from stacko.rules import COLOURS, STANDARD_SET

_BLOCKS = 48
"""One level more. Taller towers than that fall sooner, and so give fewer takes."""
_LEFT_OUT = {
    **dict.fromkeys((7, 8), ("RR", "YR", "GR", "GS", "BS")),
    **dict.fromkeys((9, 10), ("RR", "YR", "GR", "BR", "YS", "GS", "BS", "RD", "YD")),
}
"""By the number of seats. An action block costs someone a take, and a Reverse half the table."""
FEWEST_SEATS = min(_LEFT_OUT)
_NUMBERS = [
    colour + "1234"[(at + lap) % 4] for lap in range(4) for at, colour in enumerate(COLOURS)
]


def party_blocks(settings: Settings, seats: int) -> tuple[str, ...] | None:
    """None where the standard set is played."""
    if settings.games == 1 or "mercy" not in settings.house_rules or seats not in _LEFT_OUT:
        return None
    kept = [block for block in map(str, STANDARD_SET) if block not in _LEFT_OUT[seats]]
    return (*kept, *islice(cycle(_NUMBERS), _BLOCKS - len(kept)))
