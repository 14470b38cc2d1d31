"""Becoming the owner, and what only the owner can do."""

import asyncio
import shutil
import socket
import sys

import httpx
import pytest

from stacko.host.config import Site
from stacko.server.networks import Network
from testkit.server.guest import Guest

pytestmark = pytest.mark.anyio
SMALL = "R1,R2,R3/R1,R2,R3/R1,R2,R3 2 0 cw * - -"


async def is_owner(browser):
    return (await browser.get("/api/server")).json()["owner"]


async def test_a_link_works_once_and_its_browser_stays_the_owner_over_a_restart(serve):
    server = await serve()
    proof, first, second = {"ticket": server.ticket()}, server.browser(), server.browser()
    assert not await is_owner(first)
    cookie = (await first.post("/api/owner", json=proof)).headers["set-cookie"].lower()
    assert "httponly" in cookie and "samesite=strict" in cookie
    await server.stop()
    again = await serve()
    first.base_url = second.base_url = again.url
    assert (await second.post("/api/owner", json=proof)).json()["error"] == "link_used"
    assert (await is_owner(first), await is_owner(second)) == (True, False)
    first.base_url = (await serve(Site(host_key="ANOTHER-SERVERS-KEY"), folder="other")).url
    assert not await is_owner(first)


async def test_an_old_altered_or_made_up_proof_makes_no_owner(server, monkeypatch):
    ticket, now = server.ticket(), server.services.clock.unix_time()
    monkeypatch.setattr(server.services.clock, "unix_time", lambda: now + 16 * 60)
    for proof in ({"ticket": ticket}, {"ticket": f"f{ticket}"}, {"ticket": "å"}, {"key": "x"}, {}):
        assert (await server.http.post("/api/owner", json=proof)).status_code == 403
    assert not await is_owner(server.http)
    await server.http.post("/api/owner", json={"key": "acde fhjk mnpr twxy"})
    assert await is_owner(server.http)


async def test_a_guest_on_loopback_can_do_nothing_of_the_owners(server):
    table, guest = f"/api/tables/{await server.table()}", server.browser()
    await guest.post("/api/tables")
    for method, path in (
        ("POST", "/api/phones"),
        ("GET", "/api/backup"),
        ("POST", "/api/backup?replace=true"),
        ("GET", "/api/owner/tables"),
        ("DELETE", table),
    ):
        response = await guest.request(method, path, json={"open": True})
        assert (response.status_code, response.json()["error"]) == (403, "not_owner")
    assert (await guest.get("/api/server")).json()["phones"] is None
    assert (await server.http.delete(table)).status_code == 200


async def test_the_owners_cookie_takes_the_hosts_role(server):
    host, [(name, value)] = await server.host(), (await server.owner()).cookies.items()
    owner = await server.join(host.code, additional_headers={"Cookie": f"{name}={value}"})
    assert await owner.do("reclaim") == "done"


