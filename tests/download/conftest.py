"""These tests use the zip that `make app` built, so `make test-app` runs them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from testkit.server.launching import Desktop


@pytest.fixture(scope="session")
def archive():
    built = Path(__file__).parents[2] / os.environ.get("STACKO_BUILT", "dist/app")
    [found] = built.glob("*.zip")
    return found


@pytest.fixture(scope="session")
def program(archive, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unzipped") / "Nedlastinger på øya"
    if sys.platform == "win32":
        shutil.unpack_archive(archive, folder)
        return folder / "stacko/stacko.exe"
    # Python's own would drop the permission to run.
    subprocess.run(["unzip", "-q", archive, "-d", folder], check=True)
    return folder / "stacko/stacko"


@pytest.fixture
def desktop(program, tmp_path):
    with Desktop([program], tmp_path) as made:
        yield made
