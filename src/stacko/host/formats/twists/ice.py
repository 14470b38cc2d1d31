"""Slippery blocks. Ice slides almost as easily as it sticks, so others come along."""

from stacko.host.formats.twists.plain import Twist
from stacko.physics.world import Material


class Ice(Twist):
    name = "ice"
    needs_physics = True

    def material(self, marked: tuple[int, ...]) -> Material:
        return Material(friction=0.15, sliding=0.125)
