"""One game in progress: the rules and the physics together, with no clock and no sockets."""

from stacko.table.table import Table

__all__ = ["Table"]
