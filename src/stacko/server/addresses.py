"""Reads and finds network addresses."""

import ipaddress
import re
import socket
from urllib.parse import urlsplit

from stacko.rules.errors import quote

_OWN_PATHS = {
    "t",
    "api",
    "assets",
    "healthz",
    "replay",
    "daily",
    "ladder",
    "puzzles",
    "referee",
    "family",
}


def public_link(url: str) -> str:
    """The origin as a browser writes it, and any path with no last slash. Raises ValueError."""
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(f"{quote(url)} is not an address like https://stacko.example.org")
    if parts.query or parts.fragment or parts.username:
        raise ValueError(f"{quote(url)} has more than a host, a port and a path")
    path = parts.path.rstrip("/")
    if not re.fullmatch(r"(/[\w~-][\w.~-]*)*", path, re.ASCII):
        raise ValueError(f"the path of {quote(url)} may have only letters, digits and . _ ~ -")
    if path and (first := path.split("/")[1]) in _OWN_PATHS:
        raise ValueError(f"Stacko has a /{first} of its own, so the path must begin otherwise")
    usual = parts.port in (None, 443 if parts.scheme == "https" else 80)
    host = bracketed(parts.hostname.encode("idna").decode())
    return f"{parts.scheme}://{host}" + ("" if usual else f":{parts.port}") + path


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def is_loopback(host: str) -> bool:
    return host == "localhost" or (is_address(host) and ipaddress.ip_address(host).is_loopback)


def lan_address() -> str | None:
    """This machine's address on the network that it would use to reach others."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a UDP socket picks a route and sends nothing. The address is reserved.
            probe.connect(("192.0.2.1", 9))
            address: str = probe.getsockname()[0]
        except OSError:
            try:
                address = socket.gethostbyname(socket.gethostname())
            except OSError:
                return None
    return None if is_loopback(address) else address


def is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True
