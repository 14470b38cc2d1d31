import json

import pytest
from websockets.exceptions import InvalidStatus

from stacko.host.config import Site
from stacko.server.addresses import household, public_link

pytestmark = pytest.mark.anyio


PUBLIC = Site(link="https://stacko.example", public=True)


@pytest.mark.parametrize("origin", ["https://evil.example", "null", "http://127.0.0.1:1"])
async def test_a_foreign_origin_can_neither_write_nor_connect(server, origin):
    response = await server.http.post("/api/tables", json={}, headers={"Origin": origin})
    assert (response.status_code, response.json()["error"]) == (403, "foreign_origin")
    code = await server.table()
    with pytest.raises(InvalidStatus, match="403"):
        await server.join(code, origin=origin)
    assert (await server.join(code, origin=server.url)).room


@pytest.mark.parametrize(
    ("site", "host", "status"),
    [
        (Site(), "localhost:1", 200),
        (Site(), "[::1]:1", 200),
        (Site(), "evil.example", 403),
        (Site(), "127.0.0.1.evil.example", 403),
        (Site(exposed=True), "laptop.local:8745", 200),
        (Site(exposed=True), "a; script-src *", 403),
        (PUBLIC, "Stacko.Example", 200),
        (PUBLIC, "evil.example", 403),
    ],
)
async def test_hosts(serve, site, host, status):
    server = await serve(site)
    assert (await server.http.get("/", headers={"Host": host})).status_code == status


@pytest.mark.parametrize(
    ("site", "link"),
    [(Site(), "http://localhost:{}/t/%22%3E"), (PUBLIC, "https://stacko.example/t/%22%3E")],
)
async def test_a_browser_under_a_wrong_host_name_is_shown_the_way(serve, site, link):
    server, headers = await serve(site), {"Host": "stacko-0.games.svc", "Accept": "text/html"}
    response = await server.http.get('/t/">', headers=headers)
    assert response.status_code == 403 and f'href="{link.format(server.port)}"' in response.text
    assert (await server.http.get("/healthz", headers=headers)).text == "ok"


async def test_the_public_origin_is_let_in_whatever_host_the_tunnel_sends(serve):
    server = await serve(PUBLIC)
    assert (await server.join(await server.table(), origin="https://stacko.example")).room


@pytest.mark.parametrize("kept", ["/stacko", ""], ids=["passed on", "taken off"])
async def test_under_a_path_it_answers_whatever_the_proxy_does_with_it(serve, kept):
    server = await serve(Site(link="https://example.org/stacko", public=True))
    made = await server.http.post(f"{kept}/api/tables", headers={"Origin": "https://example.org"})
    code = made.json()["code"]
    summary = (await server.http.get(f"{kept}/api/tables/{code}")).json()
    assert summary["link"] == f"https://example.org/stacko/t/{code}"
    assert (await server.http.get("/stackoapi/server")).status_code == 404


def test_a_public_url_is_tidied_or_refused():
    assert public_link(" HTTPS://Stacko.Example:443/ ") == "https://stacko.example"
    assert public_link("http://blåbær.example:81") == "http://xn--blbr-roah.example:81"
    assert public_link("https://a/our/stacko/") == "https://a/our/stacko"
    paths = ("https://a/t", "https://a/../b", 'https://a/"><b', "https://a//b", "https://a/b?c")
    for url in ("stacko.example", "ftp://a", "https://a:port", *paths):
        with pytest.raises(ValueError):
            public_link(url)


