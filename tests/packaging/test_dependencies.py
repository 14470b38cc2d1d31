import ast
import re
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRAS = {
    "env/": "rl",
    "arena/cluster.py": "cluster",
    "server/prometheus.py": "host",
    "server/storage/postgres": "host",
}
IN_A_BROWSER = ("device/", "physics/browser.py")


def imports(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.split(".")[0]


def declared_for(path):
    needs = list(PROJECT["dependencies"])
    needs += ["js", "pyodide"] * path.startswith(IN_A_BROWSER)
    for start, extra in EXTRAS.items():
        if path.startswith(start):
            needs += PROJECT["optional-dependencies"][extra]
    return {re.match(r"[\w-]+", need)[0].replace("-", "_") for need in needs}


def test_every_import_is_declared_even_on_a_path_that_no_game_takes():
    package = ROOT / "src/stacko"
    outside = {
        (file.relative_to(package).as_posix(), name)
        for file in package.rglob("*.py")
        for name in imports(file)
        if name not in {*sys.stdlib_module_names, "stacko"}
    }
    assert ("physics/native.py", "rapier3d") in outside
    assert not {(path, name) for path, name in outside if name not in declared_for(path)}
