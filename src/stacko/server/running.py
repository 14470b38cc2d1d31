"""Where the server that has a data folder can be found, for a second launch."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from stacko.host.clock import Clock
from stacko.server.owner import owner_link
from stacko.server.storage.host_key import load_host_key
from stacko.server.storage.sqlite_file import explained

_FILE = "stacko.address"


@contextmanager
def noted(folder: Path, address: str) -> Iterator[None]:
    with explained(f"cannot write in {folder}"):
        (folder / _FILE).write_text(address, "utf-8")
    try:
        yield
    finally:
        with suppress(OSError):
            (folder / _FILE).unlink()


def link_to(folder: Path) -> str | None:
    """An owner's link, if it is listening. A kill leaves the note, so ask only of a held folder."""
    with suppress(OSError, ValueError):
        address = urlsplit((folder / _FILE).read_text("utf-8"))
        socket.create_connection((address.hostname, address.port or 0), timeout=1).close()
        return owner_link(address.geturl(), load_host_key(folder), Clock().unix_time())
    return None
