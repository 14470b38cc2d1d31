"""What the download does with no arguments, run from the source."""

import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

import stacko
from stacko.cli.double_click import _free_port
from stacko.server.serve import listen
from testkit.server.launching import Desktop, as_owner
from testkit.waiting import until

MAIN = Path(__file__).parents[2] / "tools/app_main.py"


@pytest.fixture
def desktop(tmp_path):
    with Desktop([sys.executable, MAIN], tmp_path) as made:
        made.environment["PYTHONPATH"] = str(Path(stacko.__file__).parents[1])
        made.environment["STACKO_PORT"] = "0"
        yield made


def test_two_at_once_make_one_server_which_only_its_owner_can_quit(desktop):
    both = desktop.start(), desktop.start()
    links = until(lambda: len(desktop.opened()) == 2 and desktop.opened())
    until(lambda: {each.poll() for each in both} == {0, None})
    with ExitStack() as stack:
        first, second, guest = (stack.enter_context(httpx.Client(trust_env=False)) for _ in "abc")
        guest.base_url = as_owner(first, links[0]).base_url
        assert as_owner(second, links[1]).base_url == first.base_url
        assert [each.get("/api/server").json()["quit"] for each in (second, guest)] == [True, False]
        assert guest.post("/api/quit", json={}).json()["error"] == "not_owner"
        second.post("/api/quit", json={}).raise_for_status()
    assert [each.wait(60) for each in both] == [0, 0]
    assert not list(desktop.home.rglob("stacko.address"))


def test_a_failure_to_start_is_shown_in_the_browser(desktop):
    (desktop.home / "stacko.sqlite3").write_text("<b>not a database</b>" * 100)
    desktop.environment["STACKO_DATA"] = str(desktop.home)
    process, address = desktop.double_click()
    page = httpx.get(address, trust_env=False).content.decode()
    assert "could not start" in page and "Åse Bjørk" in page and "is damaged" in page
    assert process.wait(60) == 1


def test_a_port_that_another_program_holds_is_passed_over(monkeypatch):
    with listen("127.0.0.1", 0) as other:
        held = other.getsockname()[1]
        monkeypatch.setattr("stacko.cli.double_click.DEFAULT_PORT", held)
        assert held < _free_port() < held + 10
