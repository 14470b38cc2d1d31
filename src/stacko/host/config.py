"""How a host is set up: its limits, and where it can be reached."""

from dataclasses import dataclass, field
from hmac import compare_digest
from urllib.parse import urlsplit

from stacko.host.short_codes import tidy_code


@dataclass(frozen=True, slots=True)
class Limits:
    tables: int | None = None
    tables_per_address: int = 100
    """New tables in a day."""
    sockets: int = 4_000
    sockets_per_address: int = 200
    reads_per_second: float = 5
    """Look-ups of a table from one address."""
    watchers: int = 30
    """At one table, and as many big screens."""
    messages_per_second: int = 100
    changes_per_second: float = 3
    """Stored changes to a table's seats and settings."""
    guesses_per_minute: int = 10
    replays_per_minute: int = 10
    keep_days: int | None = None
    """Of running time, after a table's last change. None keeps all but lobbies, and 0 keeps all."""
    grace: float = 30.0
    """Seconds of an absent player's own turn before a bot stands in."""
    host_grace: float = 15.0
    """Seconds of the host's absence before a deputy has the role."""
    host_seat: float = 300.0
    """Seconds of the host's absence before a deputy may remove them."""
    tray: float = 5.0
    """Seconds before the tray goes by itself, at a rematch or when a bot builds."""
    linger: float = 30.0
    """Seconds for which an empty room stays in memory."""


@dataclass(slots=True)
class Site:
    exposed: bool = False
    """Started on an address beyond loopback."""
    link: str | None = None
    """The address to give to others. It changes as the owner lets phones in or shuts them out."""
    public: bool = False
    """`link` is a proxy's or a tunnel's."""
    host_key: str | None = field(default=None, repr=False)
    contained: bool = False
    """Its own address is of no use to others, so `link` is learnt from a browser."""

    @property
    def prefix(self) -> str:
        """The path under which it lives, such as "/stacko", or "" with a host of its own."""
        return urlsplit(self.link or "").path

    def table_link(self, code: str) -> str | None:
        return f"{self.link}/t/{code}" if self.link else None

    def is_key(self, typed: str) -> bool:
        key = tidy_code(self.host_key or "")
        return bool(key) and compare_digest(tidy_code(typed).encode(), key.encode())
