"""What `run.py` and `make` can do. Only the standard library is here before the set-up."""

import os
import signal
import subprocess
import sys
from inspect import signature

from checkout import PYTHON, ROOT, WINDOWS, SetupError, npm, program, run, say, set_up, set_up_site
from node import NodeError

_QUICK = (
    "contracts",
    "device",
    "host",
    "physics",
    "protocol",
    "puzzles",
    "record",
    "review",
    "rules",
    "table",
    "trials",
)


def play(*flags: str) -> None:
    """Serve the game and open it. Takes the flags of `stacko serve`."""
    set_up(page=True)
    command = [str(program("stacko")), "serve", *flags]
    if not WINDOWS:
        # In this process's place, so that signals reach the server.
        os.execv(command[0], command)
    # Ctrl-C reaches the server too, which needs a moment to close its store.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def test(*arguments: str) -> None:
    """Test the library, the server and the page. Takes pytest's arguments."""
    set_up("dev", page=True, node=True)
    set_up_site()
    run(PYTHON, "-m", "testkit.browser.chromium")
    if not arguments:
        npm("test")
    run(PYTHON, "-m", "pytest", "-n", "4", "--dist", "worksteal", "-ra", *arguments)


def test_quick() -> None:
    """Run the tests that need no browser, server or database."""
    set_up("dev", node=True)
    npm("test")
    folders = (f"tests/{folder}" for folder in _QUICK)
    run(PYTHON, "-m", "pytest", "-n", "2", "--dist", "worksteal", "-k", "not postgres", *folders)


def check() -> None:
    """Check style, types and the direction of imports."""
    set_up("dev", node=True)
    run(program("ruff"), "check", ".")
    run(program("ruff"), "format", "--check", ".")
    if sys.version_info < (3, 15):
        run(program("mypy"))
    else:
        say("PettingZoo does not install on this Python, so mypy leaves out what needs it")
        run(program("mypy"), "--exclude", "stacko/env/|examples/")
    run(program("lint-imports"))
    npm("run", "check")


def protocol() -> None:
    """Write the JSON Schema and the page's types after a change to the protocol."""
    set_up(node=True)
    run(PYTHON, ROOT / "tools/protocol_files.py")
    npm("run", "protocol")


def wheel() -> None:
    """Build a wheel in dist."""
    set_up("dev", node=True)
    run(PYTHON, "-m", "build", "--wheel")


def site() -> None:
    """Build the site, which needs no server of Stacko's, in dist/site."""
    set_up(node=True)
    set_up_site()
    say("The site is in dist/site. To try it: python3 -m http.server --directory dist/site")


def app() -> None:
    """Build the download for this system, in dist/app."""
    set_up("app", page=True)
    places = "--distpath", "dist/app", "--workpath", "build"
    run(PYTHON, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places, "tools/app.spec")


def test_app(*arguments: str) -> None:
    """Build the download, unzip it and play with it. Takes pytest's arguments."""
    set_up("dev")
    app()
    run(PYTHON, "-m", "testkit.browser.chromium")
    run(PYTHON, "-m", "pytest", "-ra", "tests/download", *arguments)


def test_long() -> None:
    """Run the slowest tests: long games in a browser, a failover, and the wheel's."""
    test("-m", "long")


def test_windows(*arguments: str) -> None:
    """Test under Wine, and build and play the Windows download. Takes pytest's arguments."""
    set_up("wine", page=True)
    run(PYTHON, "-m", "testkit.wine", *arguments)


def bench_setup() -> None:
    """Install what the benchmarks need."""
    set_up("dev", page=True, node=True)
    set_up_site()
    set_up("bench")


_TASKS = {
    task.__name__.replace("_", "-"): task
    for task in (
        play,
        test,
        test_quick,
        test_long,
        test_app,
        test_windows,
        check,
        protocol,
        wheel,
        site,
        app,
        bench_setup,
    )
}


def main(arguments: list[str]) -> None:
    name, *rest = arguments or [""]
    if name not in _TASKS:
        listed = "".join(f"\n  {each:<12} {task.__doc__}" for each, task in _TASKS.items())
        sys.exit(f"Give one of these tasks:{listed}")
    if rest and not signature(_TASKS[name]).parameters:
        sys.exit(f"{name} takes no arguments")
    try:
        _TASKS[name](*rest)
    except subprocess.CalledProcessError as error:
        say(f"Failed, as above: {' '.join(map(str, error.cmd))}")
        sys.exit(error.returncode)
    except (NodeError, SetupError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
