import asyncio
import json
import random

import pytest
from websockets.exceptions import InvalidStatus

from stacko import Game
from stacko.physics.world import World
from stacko.protocol.codes import CloseCode
from stacko.record import positions, read_record
from stacko.server.client import Client
from stacko.server.limits import household
from stacko.server.match import Match
from stacko.server.site import Site, public_origin
from tests.support.remote_hand import play_remotely

pytestmark = pytest.mark.anyio


class PanicException(BaseException):
    """As PyO3 raises it: no `Exception`."""


def panic(*_):
    raise PanicException("called `Option::unwrap()` on a `None` value")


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
    ("site", "languages", "title", "link"),
    [
        (Site(), "nn-NO,en;q=0.5", "ikke på denne adressen", "http://localhost:{}/t/%22%3E"),
        (PUBLIC, "de, en", "not at this address", "https://stacko.example/t/%22%3E"),
    ],
)
async def test_a_browser_under_a_wrong_host_name_is_shown_the_way(
    serve, site, languages, title, link
):
    server = await serve(site)
    headers = {"Host": "evil.example", "Accept": "text/html", "Accept-Language": languages}
    response = await server.http.get('/t/">', headers=headers)
    assert response.status_code == 403
    assert title in response.text and f'href="{link.format(server.port)}"' in response.text


async def test_the_public_origin_is_let_in_whatever_host_the_tunnel_sends(serve):
    server = await serve(PUBLIC)
    assert (await server.join(await server.table(), origin="https://stacko.example")).room


def test_a_public_url_is_tidied_or_refused():
    assert public_origin(" HTTPS://Stacko.Example:443/ ") == "https://stacko.example"
    assert public_origin("http://blåbær.example:81") == "http://xn--blbr-roah.example:81"
    for url in ("stacko.example", "ftp://a", "https://a/games", "https://a:port"):
        with pytest.raises(ValueError):
            public_origin(url)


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
    monkeypatch.setattr(f"stacko.server.workshop.{limit}", 0)
    monkeypatch.setattr("stacko.server.workshop._ENOUGH_TICKS", 1)
    monkeypatch.setattr("stacko.server.workshop._RECENT", 600)
    await server.table()
    await first.move("2a")
    response = await server.http.post("/api/tables", json={})
    assert (response.status_code, response.json()["error"]) == (503, "server_busy")
    await first.move("^a")


async def test_a_huge_message_or_a_flood_costs_only_the_sender(server):
    first, second = await server.friends()
    huge, flood = await server.join(first.code), await server.join(first.code)
    await huge.socket.send("x" * 2_001)
    await huge.until(lambda: huge.closed)
    assert huge.closed == 1009
    for _ in range(600):
        flood.socket.protocol.send_text(b'{"type": "ping"}')
    flood.socket.send_data()
    await flood.until(lambda: flood.closed)
    assert flood.closed in (4000, 1006)
    await first.move("2a")
    await second.until(lambda: second.events)


async def test_too_quick_a_message_is_refused_by_its_id(serve):
    host = await (await serve(messages_per_second=5)).host()
    answers = await asyncio.gather(*(host.do("hint") for _ in range(13)))
    assert answers[0] == "wrong_stage" and answers[-1] == "too_fast"


async def test_an_upload_is_limited_in_size_and_nesting(server):
    async def endless():
        for _ in range(17):
            yield b" " * 1_000_000

    assert (await server.http.post("/api/replay", content=endless())).status_code == 413
    response = await server.http.post("/api/replay", content=b"[" * 1_000_000)
    assert "nests" in response.json()["message"]


async def test_a_fault_in_one_room_harms_no_other_and_loses_no_move(server, monkeypatch):
    unlucky, other = [await server.host(seats=[{}], start=True, physics=False) for _ in range(2)]
    for guest in (unlucky, other):
        await guest.do("lift")
    await unlucky.move("2a")
    step = Match.step

    def faulty(match, seconds):
        if list(match.blocks) == unlucky.game["blocks"]:
            raise RuntimeError("a bug")
        return step(match, seconds)

    with monkeypatch.context() as patch:
        patch.setattr(Match, "step", faulty)
        await unlucky.send("stack", slot="a")
        await unlucky.until(lambda: unlucky.closed)
        await other.move("2a")
    assert unlucky.closed == 4000
    await unlucky.join()
    await unlucky.move("^a")


