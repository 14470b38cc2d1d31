"""What a server's owner can ask and is told."""

from msgspec import Struct


class OwnerProof(Struct, frozen=True, forbid_unknown_fields=True):
    """The ticket from an owner's link, or else the server's key."""

    ticket: str = ""
    key: str = ""


class NetworkAddress(Struct, frozen=True):
    address: str
    adapter: str


class Phones(Struct, frozen=True):
    address: str | None
    """Where phones can reach the server. None while they cannot."""
    choices: tuple[NetworkAddress, ...]
    """The one that phones are likeliest to reach comes first."""
    arrived: bool
    """Another device has come by that address."""


class PhonesChange(Struct, frozen=True, forbid_unknown_fields=True):
    open: bool
    address: str | None = None
    """One of the choices. None takes the first."""
