"""For PyInstaller: builds the download's folder, with its licences, and zips it."""

import shutil
import subprocess
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
from bundled import needed_by, other_modules, write_licences

ROOT = Path(SPECPATH).parent
SYSTEM = {"win32": "windows", "darwin": "macos", "linux": "linux"}[sys.platform]
LEFT_OUT = "stacko.env", "stacko.device"
# A family does not need its speed, and it is 4 MB of the zip.
packages = needed_by("stacko") - {"uvloop"}

found = Analysis(
    [ROOT / "tools/app_main.py"],
    pathex=[str(ROOT / "src")],
    # These are imported by name. The physics engine imports numpy from Rust.
    hiddenimports=[
        *collect_submodules("stacko", lambda name: not name.startswith(LEFT_OUT)),
        *collect_submodules("uvicorn", on_error="ignore"),
        *collect_submodules("websockets", on_error="ignore"),
        "anyio.to_process",
        "numpy",
    ],
    datas=[*collect_data_files("stacko"), *copy_metadata("stacko")],
    # GNU Readline would put the whole program under the GPL.
    excludes=[*other_modules(packages), "readline", "curses", "tkinter"],
)
program = EXE(
    PYZ(found.pure),
    found.scripts,
    name="stacko",
    exclude_binaries=True,
    # On Windows. It is hidden only after a double click.
    hide_console="hide-early",
    icon=str(ROOT / "tools/app.ico") if SYSTEM == "windows" else None,
    upx=False,
)
# A zip would hold each linked library twice, and Linux finds them without the links.
data = [each for each in found.datas if each[2] != "SYMLINK" or SYSTEM == "macos"]
binaries = [each for each in found.binaries if each[2] != "SYMLINK" or SYSTEM == "macos"]
folder = Path(COLLECT(program, binaries, data, name="stacko", upx=False).name)

shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
write_licences(folder / "licences", packages, [source for _, source, _ in binaries])
shutil.copy(ROOT / "src/stacko/server/page/licences.txt", folder / "licences/page.txt")
archive = folder.with_name(f"stacko-{SYSTEM}.zip")
if SYSTEM == "macos":
    # It keeps the links, on which the signature of Python's framework depends.
    subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
else:
    shutil.make_archive(archive.with_suffix(""), "zip", folder.parent, folder.name)
print(f"{archive} is {archive.stat().st_size / 1e6:.1f} MB")
