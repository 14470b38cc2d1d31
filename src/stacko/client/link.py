"""From a table's link, or whatever a chat has made of it, to the address of its socket."""

import re
import unicodedata
from urllib.parse import urlsplit

from stacko.errors import StackoError
from stacko.rules.errors import MAX_TEXT

_HOST = r"(?:\[[0-9a-f:.]+\]|\w[\w.-]*)(?::\d+)?"
_PATH = r"(?P<prefix>(?:/[\w.~%+@=-]+)*?)/t/(?P<code>[a-z0-9]{3}(?:-|%20)?[a-z0-9]{3})(?![a-z0-9])"
_LINKS = [
    re.compile(rf"{start}(?P<host>{_HOST}){_PATH}", re.IGNORECASE)
    for start in (r"(?:http|ws)(?P<secure>s?)://", r"(?<![^\s<(\[\"'])(?P<secure>)")
]
_CREDENTIALS = re.compile(r"://[^\s/:\[]*:(?!\d+/).*@")


class LinkError(StackoError):
    """The link is not a table's, or no table answers there."""


def socket_address(link: str) -> str:
    text = unicodedata.normalize("NFKC", link[:MAX_TEXT])
    text = "".join(c for c in text if unicodedata.category(c) != "Cf")
    if _CREDENTIALS.search(text):
        raise LinkError("bad_link", "give the table's link without a user name and password")
    found = next(filter(None, (pattern.search(text) for pattern in _LINKS)), None)
    if found:
        code = re.sub("-|%20", "", found["code"]).upper()
        address = f"ws{found['secure'].lower()}://{found['host']}{found['prefix']}/t/{code}/ws"
        if _has_a_host(address):
            return address
    # The text is not repeated, because any part of it may be a seat's token.
    raise LinkError(
        "bad_link",
        "that is not a table's link. Copy the whole address from the browser, "
        "like http://127.0.0.1:8745/t/ACDEFH",
    )


def redirected(address: str, location: str) -> str:
    """The socket's new address, after its server has answered with a redirect."""
    place = urlsplit(address).netloc
    try:
        target = socket_address(location.partition("?")[0])
    except LinkError:
        raise LinkError("no_table", f"{place} redirects to a page that is no table") from None
    if address.startswith("wss:") and not target.startswith("wss:"):
        raise LinkError("no_table", f"{place} redirects from https to plain http")
    return target


def _has_a_host(address: str) -> bool:
    try:
        parts = urlsplit(address)
        return bool(parts.hostname and parts.hostname.encode("idna")) and parts.port != 0
    except ValueError:
        return False
