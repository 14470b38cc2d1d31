"""Skips what needs PettingZoo or PostgreSQL where it cannot be had, and nowhere else."""

import os
import sys
from importlib.util import find_spec

import pytest

NO_PETTINGZOO = sys.version_info >= (3, 15) and not find_spec("pettingzoo")
REASON = "PettingZoo 1.28 needs a Python older than 3.15"


class Skipped(pytest.Module):
    def collect(self):
        pytest.skip(REASON)


def pytest_pycollect_makemodule(module_path, parent):
    if NO_PETTINGZOO and module_path.parent.name == "env":
        return Skipped.from_parent(parent, path=module_path)
    return None


@pytest.fixture(scope="session")
def postgres():
    from testkit.browser.chromium import find_postgres
    from testkit.server.postgres import Postgres

    if not find_postgres() and not os.environ.get("CI"):
        pytest.skip("PostgreSQL is not installed, so the tests of hosting with it are left out")
    with Postgres() as started:
        yield started
