"""The hosting page's own nginx configuration, with TLS, on loopback."""

import asyncio
import os
import re
import socket
import ssl
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from stacko.host.config import Site
from testkit.browser.chromium import find_nginx, launch
from testkit.browser.positions import NO_WEBGL, SHORT
from testkit.server.guest import Guest
from testkit.server.whole_game import TABLE, play_to_the_fall

ROOT = Path(__file__).parents[2]
NGINX = find_nginx()
pytestmark = [
    pytest.mark.anyio,
    pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's many loopback addresses"),
    pytest.mark.skipif(not NGINX and not os.environ.get("CI"), reason="nginx is not installed"),
]


@pytest.fixture
async def proxied(serve, tmp_path):
    assert NGINX, "nginx is not installed, and in CI these tests must run"
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"https://127.0.0.1:{port}"
    server = await serve(Site(link=url, public=True), tables_per_address=2)
    certificate = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=stacko -days 1"
    certificate += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(certificate.split(), cwd=tmp_path, check=True, capture_output=True)
    site = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S)
    site = site[1].replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace("8745", str(server.port)).replace("/etc/ssl/stacko", str(tmp_path))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ {folders} {site} }}"
    )
    with subprocess.Popen([NGINX, "-p", tmp_path, "-e", "stderr", "-c", "nginx.conf"]) as nginx:
        try:
            while not (tmp_path / "nginx.pid").exists():
                assert nginx.poll() is None
                await asyncio.sleep(0.05)
            yield url, ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        finally:
            nginx.terminate()


def visitor(url, trust, address):
    transport = httpx.AsyncHTTPTransport(verify=trust, local_address=address)
    return httpx.AsyncClient(base_url=url, transport=transport, headers={"Origin": url}, timeout=60)


async def test_a_physics_game_is_played_to_its_fall_and_its_record_opened_through_nginx(proxied):
    url, trust = proxied
    async with visitor(url, trust, "127.0.0.2") as http:
        code = (await http.post("/api/tables", json=TABLE)).json()["code"]
        guest = await Guest(url, code).join(ssl=trust, origin=url)
        await play_to_the_fall(guest)
        await guest.leave()
        assert guest.room["link"] == f"{url}/t/{code}"
        padded = (await http.get(f"/api/tables/{code}/games/1")).content + b" " * 3_000_000
        replay = (await http.post("/api/replay", content=padded)).raise_for_status().json()
        assert replay["loser"] == guest.game["loser"]


def move_in_chromium(link):
    """The addresses of the sockets that the page opened."""
    sockets = []
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(ignore_https_errors=True, locale="en-GB")
        page.set_default_timeout(60_000)
        page.add_init_script(NO_WEBGL)
        page.on("websocket", lambda opened: sockets.append(opened.url))
        page.goto(link)
        page.wait_for_selector("main[data-my-turn=true][data-phase]")
        page.get_by_role("button", name="level 3, left: blue 2, matches").click()
        page.get_by_role("button", name="Stack in slot B").click()
        expect(page.get_by_role("button", name="level 5, middle: blue 2")).to_be_visible(
            timeout=60_000
        )
    return sockets


async def test_chromium_loads_the_page_and_moves_through_nginx(proxied):
    url, trust = proxied
    async with visitor(url, trust, "127.0.0.2") as http:
        options = {"position": SHORT, "physics": False}
        code = (await http.post("/api/tables", json=options)).json()["code"]
    # On a thread, since the server needs this one.
    sockets = await asyncio.to_thread(move_in_chromium, f"{url}/t/{code}")
    assert set(sockets) == {f"{url.replace('https', 'wss')}/t/{code}/ws"}
    watcher = await Guest(url, code).join(ssl=trust, origin=url)
    await watcher.until(lambda: watcher.game["stacked"] == 1)
    await watcher.leave()


async def test_limits_count_each_real_address_whatever_it_claims(proxied):
    statuses = []
    for number, address in enumerate(["127.0.0.2"] * 3 + ["127.0.0.3"]):
        async with visitor(*proxied, address) as http:
            claim = {"X-Forwarded-For": f"198.51.100.{number}"}
            statuses.append((await http.post("/api/tables", json={}, headers=claim)).status_code)
    assert statuses == [200, 200, 429, 200]
