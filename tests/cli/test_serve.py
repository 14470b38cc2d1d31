"""`stacko serve` and `stacko replay`, as someone at a terminal meets them."""

import os
import re
import socket
import subprocess

import httpx
import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from stacko.cli import app
from stacko.record import read_record, write_record
from stacko.record.record import Player, seal
from stacko.server.networks import Network
from testkit import FIXTURES
from testkit.server.serving import STACKO

RECORD = FIXTURES / "record-1.json"


def run(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


@pytest.fixture
def started(monkeypatch, tmp_path):
    """Everything but the serving itself. Collects the addresses that would have been opened."""
    opened = []
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "stacko")
    monkeypatch.setattr("stacko.server.serve.run", lambda app, listener, proxy, ready, _: ready())
    monkeypatch.setattr("stacko.cli.serve.open_browser", opened.append)
    return opened


@pytest.fixture
def asked(monkeypatch):
    """Collects the addresses that were asked for, and listens on loopback instead."""
    from stacko.server.serve import listen

    class Pretending:
        def __init__(self, host, port):
            hosts.append(host)
            self.socket, self.address = listen("127.0.0.1", 0), (host, port)

        def getsockname(self):
            return self.address

        def __enter__(self):
            return self

        def __exit__(self, *_):
            self.socket.close()

    hosts = []
    monkeypatch.setattr("stacko.server.serve.listen", Pretending)
    return hosts


def test_with_no_arguments_it_serves_on_loopback_and_opens_the_browser(started, asked, tmp_path):
    result = run()
    [opened], printed = started, re.search(r"http\S+#owner=\S+", result.output)[0]
    assert asked == ["127.0.0.1"] and opened.startswith("http://127.0.0.1:8745/#owner=")
    assert printed != opened and "for good" in result.output and "--" not in result.output
    assert (tmp_path / "stacko" / "stacko.sqlite3").exists()


def test_lan_prints_the_address_and_a_qr_code(started, asked, monkeypatch):
    home = Network("192.168.1.20", "wifi", "192.168.1.0/24", None)
    monkeypatch.setattr("stacko.server.networks.networks", lambda: [home])
    result = run("serve", "--lan", "--no-browser")
    assert (asked, started) == (["0.0.0.0"], [])
    assert "Friends join at http://192.168.1.20:8745" in result.output
    assert result.output.count("█") > 100


def test_the_images_settings_never_offer_the_containers_own_address(started, asked, monkeypatch):
    inside = Network("172.17.0.2", "eth0", "172.17.0.0/16", None)
    monkeypatch.setattr("stacko.server.networks.networks", lambda: [inside])
    image = (FIXTURES.parents[1] / "Dockerfile").read_text("utf-8")
    for name, value in re.findall(r"(STACKO_\w+)=(\w+)", image):
        monkeypatch.setenv(name, value)
    output = run("serve").output
    assert (asked, started) == (["0.0.0.0"], [])
    assert "#owner=" in output and "172.17" not in output


def test_the_host_key_is_private_lasts_and_stays_out_of_a_log(started, tmp_path):
    output = run("serve", "--port", 0).output
    file = tmp_path / "stacko" / "host-key.txt"
    key = file.read_text().strip()
    assert key not in output and len(key) == 19
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0
    run("serve", "--port", 0)
    assert file.read_text().strip() == key
    file.write_text("1234")
    assert "under 12 characters" in run("serve", "--port", 0).output


@pytest.mark.parametrize(
    ("flags", "most"), [([], None), (["--public-url", "https://a.example"], 10_000)]
)
def test_only_a_public_server_has_a_cap_on_tables(started, monkeypatch, flags, most):
    apps = []
    monkeypatch.setattr("stacko.server.serve.run", lambda app, *_: apps.append(app))
    run("serve", "--port", 0, *flags)
    assert apps[0].api.host.services.limits.tables == most


def test_a_busy_port_gets_a_clear_message(started):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = run("serve", "--port", port)
    assert result.exit_code == 1
    assert f"port {port} is already in use" in result.output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--public-url", "example.org"], "not an address like"),
        (["--lan", "--host", "127.0.0.1"], "others can reach"),
        (["--data", RECORD], "cannot keep games in"),
    ],
)
def test_bad_options_name_their_cause(started, arguments, cause):
    result = run("serve", "--port", 0, *arguments)
    assert result.exit_code == 1
    assert cause in result.output


def test_replay_serves_a_re_saved_record(tmp_path):
    (tmp_path / "game.json").write_text(RECORD.read_text("utf-8"), "utf-16", newline="\r\n")
    command = [*STACKO, "replay", tmp_path / "game.json", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, errors="replace") as process:
        try:
            url = next(found[0] for line in process.stdout if (found := re.search("http.*/", line)))
            replay = httpx.get(f"{url}api/replay", timeout=60, trust_env=False).json()
        finally:
            process.kill()
    assert replay["players"][0]["name"] == "Åse"
    assert replay["steps"][-1]["move"] == "fall"


def test_replay_names_a_bad_move_or_a_missing_file(tmp_path):
    (tmp_path / "bad.json").write_bytes(RECORD.read_bytes().replace(b'"seat": 1', b'"seat": 0'))
    for name, cause in (("bad.json", "move 3 "), ("none.json", "No such file")):
        result = run("replay", tmp_path / name)
        assert result.exit_code == 1
        assert cause in result.output


def test_a_name_in_a_record_cannot_steer_the_terminal(tmp_path):
    record = read_record(RECORD.read_bytes())
    opening = replace(record.opening, players=(Player("\x1b[2J[red]"), Player("")))
    (tmp_path / "game.json").write_bytes(write_record(seal(opening, record.moves, record.crash)))
    result = run("replay", "--check", tmp_path / "game.json")
    assert "Players: \\x1b[2J[red], Player 2" in result.output
