"""The head of a binary pose frame. Packed poses follow it."""

import struct
from typing import NamedTuple, get_args

from stacko.protocol.observation import Phase, Reading
from stacko.protocol.poses import NO_BLOCK, level

PHASES: tuple[Phase, ...] = get_args(Phase)
HEAD = struct.Struct("<7B2H")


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
