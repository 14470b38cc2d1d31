"""tools/run.py, on a small copy of a checkout."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tools.node import NodeError, find_npm

ROOT = Path(__file__).parents[2]
FILES = ["pyproject.toml", "src/stacko/__init__.py", "web/package-lock.json", "web/src/a.ts"]
pytestmark = pytest.mark.skipif(os.name == "nt", reason="its stand-in programs are shell scripts")


def write_program(path, prints):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    path.write_text(f'#!/bin/sh\necho "{prints}"\n')
    path.chmod(0o755)


@pytest.fixture
def use_node(tmp_path, monkeypatch):
    def use(version):
        for name in ("node", "npm"):
            write_program(tmp_path / "programs" / name, version)
        monkeypatch.setenv("PATH", str(tmp_path / "programs"))

    return use


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "Åse's games"
    shutil.copytree(ROOT / "tools", root / "tools")
    for name in FILES:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    return root


@pytest.fixture
def set_up(root, monkeypatch, use_node):
    """Runs the set-up with a real environment, and gives the steps of pip and npm that it took."""
    use_node("v22.12.0")
    monkeypatch.syspath_prepend(root / "tools")
    spec = importlib.util.spec_from_file_location("checkout", root / "tools/checkout.py")
    checkout = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(checkout)
    steps = []

    def run(*command, **_):
        (step,) = {"pip", "ci", "build"} & set(command)
        steps.append(step)
        made = {
            "pip": Path(sysconfig.get_path("purelib", "venv", {"base": root / ".venv"}), "s.pth"),
            "ci": root / "web/node_modules/.package-lock.json",
            "build": root / "src/stacko/server/page/index.html",
        }[step]
        made.parent.mkdir(parents=True, exist_ok=True)
        made.write_bytes(os.fsencode(root / "src"))

    checkout.run = run
    # Putting pip in takes seconds, and it is never run here.
    pip = Path(sysconfig.get_path("purelib", "venv", {"base": root / ".venv"}), "pip.py")
    monkeypatch.setattr("venv.EnvBuilder._setup_pip", lambda *_: pip.touch())

    def steps_taken(extra=None):
        steps.clear()
        checkout.set_up(extra, page=True)
        # As if a minute had passed, so that a later change is plainly newer.
        for path in (*root.rglob("*"), root):
            if not path.is_symlink():
                os.utime(path, (0, path.stat().st_mtime - 60))
        return steps

    return steps_taken


def refusal(root, *arguments, first="pass"):
    program = (
        f"import platform, runpy, sys; {first}; sys.path.insert(0, 'tools'); "
        "runpy.run_path('tools/run.py', run_name='__main__')"
    )
    command = [sys.executable, "-c", program, *arguments]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True)
    assert done.returncode and "Traceback" not in done.stderr
    assert not (root / ".venv").exists()
    return done.stderr


def test_only_what_is_out_of_date_is_made_again(set_up, root):
    assert set_up() == ["pip", "ci", "build"]
    assert set_up() == []
    assert set_up("dev") == ["pip"]
    (root / "web/src/a.ts").unlink()
    assert set_up() == ["build"]
    (root / "web/package-lock.json").touch()
    assert set_up() == ["ci", "build"]
    (root / "pyproject.toml").touch()
    assert set_up("dev") == ["pip"]
    assert set_up() == []


@pytest.mark.parametrize("cause", ["another Python", "a Python that is gone", "another folder"])
def test_an_environment_that_does_not_fit_is_made_again(set_up, root, cause):
    set_up()
    python = root / ".venv/bin/python"
    if cause == "another Python":
        write_program(python, ascii(("3.9.18", os.path.realpath(sys.base_prefix))))
    elif cause == "a Python that is gone":
        python.unlink()
        python.symlink_to(root / "gone")
    else:
        next(root.rglob("s.pth")).write_bytes(os.fsencode(ROOT / "src"))
    (root / ".venv/left-over").touch()
    assert set_up() == ["pip"]
    assert not (root / ".venv/left-over").exists()
    assert set_up() == []


def test_an_old_python_is_named_before_anything_starts(root):
    old = "sys.version_info = (3, 10, 13); platform.python_version = lambda: '3.10.13'"
    said = refusal(root, "play", first=old)
    assert f"needs Python 3.11 or newer, and {sys.executable} is 3.10.13" in said


@pytest.mark.parametrize("task", ["play", "test", "check", "wheel", "bench-setup"])
def test_an_old_node_is_named_before_anything_starts(root, use_node, task):
    use_node("v22.11.0")
    assert "node is v22.11.0" in refusal(root, task)


def test_a_failed_install_shows_why_and_is_tried_again(root):
    (root / "pyproject.toml").write_text("not TOML")
    for _ in range(2):
        command = [sys.executable, root / "tools/run.py", "protocol"]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode
        assert "TOMLDecodeError" in done.stderr and "-m pip install" in done.stderr


def test_a_mistyped_task_is_explained(root):
    assert "bench-setup" in refusal(root, "ply")
    assert "check takes no arguments" in refusal(root, "check", "--fix")


def test_the_nodes_that_will_do_are_vites(use_node):
    lock = json.loads((ROOT / "web/package-lock.json").read_bytes())
    assert lock["packages"]["node_modules/vite"]["engines"]["node"] == "^20.19.0 || >=22.12.0"
    for version in ("v20.19.0", "v20.20.2", "v22.12.0", "v23.0.0", "v100.0.0"):
        use_node(version)
        assert Path(find_npm()).name == "npm"
    for version in ("v8.17.0", "v18.20.8", "v20.9.0", "v20.18.3", "v21.7.3", "v22.11.0"):
        use_node(version)
        with pytest.raises(NodeError, match=f"node is {version}"):
            find_npm()
