"""Packs the site's Python as bytecode. It runs in Pyodide, from web/scripts/site-python.mjs."""

import importlib.util
import marshal
import pkgutil
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_LATE = (
    *("encodings.ascii", "encodings.latin_1", "encodings.utf_8_sig"),
    *(f"encodings.utf_{bits}{end}" for bits in (16, 32) for end in ("", "_le", "_be")),
    *("encodings.cp437", "_strptime", "importlib.readers", "importlib.resources._adapters"),
)
"""What the standard library imports only when it is first needed."""
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""A .pyc's header after its magic number: there is no source to compare it with."""


def pack(source: Path, wheel: Path, out: Path) -> None:
    with ZipFile(wheel) as opened:
        opened.extractall("/wheel")
    sys.dont_write_bytecode = True
    sys.path += [str(source), "/wheel"]
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as standard:
        names = _needed(source)
        library = {name: standard.read(name) for name in standard.namelist() if name in names}
    library |= {name: (source / name).read_bytes() for name in names if name.startswith("stacko/")}
    for file in source.glob("stacko/*/data/*"):
        library[str(file.relative_to(source))] = file.read_bytes()
    _write(out / "library.zip", library)
    # Apart, since an extension cannot be imported from a zip.
    parts = [name for name in names if name.startswith("msgspec/")]
    parts += [str(file.relative_to("/wheel")) for file in Path("/wheel").rglob("LICENSE*")]
    _write(out / "msgspec.zip", {name: Path("/wheel", name).read_bytes() for name in parts})


def _needed(source: Path) -> set[str]:
    """The files of all that Pyodide, the device and its jobs import, as paths in their packages."""
    host = pkgutil.walk_packages([source / "stacko/host"], "stacko.host.")
    for name in ("stacko.device.app", *(module.name for module in host), *_LATE):
        importlib.import_module(name)
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {f.removeprefix(f"{p}/") for f in files for p in sys.path if f.startswith(f"{p}/") and p}


def _write(target: Path, files: dict[str, bytes]) -> None:
    """With no dates, so that a file's hash changes only with its content."""
    with ZipFile(target, "w") as archive:
        for name, data in sorted(files.items()):
            if name.endswith(".py"):
                # Pyodide reads its own docstrings.
                code = compile(data, name, "exec", optimize=0 if "pyodide" in name else 2)
                name, data = (
                    f"{name}c",
                    importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code),
                )
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)
