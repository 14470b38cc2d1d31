"""Keeps a checkout's environment, Node packages and page up to date."""

import functools
import os
import platform
import shutil
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

from node import find_npm

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "web"
WINDOWS = sys.platform == "win32"

_VENV = ROOT / ".venv"
_PACKAGES = WEB / "node_modules/.package-lock.json"
_PAGE = ROOT / "src/stacko/server/page/index.html"
_SITE = ROOT / "dist/site/sw.js"
_SITE_PYTHON = WEB / "node_modules/.cache/python"
_MSGSPEC, _WASM = "0.23.0", "pyemscripten_2026_0_wasm32"
"""The wheel that suits the Pyodide in web/package.json."""

# Fails in an environment that has no pip, or that came along when a checkout was moved or copied.
_PROBE = """
import importlib.util, os, sys, pip
found = importlib.util.find_spec("stacko")
assert os.path.samefile(found.origin, sys.argv[1]) if found else not os.path.exists(sys.argv[2])
print(ascii((sys.version, os.path.realpath(sys.base_prefix))))
"""

_npm = functools.cache(find_npm)


class SetupError(Exception):
    pass


def program(name: str) -> Path:
    return _VENV / (f"Scripts/{name}.exe" if WINDOWS else f"bin/{name}")


PYTHON = program("python")


def run(*command: str | Path, cwd: Path = ROOT, quiet: bool = False) -> None:
    """With `quiet`, warnings are shown only if the command fails."""
    done = subprocess.run(command, cwd=cwd, stderr=subprocess.PIPE if quiet else None, check=False)
    if done.returncode and quiet:
        sys.stderr.buffer.write(done.stderr)
    done.check_returncode()


def npm(*arguments: str) -> None:
    run(_npm(), *arguments, cwd=WEB)


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def set_up(extra: str | None = None, *, page: bool = False, node: bool = False) -> None:
    """`node` is for a task that runs npm itself."""
    new_page = page and _is_stale(_PAGE, *_page_sources())
    if node or new_page:
        # Before anything slow, and before anything is changed.
        _npm()
    if not _environment_fits():
        _make_environment()
    _install(extra)
    if (node or new_page) and _is_stale(_PACKAGES, WEB / "package-lock.json"):
        say("Installing the page's packages")
        npm("ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error")
    if new_page:
        say("Building the page")
        npm("run", "--silent", "build", "--", "--logLevel", "warn")


def set_up_site() -> None:
    """After `set_up` with `node`."""
    python = [*(ROOT / "src/stacko").rglob("*.py"), *ROOT.glob("src/stacko/*/data/*")]
    own = [*(WEB / "worker").iterdir(), *(WEB / "icons").iterdir(), ROOT / "tools/site_python.py"]
    if _is_stale(_SITE, *_page_sources(), *python, *own):
        say("Building the site")
        if not (_SITE_PYTHON / f"msgspec-{_MSGSPEC}-cp314-cp314-{_WASM}.whl").exists():
            shutil.rmtree(_SITE_PYTHON, ignore_errors=True)
            pip = "-m", "pip", "download", "--quiet", "--no-deps", "--dest", str(_SITE_PYTHON)
            target = "--platform", _WASM, "--python-version", "3.14"
            run(PYTHON, *pip, *target, f"msgspec=={_MSGSPEC}", quiet=True)
        npm("run", "--silent", "site", "--", "--logLevel", "error")


def _environment_fits() -> bool:
    places = ROOT / "src/stacko/__init__.py", _stamp(None)
    try:
        asked = subprocess.run(
            [PYTHON, "-I", "-c", _PROBE, *places], capture_output=True, text=True, check=False
        )
    except OSError:
        return False
    return asked.stdout.strip() == ascii((sys.version, os.path.realpath(sys.base_prefix)))


def _make_environment() -> None:
    if not find_spec("ensurepip"):
        raise SetupError(
            f"{sys.executable} cannot make an environment, since it has no ensurepip. "
            "On Debian and Ubuntu, install python3-venv."
        )
    python = f"Python {platform.python_version()}"
    if _VENV.exists():
        say(f".venv was made by another Python or in another folder. Remaking it with {python}")
        shutil.rmtree(_VENV)
    else:
        say(f"Making .venv with {python}")
    venv.create(_VENV, with_pip=True, symlinks=not WINDOWS)


def _install(extra: str | None) -> None:
    if _is_stale(_stamp(extra), ROOT / "pyproject.toml"):
        say("Installing Python packages")
        pip = "-m", "pip", "install", "--quiet", "--disable-pip-version-check"
        run(PYTHON, *pip, "-e", f".[{extra}]" if extra else ".", quiet=True)
        _stamp(extra).touch()
        _stamp(None).touch()


def _stamp(extra: str | None) -> Path:
    return _VENV / f".{extra or 'play'}"


def _page_sources() -> list[Path]:
    # Folders count too, since deleting a file changes only its folder.
    return [*filter(Path.is_file, WEB.iterdir()), WEB / "src", *(WEB / "src").rglob("*")]


def _is_stale(made: Path, *sources: Path) -> bool:
    # lstat, since an editor's lock file is a link that leads nowhere.
    return not made.exists() or any(s.lstat().st_mtime > made.stat().st_mtime for s in sources)
