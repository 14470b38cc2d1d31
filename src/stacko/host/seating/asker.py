"""Who asks for a change, and what they need to be allowed it."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from stacko.errors import RefusedError
from stacko.protocol.players import PlayerCard
from stacko.rules import Game


@dataclass(frozen=True, slots=True)
class Asker:
    guest: str
    is_host: bool
    owner: bool
    """They own the server, or have given its key."""
    program: bool
    player: PlayerCard | None
    """The player whom they have named, and whom their device holds."""
    present: Collection[str]
    screen_present: bool
    host_long_gone: bool
    today: date
    fallen: Game | None
    """The game, once its tower is down."""
    taker: int | None
    """The seat whose take can still be called."""

    def host_only(self) -> None:
        if not self.is_host:
            raise RefusedError("not_host", "only the host can do that")


def require_stage(allowed: bool, reason: str) -> None:
    if not allowed:
        raise RefusedError("wrong_stage", reason)
