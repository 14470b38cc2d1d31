"""Lights out. The page shows colours only in the mover's torch, which the host passes on."""

from stacko.host.formats.twists.plain import Twist


class Dark(Twist):
    name = "dark"
    has_torch = True
