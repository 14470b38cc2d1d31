"""The secret behind the owner's links and cookie. Whoever types it is the owner too."""

import os
from pathlib import Path

from stacko.errors import StoreError
from stacko.host.short_codes import new_code, tidy_code

FILE = "host-key.txt"
_GROUPS, _GROUP = 4, 4
_SHORTEST = 12


def new_host_key() -> str:
    return "-".join(new_code(_GROUP) for _ in range(_GROUPS))


def load_host_key(folder: Path) -> str:
    """The key in the data folder. One is made if there is none."""
    path = folder / FILE
    try:
        if not path.exists() or not path.stat().st_size:
            with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
                file.write(new_host_key() + "\n")
        key = path.read_text("utf-8-sig").strip()
    except (OSError, UnicodeError) as error:
        raise StoreError("bad_store", f"cannot use the host key in {path}: {error}") from None
    if len(tidy_code(key)) < _SHORTEST:
        raise StoreError(
            "bad_store",
            f"the host key in {path} has under {_SHORTEST} characters. Delete it to get a new one.",
        )
    return key
