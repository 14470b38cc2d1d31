import asyncio

import pytest

from testkit.server.guest import topple

pytestmark = pytest.mark.anyio


async def test_seats_mix_people_at_one_screen_remote_people_and_bots(server):
    host = await server.host(seats=[{"name": "Åse"}, {"name": "李明 🎈"}, {"bot": "hard"}])
    friend = await server.join(host.code)
    assert await friend.do("sit", name="  <b>Bo</b> ") == "done"
    assert [(seat["name"], seat["guest"]) for seat in friend.room["seats"]] == [
        ("Åse", host.guest),
        ("李明 🎈", host.guest),
        ("Pip", None),
        ("<b>Bo</b>", friend.guest),
    ]


async def test_only_the_host_arranges_the_table(server):
    host = await server.host()
    friend = await server.join(host.code)
    await friend.do("sit")
    for kind, fields in [
        ("start", {}),
        ("sit", {"bot": "easy"}),
        ("remove", {"seat": 0}),
        ("edit", {"seat": 0, "name": "Loser"}),
        ("configure", {"settings": {"physics": False}}),
        ("reopen", {}),
    ]:
        assert await friend.do(kind, **fields) == "not_host"
    assert await friend.do("edit", seat=3, name="Bo") == "done"
    assert await host.do("remove", seat=9) == "no_such_seat"


async def test_removing_a_seat_keeps_who_goes_first(server):
    host = await server.host(seats=[{"name": name} for name in "ABC"], first=2)
    await host.do("remove", seat=0)
    await host.do("start")
    assert host.room["seats"][host.game["to_move"]]["name"] == "C"


async def test_lots_can_choose_any_seat(server):
    hosts = [await server.host(first=None, seed=seed, start=True) for seed in range(12)]
    assert {host.game["to_move"] for host in hosts} == {0, 1, 2}


async def test_the_builder_reshuffles_and_nobody_plays_until_the_tray_is_gone(server):
    host = await server.host(seats=[{}, {}], first=1, physics=False, start=True)
    before = host.game["position"]
    assert await host.do("take", block=0) == "wrong_stage"
    assert await (await server.join(host.code)).do("lift") == "not_host"
    await host.do("shuffle")
    assert host.game["position"] != before
    assert host.game["to_move"] == 1
    await host.do("lift")
    assert await host.do("shuffle") == "wrong_stage"
    await host.move("1a")


async def test_joins_that_race_are_all_answered(server):
    host = await server.host(seats=[{}])
    guests = await asyncio.gather(*(server.join(host.code) for _ in range(12)))
    answers = await asyncio.gather(*(guest.do("sit") for guest in guests))
    assert sorted(answers) == ["done"] * 9 + ["table_full"] * 3
    await host.until(lambda: len({seat["guest"] for seat in host.room["seats"]}) == 10)


async def test_a_late_comer_watches_and_cannot_play(server):
    first, _ = await server.friends()
    late = await server.join(first.code)
    assert len(late.poses) == 45
    assert await late.do("take", block=0) == "not_your_turn"
    assert await late.do("rematch") == "not_seated"
    await first.move("2a")
    await late.until(lambda: late.events and late.head["in_hand"] == 3)
    assert first.room["watchers"] == 1


async def test_the_hosts_role_passes_on_while_they_are_away(serve):
    server = await serve(host_grace=0.1)
    host = await server.host(seats=[{}, {"bot": "easy"}])
    friend = await server.join(host.code)
    await friend.do("sit")
    await host.leave()
    await friend.until(lambda: friend.room["host"] == friend.guest)
    await host.join()
    assert host.room["host"] == host.guest
    await host.leave()
    await friend.until(
        lambda: friend.room["host"] == friend.guest and not friend.room["seats"][0]["present"]
    )
    assert friend.room["deputy"]
    assert await friend.do("remove", seat=1) == await friend.do("start") == "done"


async def test_a_host_who_gives_up_their_seat_hands_over_at_once(server):
    host, friend = await server.friends()
    await host.do("leave")
    await friend.until(lambda: friend.room["host"] == friend.guest)


async def test_someone_leaving_does_not_move_the_turn(server):
    first, second, third = await server.friends(3, seed=3)
    await first.move("2a")
    before = first.game["position"]
    await second.do("leave")
    await first.do("remove", seat=2)
    assert first.game["position"] == before
    assert [seat["bot"] for seat in first.room["seats"]] == [None, "medium", "medium"]
    assert await third.do("stack", slot="a") == "not_your_turn"


async def test_a_rematch_keeps_the_score_and_the_next_seat_starts(server):
    guests = await server.friends(3, seed=1)
    start = guests[0].game["position"]
    assert await guests[1].do("rematch") == "wrong_stage"
    outcome = await topple(guests)
    answers = await asyncio.gather(guests[1].do("rematch"), guests[2].do("rematch"))
    assert answers == ["done", "done"]
    watcher = guests[0]
    await watcher.until(lambda: (watcher.room["round"], watcher.room["stage"]) == (2, "play"))
    seats = watcher.room["seats"]
    assert [seat["topples"] for seat in seats] == [int(n == outcome.loser) for n in range(3)]
    assert [seat["wins"] for seat in seats] == [int(n == outcome.winner) for n in range(3)]
    assert (watcher.game["to_move"], watcher.game["moves"]) == (1, 0)
    assert watcher.game["position"].split()[0] != start.split()[0]
    assert (await server.record(watcher.code, 1)).crash


async def test_a_rematch_drops_those_who_left_and_seats_those_who_came(server):
    guests = await server.friends(3, seed=1)
    await topple(guests)
    late = await server.join(guests[0].code)
    await late.do("sit", name="Late")
    await guests[1].do("leave")
    await late.do("rematch")
    assert [seat["name"] for seat in late.room["seats"]] == ["P0", "P2", "Late"]
    assert (late.game["players"], late.game["to_move"]) == (3, 1)


async def test_reactions_are_presets_and_cannot_flood(server):
    first, second = await server.friends()
    answers = await asyncio.gather(*(second.do("react", emoji="👏") for _ in range(10)))
    assert "too_fast" in answers
    await first.until(lambda: first.of_type("reaction"))
    assert first.of_type("reaction")[0] == {"type": "reaction", "seat": 1, "emoji": "👏"}