async def test_the_policy_allows_nothing_inline_or_foreign(server):
    policy = (await server.http.get("/")).headers["content-security-policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy and "*" not in policy and "data:" not in policy


async def test_a_token_is_told_to_its_owner_and_is_nowhere_else(server, tmp_path, caplog):
    caplog.set_level("INFO")
    first, second = await server.friends(seed=987654321)
    await first.move("2a")
    table = f"/api/tables/{first.code}"
    public = [(await server.http.get(path)).text for path in (table, f"{table}/games/1")]
    public += [json.dumps(second.messages), json.dumps(first.messages[1:]), caplog.text]
    stored = b"".join(file.read_bytes() for file in (tmp_path / "data").glob("*.sqlite3*"))
    assert len(first.token) >= 32
    assert first.guest.encode() in stored and first.token.encode() not in stored
    assert not any(first.token in text or "987654321" in text for text in public)


async def test_guessing_codes_is_slow_but_players_still_get_back_in(server):
    host = await server.host()
    statuses = [(await server.http.get(f"/api/tables/X{n}")).status_code for n in range(30)]
    assert statuses[0] == 404 and statuses[-1] == 429
    # A right guess must look like a wrong one, on every route.
    for path in ("/api/tables/{}", "/t/{}", "/api/tables/{}/qr.svg", "/api/tables/{}/games/1"):
        await server.http.get("/api/tables/X")
        assert (await server.http.get(path.format(host.code))).status_code == 429
    assert (await server.join(host.code)).messages[0]["code"] == "too_many_guesses"
    assert (await server.join(host.code, host.token)).room


async def test_tables_are_limited_for_each_address_and_in_all(serve):
    server = await serve(PUBLIC, tables_per_address=2, tables=3)

    async def make(address):
        headers = {"X-Forwarded-For": address}
        return (await server.http.post("/api/tables", json={}, headers=headers)).json().get("error")

    assert [await make("198.51.100.1") for _ in range(3)] == [None, None, "too_many_tables"]
    assert [await make("198.51.100.2") for _ in range(2)] == [None, "server_full"]


async def test_a_forwarded_address_is_not_believed_without_a_proxy(serve):
    server = await serve(tables_per_address=1)
    await server.table()
    headers = {"X-Forwarded-For": "198.51.100.1"}
    assert (await server.http.post("/api/tables", json={}, headers=headers)).status_code == 429


def test_an_ipv6_home_is_one_address():
    assert household("2001:db8::1") == household("2001:db8::2") != household("2001:db8:0:1::1")
    assert household("::ffff:198.51.100.1") == "198.51.100.1"


async def test_watchers_and_sockets_are_limited(serve):
    server = await serve(watchers=2, sockets_per_address=4)
    host = await server.host()
    watchers = [await server.join(host.code) for _ in range(3)]
    assert [watcher.closed for watcher in watchers] == [None, None, 4002]
    assert watchers[2].messages[0]["code"] == "too_many_watchers"
    assert (await server.join(host.code, host.token)).room
    await host.until(lambda: host.closed)
    others = [await server.host() for _ in range(3)]
    assert others[-1].messages[0]["code"] == "too_many_sockets"


@pytest.mark.parametrize("limit", ["_LATE", "_MOST_USED"])
async def test_an_overloaded_server_turns_new_tables_away_and_plays_on(server, monkeypatch, limit):
    first, _ = await server.friends()
    monkeypatch.setattr(f"stacko.server.workers.load.{limit}", 0)
    monkeypatch.setattr("stacko.server.workers.load._ENOUGH_TICKS", 1)
    monkeypatch.setattr("stacko.server.workers.load._RECENT", 600)
    await server.table()
    await first.move("2a")
    response = await server.http.post("/api/tables", json={})
    assert (response.status_code, response.json()["error"]) == (503, "server_busy")
    await first.move("^a")


async def test_an_address_cannot_ask_after_tables_without_end(serve):
    server = await serve(reads_per_second=0.125)
    code = await server.table()
    paths = [f"/api/tables/{code}{part}" for part in ("", "/qr.svg", "/games/1")]
    first = [(await server.http.get(path)).status_code for path in paths]
    again = [(await server.http.get(path)).json()["error"] for path in paths]
    assert (first, again) == ([200, 200, 404], ["too_fast"] * 3)
    assert (await server.join(code)).room
