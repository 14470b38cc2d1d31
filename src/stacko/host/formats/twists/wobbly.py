"""The table tilts slowly from side to side, and lingers where it is level."""

import math

from stacko.host.formats.twists.plain import Twist

_STEEPEST = math.tan(math.radians(1.5))


class Wobbly(Twist):
    name = "wobbly"
    needs_physics = True
    most_seats = 5
    tilt_seconds = 12.0

    def tilt(self, seconds: float) -> float:
        return _STEEPEST * math.sin(math.tau * seconds / self.tilt_seconds) ** 3
