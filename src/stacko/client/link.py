"""From a table's link, or whatever a chat has made of it, to the address of its socket."""

import re
import unicodedata
from urllib.parse import urlsplit

from stacko.errors import StackoError
from stacko.rules.errors import MAX_TEXT, quote

_HOST = r"(?:\[[0-9a-f:.]+\]|\w[\w.-]*)(?::\d+)?"
_PATH = r"(?P<prefix>(?:/[\w.~%+@=-]+)*?)/t/(?P<code>[a-z0-9]{3}(?:-|%20)?[a-z0-9]{3})(?![a-z0-9])"
_LINKS = [
    re.compile(rf"{start}(?P<host>{_HOST}){_PATH}", re.IGNORECASE)
    for start in (r"(?:http|ws)(?P<secure>s?)://", r"(?<![^\s<(\[\"'])(?P<secure>)")
]


class LinkError(StackoError):
    """The link is not a table's, or no table answers there."""


def socket_address(link: str) -> str:
    text = unicodedata.normalize("NFKC", link[:MAX_TEXT])
    text = "".join(c for c in text if unicodedata.category(c) != "Cf")
    found = next(filter(None, (pattern.search(text) for pattern in _LINKS)), None)
    if found:
        code = re.sub("-|%20", "", found["code"]).upper()
        address = f"ws{found['secure'].lower()}://{found['host']}{found['prefix']}/t/{code}/ws"
        if _has_a_host(address):
            return address
    raise LinkError(
        "bad_link",
        f"{quote(link)} is not a table's link. Copy the whole address from the browser, "
        "like http://127.0.0.1:8745/t/ACDEFH",
    )


def _has_a_host(address: str) -> bool:
    try:
        parts = urlsplit(address)
        return bool(parts.hostname and parts.hostname.encode("idna")) and parts.port != 0
    except ValueError:
        return False
