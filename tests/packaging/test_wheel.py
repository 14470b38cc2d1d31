import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.support.serving import Served

ROOT = Path(__file__).parents[2]


def build(folder, **environment):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    return subprocess.run(
        command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True
    )


def test_a_wheel_serves_the_page_away_from_the_checkout(tmp_path):
    built = build(tmp_path)
    assert built.returncode == 0, built.stdout + built.stderr
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    program = (
        f"import sys; sys.path.insert(0, {str(tmp_path / 'site')!r}); import stacko.cli; "
        "assert stacko.cli.__file__.startswith(sys.path[0]); stacko.cli.main()"
    )
    with Served(tmp_path / "data", command=[sys.executable, "-I", "-c", program]) as served:
        script = re.search(r'src="(/assets/[^"]+)"', served.get("/").text)[1]
        assert "Take the tray away" in served.get(script).text
        assert "three" in served.get("/licences.txt").text


def test_building_without_node_says_so(tmp_path):
    built = build(tmp_path, PATH=str(tmp_path))
    assert built.returncode
    assert "needs Node.js" in built.stderr and "Traceback" not in built.stderr
