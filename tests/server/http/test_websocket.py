import asyncio
import json
import random

import pytest

from stacko import Game, protocol
from stacko.record import positions, read_record
from testkit.server.guest import Guest
from testkit.server.remote_hand import play_remotely
from testkit.server.slow_link import SlowLink

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("hello", [{}, {"version": 1}, {"version": protocol.VERSION + 1}])
async def test_a_client_of_any_version_is_welcomed_with_the_servers(server, hello):
    guest = Guest(server.url, await server.table())
    await guest._connect(f"ws://127.0.0.1:{server.port}/t/{guest.code}/ws")
    await guest.socket.send(json.dumps({"type": "hello", **hello}))
    await guest.socket.send('{"type": "ping"}')
    await guest.until(lambda: guest.room and guest.of_type("pong"))
    (welcome,) = guest.of_type("welcome")
    assert (welcome["version"], welcome["measures"]["length"]) == (5, 7.5)
    assert await guest.do("react", emoji="<script>") == "bad_message"
    await guest.leave()


async def test_an_address_has_its_share_of_hints_however_many_its_tables(serve):
    server = await serve(reads_per_second=0.5)
    hosts = [await server.host() for _ in range(7)]
    answers = await asyncio.gather(*(host.do("hint") for host in hosts))
    assert sorted(answers) == ["too_fast"] + ["wrong_stage"] * 6


async def test_an_address_cannot_connect_without_end(serve):
    server = await serve(reads_per_second=0.01, sockets_per_address=2)
    guest = await server.host()
    for _ in range(4):
        await guest.leave()
        await guest.join()
    assert (guest.closed, guest.messages[-1]["code"]) == (4000, "too_fast")


async def test_the_careful_hand_plays_over_a_slow_link(server):
    code = await server.table(seats=[{}, {}], seed=2, start=True)
    async with SlowLink(server.port) as link:
        guest = await Guest(link.url, code).join()
        await guest.do("lift")
        await asyncio.wait_for(play_remotely(guest, 2, lambda: guest.game["stacked"] == 2), 120)
    assert (guest.game["stacked"], guest.game["loser"]) == (2, None)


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
    answers = await asyncio.gather(*(host.do("hold") for _ in range(13)))
    assert answers[0] == "wrong_stage" and answers[-1] == "too_fast"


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
    server, chance = (
        await serve(messages_per_second=10_000, reads_per_second=1_000),
        random.Random(seed),
    )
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
