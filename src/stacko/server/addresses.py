"""Reads and finds network addresses."""

import ipaddress
import socket
from urllib.parse import urlsplit

from stacko.rules.errors import quote


def public_origin(url: str) -> str:
    """The URL as a browser would write it in an Origin header. Raises ValueError."""
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(f"{quote(url)} is not an address like https://stacko.example.org")
    if parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise ValueError(f"{quote(url)} has more than a host and port: Stacko needs a whole host")
    usual = parts.port in (None, 443 if parts.scheme == "https" else 80)
    host = bracketed(parts.hostname.encode("idna").decode())
    return f"{parts.scheme}://{host}" + ("" if usual else f":{parts.port}")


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
