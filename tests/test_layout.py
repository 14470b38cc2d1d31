"""The code keeps the shape that docs/internals/architecture.md describes."""

import ast
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/stacko"


@pytest.mark.parametrize("package", ["protocol", "record", "host.jobs"])
def test_light_packages_load_neither_the_engine_nor_the_web_server(package):
    program = (
        f"import importlib, pkgutil, sys, stacko.{package} as top\n"
        "for part in pkgutil.iter_modules(getattr(top, '__path__', [])):\n"
        "    importlib.import_module(f'{top.__name__}.{part.name}')\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "msgspec" in loaded and not {"rapier3d", "starlette", "uvicorn"} & set(loaded)


def test_no_two_types_share_a_name():
    names = Counter()
    for path in PACKAGE.rglob("*.py"):
        for node in ast.parse(path.read_text("utf-8")).body:
            if isinstance(node, ast.ClassDef):
                names[node.name] += 1
            elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                names[node.targets[0].id] += 1
    types = [name for name in names if name[0].isupper() and not name.isupper()]
    assert len(types) > 100
    assert [name for name in types if names[name] > 1] == []


@pytest.mark.parametrize(
    "folder",
    sorted(path.parent.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("__init__.py")),
)
def test_a_folder_has_at_most_15_source_files(folder):
    assert len(list((PACKAGE / folder).glob("*.py"))) <= 15
