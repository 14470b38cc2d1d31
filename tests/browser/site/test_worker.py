"""What the host is given in a browser, tried inside the site's own worker."""

from pathlib import Path

import pytest

from stacko.physics.native import NativeEngine
from stacko.physics.world import STANDING, TUMBLING, tuning_of
from testkit.browser.site import FileServer, HostWorker
from testkit.physics import stability

CONTRACTS = Path(__file__).parents[2] / "contracts"
PYTEST = ("pytest", "_pytest", "pluggy", "iniconfig", "packaging", "pygments", "py", "websockets")


@pytest.fixture(scope="module")
def worker(browser):
    with FileServer(old=True) as files, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(files.link)
        yield HostWorker(page, *PYTEST)


def test_the_ports_keep_their_contracts(worker):
    worker.run("from testkit.browser import contracts\nNone")
    for port in ("store", "workers", "connection"):
        suite = (CONTRACTS / f"test_{port}.py").read_text("utf-8")
        assert worker.run(f"await contracts.run({suite!r})") >= suite.count("def test_")
    suite = (CONTRACTS / "test_clock.py").read_text("utf-8")
    worker.run(f"suite = contracts.load({suite!r})\nawait suite['check'](suite['Clock'])")


def test_the_engine_is_the_native_ones_twin(worker):
    """Its solver is set, and its hand's force is read, through a layout that is not promised."""
    worker.run("from stacko.physics import browser, engine\nNone")
    for tuning in map(tuning_of, (STANDING, TUMBLING)):
        (native := NativeEngine()).tune(tuning)
        expected = native._world.integration_parameters.to_bytes()[8:]
        stored = worker.run(
            f"(made := browser.BrowserEngine()).tune(engine.{tuning!r})\n"
            "made._js.world.takeSnapshot().to_bytes().hex()"
        )
        assert bytes.fromhex(stored)[12:][: len(expected)] == expected
    worker.run("from testkit.physics import stability, towers\nNone")
    force = worker.run("stability.starting_force(7)")
    assert force == pytest.approx(stability.starting_force(7), rel=0.02)
    assert worker.run("stability.drift(towers.LATE, 1, 5)") < 0.5
    assert worker.run("stability.really_falls(2)")
