"""Reads network addresses."""

import ipaddress
import re
from urllib.parse import urlsplit

from stacko.protocol.pages import PAGES
from stacko.rules.errors import quote

_OWN_PATHS = {"api", "assets", "healthz", *(path.split("/")[1] for path in PAGES.values())}


def public_link(url: str) -> str:
    """The origin as a browser writes it, and any path with no last slash. Raises ValueError."""
    parts = urlsplit(url.strip())
    if "@" in url or parts.query or parts.fragment:
        # It is not quoted, since the rest may be a password.
        raise ValueError("the address has more than a host, a port and a path")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(f"{quote(url)} is not an address like https://stacko.example.org")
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


def is_at_home(host: str) -> bool:
    """Only a local network can give out this name or address."""
    if is_address(host):
        return not ipaddress.ip_address(host).is_global
    return "." not in host or host.endswith((".local", ".lan", ".home", ".home.arpa", ".internal"))


def household(host: str) -> str:
    """What counts as one address. An IPv6 home has a whole /64 to choose from."""
    if not (":" in host and is_address(host)):
        return host
    address = ipaddress.IPv6Address(host)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True
