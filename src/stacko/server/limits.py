"""How much anyone may ask of the server, and how long it waits."""

import ipaddress
from collections import OrderedDict
from dataclasses import dataclass
from time import monotonic


@dataclass(frozen=True, slots=True)
class Limits:
    tables: int = 10_000
    tables_per_address: int = 100
    """New tables in a day."""
    sockets: int = 4_000
    sockets_per_address: int = 200
    watchers: int = 30
    messages_per_second: int = 100
    guesses_per_minute: int = 10
    replays_per_minute: int = 10
    keep_days: int = 90
    """After a table's last change. 0 keeps tables for ever."""
    grace: float = 30.0
    """Seconds of an absent player's own turn before a bot stands in."""
    host_grace: float = 15.0
    host_seat: float = 300.0
    """Seconds of the host's absence before a deputy may remove them."""
    tray: float = 5.0
    """Seconds before the tray goes by itself, at a rematch or when a bot builds."""
    linger: float = 30.0
    """Seconds for which an empty room stays in memory."""


class Allowance:
    """Up to `burst` at once, earned back at `rate` a second."""

    __slots__ = ("_burst", "_left", "_rate", "_seen")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._left, self._seen = rate, burst, burst, monotonic()

    def available(self) -> bool:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._seen) * self._rate)
        self._seen = now
        return self._left >= 1

    def spend(self) -> bool:
        if not self.available():
            return False
        self._left -= 1
        return True


class Allowances:
    """An allowance for each of the addresses most recently seen."""

    _REMEMBERED = 20_000

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._by_address: OrderedDict[str, Allowance] = OrderedDict()

    def __getitem__(self, address: str) -> Allowance:
        if address not in self._by_address:
            self._by_address[address] = Allowance(self._rate, self._burst)
            if len(self._by_address) > self._REMEMBERED:
                self._by_address.popitem(last=False)
        self._by_address.move_to_end(address)
        return self._by_address[address]


def household(host: str) -> str:
    """What counts as one address. An IPv6 home has a whole /64 to choose from."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host
    if isinstance(address, ipaddress.IPv4Address):
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
