"""Which packages go into the download, and their licences."""

import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

_NOTICES = ("licen", "copying", "notice", "sboms")


def needed_by(name: str) -> set[str]:
    found: set[str] = {canonicalize_name(name)}
    for need in map(Requirement, distribution(name).requires or []):
        if not need.marker or need.marker.evaluate({"extra": ""}):
            found |= needed_by(need.name)
    return found


def other_modules(packages: set[str]) -> list[str]:
    """Whatever else is installed, which an optional import would otherwise pull in."""
    return [
        module
        for module, owners in packages_distributions().items()
        if module.isidentifier() and not packages & set(map(canonicalize_name, owners))
    ]


def write_licences(folder: Path, packages: set[str], libraries: list[str]) -> None:
    for name in (packages - {"stacko"}) | {"pyinstaller"}:
        for file in distribution(name).files or []:
            inside = "/".join(file.parts[1:])
            if file.parts[0].endswith(".dist-info") and inside.lower().startswith(_NOTICES):
                _copy(Path(file.locate()), folder / name / inside)
    # Rapier and OpenSSL are under it, and neither comes with the text.
    apache = next(f for f in distribution("packaging").files or [] if f.name == "LICENSE.APACHE")
    for name in ("rapier3d", "openssl"):
        _copy(Path(apache.locate()), folder / name / "LICENSE.txt")
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    python = next(file for home in homes for file in home.glob("LICENSE*.txt"))
    _copy(python, folder / "python/LICENSE.txt")
    for package in _debian_packages(libraries):
        _copy(Path("/usr/share/doc", package, "copyright"), folder / package / "LICENSE.txt")


def _debian_packages(libraries: list[str]) -> set[str]:
    """On Linux, Python's own libraries are the system's."""
    names = [f"*/{Path(each).name}" for each in libraries if each.startswith(("/lib", "/usr/lib"))]
    if not (names and shutil.which("dpkg")):
        return set()
    owners = subprocess.run(["dpkg", "--search", *names], capture_output=True, text=True).stdout
    return {line.partition(":")[0] for line in owners.splitlines()}


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
