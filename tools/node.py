"""Finds a Node.js that can build the page, for a checkout and for a wheel alike."""

import re
import shutil
import subprocess

_NEEDED = "Stacko needs Node.js 20.19 or a later 20, or 22.12 or newer, to build its page"


class NodeError(Exception):
    pass


def find_npm() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    if node is None or npm is None:
        raise _refusal(f"{'npm' if node else 'node'} is not on PATH")
    try:
        asked = subprocess.run([node, "--version"], capture_output=True, text=True, check=False)
    except OSError as error:
        raise _refusal(f"{node} does not run ({error.strerror})") from None
    found = re.match(r"v(\d+)\.(\d+)\.\d+", asked.stdout)
    if not found:
        raise _refusal(f"{node} does not say its version")
    version = int(found[1]), int(found[2])
    # Vite's own range.
    if not ((20, 19) <= version < (21, 0) or version >= (22, 12)):
        raise _refusal(f"{node} is {found[0]}")
    return npm


def _refusal(cause: str) -> NodeError:
    return NodeError(f"{_NEEDED}, and {cause}. Get it from https://nodejs.org.")
