"""Runs the tests and the Windows download under Wine 8, with ways round Wine's own gaps."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from threading import Thread

import platformdirs

ROOT = Path(__file__).parents[1]
HOME = platformdirs.user_cache_path("stacko-wine")
PYTHON = HOME / "python"
VERSION = "3.13"
"""As in the release workflow."""

TESTS = [
    *("tests/cli", "tests/contracts", "tests/server", "tests/arena/isolation", "tests/protocol"),
    *("tests/rules/test_transcript.py", "tests/record/test_record.py"),
    "tests/physics/test_gripper.py",
    # These need PostgreSQL, Dask, nginx or a browser.
    "--ignore-glob=*test_postgres*.py",
    "--ignore=tests/server/test_cluster.py",
    "--ignore=tests/server/test_nginx.py",
    "-k=not postgres and not scheduler",
]
"""Whatever touches files, sockets, processes or the clock, and a sample of the rest."""
_PACKAGES = ["pyinstaller", "pytest", "pytest-timeout", "httpx", "hypothesis", "jsonschema"]
_NOISE = re.compile(rb"wine: Read access denied for device.*\n")
_ENVIRONMENT = os.environ | {
    "WINEPREFIX": str(HOME / "prefix"),
    "WINEDEBUG": "-all",
    # Wine's own C library lacks functions that numpy calls. Mono and Gecko are not wanted.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=",
    "WINEPATH": f"Z:{PYTHON}/Library/bin",
    "PYTHONPATH": f"Z:{ROOT}/src;Z:{ROOT}",
    "STACKO_BUILT": "dist/windows",
    "LC_ALL": "C.UTF-8",
}


def run(*command, **options):
    subprocess.run(command, check=True, cwd=ROOT, **options)


def wine(*command):
    """Python under Wine cannot write to a file that it has inherited, so it is given pipes."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(["wine", *command], cwd=ROOT, env=_ENVIRONMENT, **pipes) as process:
        showing = Thread(target=_show, args=(process.stdout,))
        showing.start()
        process.wait()
        # A process that is killed as it starts leaves Wine's loader behind, holding the pipe.
        subprocess.run(["wineserver", "--kill"], env=_ENVIRONMENT, check=False)
        showing.join()
    if process.returncode:
        sys.exit(f"Failed under Wine, as above: {' '.join(map(str, command))}")


def _show(lines):
    for line in lines:
        os.write(1, _NOISE.sub(b"", line))


def python(*arguments):
    wine(PYTHON / "python.exe", *arguments)


def install_wine():
    if shutil.which("wine") and shutil.which("x86_64-w64-mingw32-ld"):
        return
    packages = ["wine", "wine64", "binutils-mingw-w64-x86-64"]
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        sys.exit(f"This needs Linux on x86-64, with Debian's {', '.join(packages)}.")
    run("apt-get", "-qq", "update")
    run("apt-get", "-qq", "install", "--no-install-recommends", *packages)


def install_python():
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba, to fetch conda-forge's Python for Windows.")
    shutil.rmtree(HOME, ignore_errors=True)
    source = "--platform", "win-64", "--override-channels", "--channel", "conda-forge"
    run("micromamba", "create", "-qy", "--no-pyc", "-p", PYTHON, *source, f"python={VERSION}")
    # It calls what Wine lacks, and Python manages without it.
    (PYTHON / "DLLs/_wmi.pyd").unlink()
    wine("winecfg", "-v", "win10")
    system = HOME / "prefix/drive_c/windows/system32"
    (system / "ucrtbase.dll").unlink()
    shutil.copy(PYTHON / "ucrtbase.dll", system)
    # Rust asks this library for random numbers, and Wine has the function under an older name.
    exports = HOME / "bcryptprimitives.def"
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    run("x86_64-w64-mingw32-ld", "--shared", "-e0", "-o", system / "bcryptprimitives.dll", exports)
    (HOME / VERSION).touch()


def install_packages():
    """By uv, since pip would choose the dependencies that Linux needs."""
    target = "--python-platform", "windows", "--python-version", VERSION
    place = "--target", PYTHON / "Lib/site-packages"
    uv = sys.executable, "-m", "uv", "pip", "install", "--quiet"
    run(*uv, *target, *place, "--editable", ".", *_PACKAGES)


def main(arguments):
    install_wine()
    if not (HOME / VERSION).exists():
        install_python()
    install_packages()
    pytest = "-m", "pytest", "-ra", "-p", "no:cacheprovider"
    python(*pytest, *(arguments or TESTS))
    if not arguments:
        places = "--distpath", "dist/windows", "--workpath", "build/windows"
        python("-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places, "tools/app.spec")
        python(*pytest, "tests/download/test_program.py")


if __name__ == "__main__":
    main(sys.argv[1:])
