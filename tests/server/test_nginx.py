"""The self-hosting page's own nginx configuration, with TLS, on loopback."""

import asyncio
import re
import shutil
import socket
import ssl
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from stacko.server.site import Site
from tests.support.guest import Guest

ROOT = Path(__file__).parents[2]
pytestmark = [
    pytest.mark.anyio,
    pytest.mark.skipif(
        not (shutil.which("nginx") and sys.platform == "linux"), reason="needs nginx on Linux"
    ),
]


@pytest.fixture
async def proxied(serve, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"https://127.0.0.1:{port}"
    server = await serve(Site(link=url, public=True), tables_per_address=2)
    certificate = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=stacko -days 1"
    certificate += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(certificate.split(), cwd=tmp_path, check=True, capture_output=True)
    site = re.search(
        r"```nginx\n(.*?)```", (ROOT / "docs/self-hosting.md").read_text("utf-8"), re.S
    )
    site = site[1].replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace("8745", str(server.port)).replace("/etc/ssl/stacko", str(tmp_path))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ {folders} {site} }}"
    )
    with subprocess.Popen(["nginx", "-p", tmp_path, "-e", "stderr", "-c", "nginx.conf"]) as nginx:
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


async def test_a_game_is_played_and_its_record_opened_through_nginx(proxied):
    url, trust = proxied
    async with visitor(url, trust, "127.0.0.2") as http:
        options = {"position": "R1,R1,R1/R1,R1,R1 2 0 cw * - -", "physics": False}
        code = (await http.post("/api/tables", json=options)).json()["code"]
        guest = await Guest(url, code).join(ssl=trust, origin=url)
        await guest.move("1a")
        await guest.leave()
        assert guest.room["link"] == f"{url}/t/{code}"
        padded = (await http.get(f"/api/tables/{code}/games/1")).content + b" " * 3_000_000
        assert (await http.post("/api/replay", content=padded)).status_code == 200


async def test_limits_count_each_real_address_whatever_it_claims(proxied):
    statuses = []
    for number, address in enumerate(["127.0.0.2"] * 3 + ["127.0.0.3"]):
        async with visitor(*proxied, address) as http:
            claim = {"X-Forwarded-For": f"198.51.100.{number}"}
            statuses.append((await http.post("/api/tables", json={}, headers=claim)).status_code)
    assert statuses == [200, 200, 429, 200]
