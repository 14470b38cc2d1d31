"""The head of a binary pose frame. Packed poses follow it."""

import struct
from typing import NamedTuple, get_args

from stacko.protocol.observation import Phase, Reading

PHASES: tuple[Phase, ...] = get_args(Phase)
HEAD = struct.Struct("<7B2H")


NO_BLOCK = 255


def level(part: float) -> int:
    """A number from 0 to 1 as a byte."""
    return max(0, min(255, round(part * 255)))


class FrameHead(NamedTuple):
    phase: Phase
    in_hand: int | None
    reading: Reading
    heard: int
    """The id of the mover's last command that the poses answer."""

    def pack(self, clock: float) -> bytes:
        reading = self.reading
        return HEAD.pack(
            PHASES.index(self.phase),
            NO_BLOCK if self.in_hand is None else self.in_hand,
            level(reading.resistance),
            level(reading.sway),
            reading.warning,
            level(reading.scrape),
            level(reading.knock),
            self.heard % 2**16,
            round(clock * 1000) % 2**16,
        )