async def test_a_panic_in_the_engine_costs_one_gesture_and_is_logged(server, monkeypatch, caplog):
    first, second = await server.friends(physics=True, seed=4)
    tested, pulled = first.block("14a"), first.block("13b")
    await first.do("tap", block=tested)
    await first.until(lambda: first.game["feels"] and first.phase == "choose")
    home = first.poses[pulled]
    await first.do("grip", block=pulled)
    await first.send("drag", x=home[0], z=home[2] + 1)
    await first.until(lambda: first.poses[pulled][2] > home[2] + 0.5)
    with monkeypatch.context() as patch:
        patch.setattr(World, "step", panic)
        await first.send("drag", x=home[0], z=home[2] + 2)
        await second.until(lambda: second.of_type("refused"))
    assert second.of_type("refused")[0]["code"] == "engine_fault"
    await first.until(lambda: first.phase == "choose")
    assert first.poses[pulled] == pytest.approx(home, abs=0.02)
    assert list(first.game["feels"]) == [str(tested)]
    assert "physics engine failed" in caplog.text and "PanicException" in caplog.text
    await asyncio.wait_for(play_remotely(first, 1, lambda: first.game["stacked"] == 1), 60)
    assert (first.closed, second.closed, first.game["stacked"]) == (None, None, 1)


async def test_an_unread_outbox_keeps_only_the_newest_poses_and_does_not_grow():
    client = Client()
    client.show(b"old", {1: b"a", 2: b"b"})
    client.send("event")
    client.show(b"new", {1: b"c"})
    assert [await client.next(), await client.next()] == ["event", b"newcb"]
    for _ in range(1_000):
        client.send("event")
    assert await client.next() == CloseCode.TRY_AGAIN


VALUES = [0, 1, -1, 2, 44, 45, 2**70, 0.5, -1e308, "a", "R", "", "👏", "easy", None, True, [], {}]
FIELDS = {
    **dict.fromkeys(("hold", "release", "hint", "start", "shuffle", "lift", "rematch"), ()),
    **dict.fromkeys(("tap", "grip", "take"), ("block",)),
    "drag": ("x", "z"),
    "stack": ("slot",),
    "name": ("colour",),
    "sit": ("name",),
    "edit": ("seat", "bot"),
    "react": ("emoji",),
    "configure": ("settings",),
    "nonsense": ("x",),
}
SENSIBLE = {"block": range(42), "x": range(-9, 9), "z": range(-9, 9), "slot": "abc", "colour": "RG"}
JUNK = [b"", b"\xff\x00", "null", "[" * 1999, '{"type":"do"}', '{"type":"hello"}', '"\\ud800"']
JUNK += ['{"type":"do","id":1,"command":{"type":"drag","x":NaN,"z":1e999}}']


@pytest.mark.parametrize("seed", range(4))
async def test_random_and_malformed_messages_are_answered_and_break_nothing(serve, seed, caplog):
    server, chance = await serve(messages_per_second=10_000), random.Random(seed)
    guests = await server.friends(physics=seed % 2 == 0, seed=seed)
    guests.append(await server.join(guests[0].code))
    owed = []
    for _ in range(700):
        guest, kind = chance.choice(guests), chance.choice(list(FIELDS))
        if chance.random() < 0.1:
            await guest.socket.send(chance.choice(JUNK))
            continue
        fields = {
            name: chance.choice(SENSIBLE.get(name, VALUES) if chance.random() < 0.7 else VALUES)
            for name in FIELDS[kind]
        }
        number = await guest.send(kind, **fields)
        owed += [(guest, number)] * (kind != "drag")
        await asyncio.sleep(0.003)
    for guest in guests:
        await guest.do("hold")
    answers = {guest: [message.get("id") for message in guest.messages] for guest in guests}
    assert all(number in answers[guest] for guest, number in owed)
    assert "failed" not in caplog.text
    record = read_record((await server.http.get(f"/api/tables/{guests[0].code}/games/1")).content)
    assert positions(record)[0] == Game.new(2, seed)
