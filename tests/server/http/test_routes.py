import asyncio
import re

import pytest

from stacko.host.config import Site

pytestmark = pytest.mark.anyio


async def test_an_empty_body_makes_a_table_for_one_person_and_two_bots(server):
    assert (await server.http.get("/healthz")).status_code == 200
    made = (await server.http.post("/api/tables", json={})).json()
    assert list(made) == ["code"]
    table = (await server.http.get(f"/api/tables/{made['code']}")).json()
    assert (table["code"], table["stage"]) == (made["code"], "lobby")
    assert [player["bot"] for player in table["players"]] == [None, "medium", "medium"]
    assert (await server.http.get(f"/t/{made['code']}")).status_code == 200


async def test_a_code_has_no_look_alikes_and_is_read_in_any_case_with_spaces(server):
    codes = [await server.table() for _ in range(30)]
    assert len(set(codes)) == 30
    assert not set("".join(codes)) & set("0O1IL2Z5S8B")
    typed = f" {codes[0][:3].lower()} {codes[0][3:]} "
    assert (await server.http.get(f"/api/tables/{typed}")).json()["code"] == codes[0]
    assert (await server.join(typed.replace(" ", "%20"))).room["code"] == codes[0]


@pytest.mark.parametrize(
    ("body", "error", "cause"),
    [
        (b"[]", "bad_message", "object"),
        (b"{", "bad_message", "truncated"),
        (b"\xff\xfe", "bad_message", "malformed"),
        (b'{"phisics": true}', "bad_message", "phisics"),
        (b'{"house_rules": ["cheat"]}', "bad_message", "cheat"),
        (b'{"timer": 0}', "bad_message", "timer"),
        (b'{"seats": [' + b"{}," * 10 + b"{}]}", "bad_message", "10"),
        (b'{"seats": [{"name": "' + b"x" * 21 + b'"}]}', "name_too_long", "20"),
        (b'{"seats": [{"name": "a\\u001b[2Jb"}]}', "bad_name", "U+001B"),
        (b'{"seats": [{"name": "a\\u202eb"}]}', "bad_name", "U+202E"),
        (b'{"seats": [], "start": true}', "no_players", "at least one"),
        (b'{"first": 3}', "no_such_seat", "3"),
        (b'{"daily": true, "seed": 1}', "bad_options", "seed"),
        (b'{"position": "R1,R1,R1/R1,R1,R1 2 0 cw * - -", "seats": [{}]}', "bad_options", "2"),
        (b'{"position": "R1,R1,R9/R1,R1,R1 2 0 cw * - -"}', "bad_block", "R9"),
        (b"[" * 15_000, "bad_message", "object"),
        (b" " * 16_001, "too_large", "16,000"),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_bad_options_are_refused_with_their_cause(server, body, error, cause):
    response = await server.http.post("/api/tables", content=body)
    assert response.status_code == (413 if error == "too_large" else 400)
    assert response.json()["error"] == error
    assert cause in response.json()["message"]
    assert await server.store.codes(0, 1) == []


async def test_an_unknown_table_or_game_is_not_found(server):
    code = await server.table()
    for path in (
        "/api/tables/NOPE",
        "/t/NOPE",
        f"/api/tables/{code}/games/{'9' * 5_000}",
        "/assets/x",
    ):
        assert (await server.http.get(path)).status_code == 404
    guest = await server.join("NOPE")
    assert (guest.closed, guest.messages[0]["code"]) == (4002, "no_such_table")


@pytest.mark.parametrize("path", ["/ACDEFH", "/t/", "/t/A/b/c", "/assets/x", "/api/tables/NOPE"])
async def test_a_browser_gets_the_page_at_a_wrong_address_and_a_program_json(server, path):
    page = await server.http.get(path, headers={"Accept": "text/html,*/*"})
    assert (page.status_code, page.text) == (404, (await server.http.get("/")).text)
    assert (await server.http.get(path)).json()["error"] in ("not_found", "no_such_table")


async def test_the_tower_of_the_day_is_the_same_for_everyone_and_stays_so(server):
    one, other = [await server.host(daily=True, start=True) for _ in range(2)]
    assert one.game["position"] == other.game["position"]
    assert one.poses == other.poses
    assert await one.do("shuffle") == "wrong_stage"
    usual = await server.host(seats=[{}], start=True)
    assert usual.game["position"] != one.game["position"]


async def test_the_link_and_qr_code_use_the_public_address(serve):
    server = await serve(Site(link="https://stacko.example", public=True))
    guest = await server.host()
    assert guest.room["link"] == f"https://stacko.example/t/{guest.code}"
    qr = await server.http.get(f"/api/tables/{guest.code}/qr.svg")
    assert qr.headers["content-type"] == "image/svg+xml"
    assert b"<path" in qr.content


async def test_the_page_weighs_under_300_kb_compressed(server):
    html = (await server.http.get("/")).text
    paths = ["/", *re.findall(r'"(/assets/[^"]+)"', html)]
    responses = [await server.http.get(path) for path in paths]
    assert len(paths) > 2
    assert sum(response.num_bytes_downloaded for response in responses) < 300_000
    assert "immutable" in responses[1].headers["cache-control"]


async def test_the_referee_rules_on_a_whole_log_and_names_what_is_wrong(server):
    async def ruling(*entries, **log):
        body = {"players": 4, "entries": entries} | log
        return (await server.http.post("/api/referee", json=body)).json()

    after = await ruling("RR", "RS")
    assert (after["to_move"], after["clockwise"], after["skipped"]) == (1, False, 2)
    assert (await ruling("R1", "G2"))["error"] == "no_match"
    assert (await ruling("R1", "!G2", "none", "W", "=B"))["asked"]["colour"] == "B"
    assert [(await ruling("R1", "fell"))[key] for key in ("loser", "winner")] == [1, 0]
    assert (await ruling("purple"))["error"] == "bad_block"
    assert (await ruling(players=11))["error"] == "bad_players"


async def test_an_upload_is_limited_in_size_and_nesting(server):
    async def endless():
        for _ in range(17):
            yield b" " * 1_000_000

    assert (await server.http.post("/api/replay", content=endless())).status_code == 413
    response = await server.http.post("/api/replay", content=b"[" * 1_000_000)
    assert "not a Stacko record" in response.json()["message"]


async def test_work_is_stopped_when_its_caller_goes(server, monkeypatch):
    taken, dropped = asyncio.Event(), asyncio.Event()

    async def stuck(*_):
        taken.set()
        try:
            await asyncio.Future()
        finally:
            dropped.set()

    monkeypatch.setattr(server.services.workers, "run", stuck)
    upload = asyncio.create_task(server.http.post("/api/replay", content=b"{}"))
    await taken.wait()
    upload.cancel()
    assert await asyncio.wait_for(dropped.wait(), 20)
