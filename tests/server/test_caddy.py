"""The manual's own Caddyfile, with TLS, on loopback."""

import asyncio
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from stacko.host.config import Site
from testkit.server.guest import Guest, topple

PAGE = Path(__file__).parents[2] / "docs/hosting.md"
OWN_MACHINE = "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\n}\n"
pytestmark = [
    pytest.mark.anyio,
    pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's many loopback addresses"),
    pytest.mark.skipif(not (shutil.which("caddy") or os.environ.get("CI")), reason="no Caddy"),
]


@pytest.fixture
async def proxied(serve, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        url = f"https://localhost:{free.getsockname()[1]}"
    server = await serve(Site(link=url, public=True), tables_per_address=1)
    site = re.search(r"```caddyfile\n(.*?)```", PAGE.read_text("utf-8"), re.S)[1]
    site = site.replace("8745", str(server.port))
    site = site.replace("stacko.example.org {", f"{url} {{\nbind 127.0.0.1")
    (tmp_path / "Caddyfile").write_text(OWN_MACHINE + site)
    home = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
    with subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=home) as caddy:
        try:
            while not list(tmp_path.rglob("localhost.json")):
                assert caddy.poll() is None
                await asyncio.sleep(0.05)
            yield url, ssl.create_default_context(cafile=next(tmp_path.rglob("root.crt")))
        finally:
            caddy.terminate()


async def test_a_game_is_played_through_caddy_and_each_real_address_is_counted(proxied):
    url, trust = proxied
    table, answers = {"position": "R1,R1,R1/R1,R1,R1 2 0 cw * - -", "physics": False}, []
    for number, address in enumerate(("127.0.0.2", "127.0.0.2", "127.0.0.3")):
        transport = httpx.AsyncHTTPTransport(verify=trust, local_address=address, retries=3)
        headers = {"Origin": url, "X-Forwarded-For": f"198.51.100.{number}"}
        async with httpx.AsyncClient(transport=transport, headers=headers) as http:
            answers.append(await http.post(f"{url}/api/tables", json=table))
    assert [each.status_code for each in answers] == [200, 429, 200]
    guest = await Guest(url, answers[0].json()["code"]).join(ssl=trust, origin=url)
    assert await topple([guest]) and guest.room["link"] == f"{url}/t/{guest.code}"
    await guest.leave()
