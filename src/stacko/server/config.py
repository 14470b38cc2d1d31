"""How a server is set up: its limits, and where it can be reached."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

from stacko.server.addresses import is_address, is_loopback


@dataclass(frozen=True, slots=True)
class Limits:
    tables: int = 10_000
    tables_per_address: int = 100
    """New tables in a day."""
    sockets: int = 4_000
    sockets_per_address: int = 200
    reads_per_second: float = 5
    """Look-ups of a table from one address."""
    watchers: int = 30
    messages_per_second: int = 100
    changes_per_second: float = 3
    """Stored changes to a table's seats and settings."""
    guesses_per_minute: int = 10
    replays_per_minute: int = 10
    keep_days: int = 90
    """After a table's last change. 0 keeps tables for ever."""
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


@dataclass(frozen=True, slots=True)
class Site:
    exposed: bool = False
    """Listening beyond loopback."""
    link: str | None = None
    """The address to give to others."""
    public: bool = False
    """`link` is a proxy's or a tunnel's."""
    host_key: str | None = field(default=None, repr=False)

    @property
    def prefix(self) -> str:
        """The path under which it lives, such as "/stacko", or "" with a host of its own."""
        return urlsplit(self.link or "").path

    def table_link(self, code: str) -> str | None:
        return f"{self.link}/t/{code}" if self.link else None

    def knows_host(self, header: str) -> bool:
        """A foreign name that leads to loopback is how another site would get at this one."""
        try:
            name = urlsplit(f"//{header}").hostname or ""
        except ValueError:
            return False
        if is_loopback(name) or (self.link and name == urlsplit(self.link).hostname):
            return True
        return self.exposed and (not self.public or is_address(name))

    def knows_origin(self, origin: str, host: str) -> bool:
        own = self.link and self.link.removesuffix(self.prefix)
        return origin.lower() in (own, f"http://{host.lower()}", f"https://{host.lower()}")
