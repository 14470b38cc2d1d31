"""Who asks for a change, and what they need to be allowed it."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from stacko.errors import RefusedError


@dataclass(frozen=True, slots=True)
class Asker:
    guest: str
    is_host: bool
    game_over: bool
    present: Collection[str]
    host_long_gone: bool
    host_key: str | None
    today: date
    levels: int = 0
    """How high the tower had stood, once it has fallen."""
    taker: int | None = None
    """The seat whose take can still be called."""
    screen_present: bool = False

    def host_only(self) -> None:
        if not self.is_host:
            raise RefusedError("not_host", "only the host can do that")


def require_stage(allowed: bool, reason: str) -> None:
    if not allowed:
        raise RefusedError("wrong_stage", reason)