async def test_a_backup_from_the_page_is_restored_there_only_after_a_yes(server, tmp_path):
    owner, host = await server.owner(), await server.host(position=SMALL, physics=False)
    await host.move("1a")
    backup, game = (await owner.get("/api/backup")).content, host.game
    await host.move("^a")
    for path, body, error in (
        ("/api/backup", backup, "has_games"),
        ("/api/backup?replace=true", backup[:9_000], "bad_backup"),
        ("/api/backup?replace=true", b"", "bad_backup"),
    ):
        assert (await owner.post(path, content=body)).json()["error"] == error
    assert not host.closed
    (await owner.post("/api/backup?replace=true", content=backup)).raise_for_status()
    await host.until(lambda: host.closed)
    assert (await host.join()).game == game and await is_owner(owner)
    assert (tmp_path / "data/stacko-replaced-1.sqlite3").exists()
    assert not any(each.is_dir() for each in (tmp_path / "data").iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted there")
async def test_a_deleted_folder_shows_in_the_health_and_a_backup_mends_it(server, tmp_path):
    owner, host = await server.owner(), await server.host(position=SMALL, physics=False)
    backup = (await owner.get("/api/backup")).content
    shutil.rmtree(tmp_path / "data")
    await host.do("take", block=0)
    await host.until(lambda: host.room["trouble"] == "store_gone")
    assert (await owner.get("/healthz")).status_code == 503
    (await owner.post("/api/backup", content=backup)).raise_for_status()
    await host.until(lambda: host.closed)
    await (await host.join()).move("1a")


# Linux's further loopback addresses stand for a home's network.
HOME = Network("127.0.1.5", "wifi", "127.0.1.0/24", "aa:aa:aa:aa:aa:aa")
WIRED = Network("127.0.2.5", "cable", "127.0.2.0/24", None)
CAFE = HOME._replace(router="cc:cc:cc:cc:cc:cc")


@pytest.fixture
def here(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("needs Linux's many loopback addresses")
    monkeypatch.setattr("stacko.server.phones.networks", lambda: list(networks))
    return (networks := [HOME, WIRED])


def listening(server):
    def answers(address):
        with socket.socket() as probe:
            return probe.connect_ex((address, server.port)) == 0

    return [each.address for each in (HOME, WIRED) if answers(each.address)]


async def test_one_press_lets_phones_in_at_a_running_table_and_one_more_shuts_them_out(
    here, server
):
    owner, host = await server.owner(), await server.host()
    assert (listening(server), host.room["link"]) == ([], None)
    phones = (await owner.post("/api/phones", json={"open": True})).json()
    assert (phones["address"], len(phones["choices"]), phones["arrived"]) == (
        HOME.address,
        2,
        False,
    )
    url = f"http://{HOME.address}:{server.port}"
    await host.until(lambda: host.room["link"] == f"{url}/t/{host.code}")
    phone = await Guest(url, host.code).join()
    assert (await owner.get("/api/server")).json()["phones"]["arrived"]
    await owner.post("/api/phones", json={"open": True, "address": WIRED.address})
    await phone.until(lambda: phone.closed)
    assert listening(server) == [WIRED.address]
    refused = await owner.post("/api/phones", json={"open": True, "address": "0.0.0.0"})
    assert (refused.json()["error"], listening(server)) == ("no_network", [WIRED.address])
    await owner.post("/api/phones", json={"open": False})
    await host.until(lambda: host.room["link"] is None)
    await server.app.phones.follow_network()
    assert listening(server) == []


@pytest.mark.parametrize("router", [HOME.router, None], ids=["seen at once", "seen later"])
async def test_it_is_remembered_for_that_network_and_no_other(here, serve, router):
    server, here[0] = await serve(), HOME._replace(router=router)
    await (await server.owner()).post("/api/phones", json={"open": True})
    here[0] = HOME
    await server.app.phones.follow_network()
    await server.stop()
    server, seen = await serve(), []
    for network in (HOME, HOME._replace(router=None), CAFE, WIRED, HOME):
        here[:] = [network]
        await server.app.phones.follow_network()
        await asyncio.sleep(0)
        seen.append(bool(listening(server)))
    assert seen == [True, True, False, False, True]


async def test_the_owner_can_shut_phones_out_from_a_phone(here, server):
    owner = await server.owner()
    await owner.post("/api/phones", json={"open": True})
    url = f"http://{HOME.address}:{server.port}"
    async with httpx.AsyncClient(base_url=url, trust_env=False, verify=False) as phone:
        await phone.post("/api/owner", json={"ticket": server.ticket()})
        assert (await phone.post("/api/phones", json={"open": False})).json()["address"] is None


async def test_a_device_is_a_private_cookie_that_its_store_knows_only_hashed(serve, tmp_path):
    server, other = await serve(), await serve(folder="other")
    made = await server.http.post("/api/players", json={"name": "Ann"})
    [(name, secret)] = server.http.cookies.items()
    assert "httponly" in (cookie := made.headers["set-cookie"].lower()) and "samesite" in cookie
    assert secret.encode() not in (tmp_path / "data/stacko.sqlite3").read_bytes()
    await server.http.post(f"{other.url}/api/players", json={})
    assert server.http.cookies[name] == secret and len(server.http.cookies) == 2
    assert (await server.http.get("/api/players")).json()["players"] == [made.json()]


async def test_a_pass_makes_two_cookie_jars_one_device_once(server):
    first, second = await server.owner(), server.browser()
    for browser, name in ((first, "Ann"), (second, "Bo")):
        await browser.post("/api/players", json={"name": name})
    given = (await first.post("/api/twin/give")).json()
    statuses = [
        (await b.post("/api/twin/take", json=given)).status_code for b in (second, server.http)
    ]
    assert statuses == [200, 403] and await is_owner(second)
    for browser in (first, second):
        players = (await browser.get("/api/players")).json()["players"]
        assert sorted(player["name"] for player in players) == ["Ann", "Bo"]


async def test_a_container_learns_its_link_and_only_its_owner_can_change_it(serve):
    server = await serve(Site(exposed=True, host_key="ACDE-FHJK-MNPR-TWXY", contained=True))
    owner, watcher = await server.owner(), await server.host()

    async def link_after(browser, host):
        return (await browser.get("/api/server", headers={"Host": host})).json()["link"]

    for useless in ("localhost:8745", "0.0.0.0:8745", "elsewhere.example", "8.8.8.8"):
        assert await link_after(server.http, useless) is None
    assert await link_after(server.http, "192.168.1.20:80") == "http://192.168.1.20:80"
    assert await link_after(server.http, "192.168.1.66") == "http://192.168.1.20:80"
    assert await link_after(owner, "nas.example:8745") == "http://nas.example:8745"
    await watcher.until(lambda: watcher.room["link"] == f"http://nas.example:8745/t/{watcher.code}")


async def test_a_service_cannot_be_quit_from_the_page(server):
    owner = await server.owner()
    assert not (await owner.get("/api/server")).json()["quit"]
    assert (await owner.post("/api/quit", json={})).status_code == 404
