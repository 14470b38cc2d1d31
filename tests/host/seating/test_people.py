"""Removals, late arrivals, and seats and roles that change hands."""

import asyncio

import pytest

from stacko.host.config import Site
from testkit.host.memory_host import OWNER
from testkit.server.guest import topple

pytestmark = pytest.mark.anyio
KEY = "ACDE-FHJK-MNPR-TWXY"


def names(guest, where="seats"):
    return [seat["name"] for seat in guest.room[where]]


async def lobby(server, *others):
    guests = [await server.host(seats=[{"name": "Ann"}], physics=False)]
    for name in others:
        guests.append(await server.join(guests[0].code))
        await guests[-1].do("sit", name=name)
    await guests[0].until(lambda: len(guests[0].room["seats"]) == len(guests))
    return guests


async def away(guest, watcher):
    await guest.leave()
    await watcher.until(
        lambda: not any(s["present"] for s in watcher.room["seats"] if s["guest"] == guest.guest)
    )


async def test_removing_one_seat_twice_removes_one_player(server):
    host, *_ = await lobby(server, "Bo", "Cy", "Di")
    bo = host.room["seats"][1]["id"]
    assert [await host.do("remove", seat_id=bo) for _ in range(2)] == ["done", "no_such_seat"]
    await host.do("sit", bot="easy")
    assert await host.do("edit", seat_id=bo, name="X") == "no_such_seat"
    assert names(host) == ["Ann", "Cy", "Di", "Pip"]
    assert await host.do("remove") == await host.do("remove", seat=1, seat_id=2) == "bad_message"


async def test_a_removed_player_is_told_and_cannot_sit_until_the_host_allows_it(serve):
    server = await serve(linger=0)
    host, bo = await lobby(server, "Bo")
    await host.do("remove", seat=1)
    await bo.until(lambda: bo.room["guests"])
    assert bo.room["guests"] == [
        {"guest": bo.guest, "number": 1, "name": "Bo", "present": True, "removed": True}
    ]
    await server.kill()
    await bo.join()
    assert await bo.do("sit") == "removed"
    assert await bo.do("allow", guest=bo.guest) == "not_host"
    await (await host.join()).do("allow", guest=bo.guest)
    assert await bo.do("sit", name="Bo") == "done"


async def test_giving_up_ones_own_seat_is_no_removal(server):
    _, bo = await lobby(server, "Bo")
    assert await bo.do("remove", seat=1) == await bo.do("sit") == "done"


async def test_the_host_sees_guests_who_have_not_sat_and_their_numbers_stay(server):
    (host,) = await lobby(server)
    one, two = await server.join(host.code), await server.join(host.code)
    await one.leave()
    await host.until(lambda: [g["guest"] for g in host.room["guests"]] == [two.guest])
    assert host.room["guests"][0]["number"] == 2


async def test_two_players_cannot_have_one_name(server):
    host, _, other = await lobby(server, "Ann", "\u200b")
    assert names(host) == ["Ann", "Ann 2", ""]
    await other.do("edit", seat=2, name="ann")
    await other.do("edit", seat=2, name="ann 3")
    assert names(other) == ["Ann", "Ann 2", "ann 3"]


async def test_a_deputy_cannot_touch_the_hosts_seat(serve):
    host, bo = await lobby(await serve(), "Bo")
    await host.leave()
    await asyncio.sleep(299)
    assert bo.room["deputy"]
    assert await bo.do("remove", seat=0) == await bo.do("edit", seat=0, name="X") == "host_seat"
    assert await bo.do("give", seat_id=0, guest=bo.guest) == "host_seat"
    await host.join()
    assert (host.room["host"], host.room["seats"][0]["guest"]) == (host.guest, host.guest)


@pytest.mark.parametrize("kind", ["remove", "give"])
async def test_a_host_who_is_long_gone_loses_the_role_with_the_seat(serve, kind):
    host, bo = await lobby(await serve(), "Bo")
    await host.leave()
    await asyncio.sleep(301)
    assert await bo.do(kind, seat_id=0, **{"guest": bo.guest} if kind == "give" else {}) == "done"
    await host.join()
    assert (host.room["host"], host.room["deputy"]) == (bo.guest, False)


async def test_a_late_comer_asks_for_a_seat_and_has_it_at_the_rematch(serve):
    server = await serve(linger=0)
    guests = await server.friends(seed=1)
    late, other = await server.join(guests[0].code), await server.join(guests[0].code)
    assert await late.do("sit", name="Late") == await other.do("sit", name="P1") == "done"
    assert (names(other), names(other, "waiting")) == (["P0", "P1"], ["Late", "P1 2"])
    await other.do("remove", seat_id=other.room["waiting"][1]["id"])
    await late.leave()
    await topple(guests)
    await guests[1].do("rematch")
    await late.join()
    assert [seat["guest"] for seat in late.room["seats"]] == [g.guest for g in (*guests, late)]
    assert (late.game["players"], late.room["waiting"]) == (3, [])


async def test_those_who_wait_count_towards_a_full_table(server):
    host = await server.host(seats=[{}] * 9, start=True)
    late, later = await server.join(host.code), await server.join(host.code)
    assert [await late.do("sit"), await later.do("sit")] == ["done", "table_full"]
    await host.do("reopen")
    assert len(host.room["seats"]) == 10


async def test_the_host_gives_an_absent_seat_to_a_guest_but_never_a_present_one(server):
    host, bo = await server.friends(seed=3)
    new = await server.join(host.code)
    await new.do("sit", name="P1")
    assert await host.do("give", seat_id=1, guest=new.guest) == "seat_in_use"
    await away(bo, host)
    assert await new.do("give", seat_id=1, guest=new.guest) == "not_host"
    assert await host.do("give", seat_id=1, guest="nobody") == "no_such_guest"
    for _ in range(2):
        assert await host.do("give", seat_id=1, guest=new.guest) == "done"
    await new.leave()
    await new.join()
    assert (new.room["seats"][1]["guest"], names(new, "waiting")) == (new.guest, [])
    assert (await server.join(host.code, bo.token)).guest not in (bo.guest, new.guest)


async def test_a_seat_that_was_given_up_can_be_given_back(server):
    host, bo = await server.friends()
    await host.do("remove", seat=1)
    assert await host.do("remove", seat=1) == "no_such_seat"
    await host.do("give", seat_id=1, guest=bo.guest)
    seat = host.room["seats"][1]
    assert (seat["guest"], seat["bot"], seat["vacated"], host.room["guests"]) == (
        bo.guest,
        None,
        False,
        [],
    )


async def test_the_servers_key_gets_the_role_back_and_then_the_seat(serve):
    server = await serve(Site(host_key=KEY))
    host, bo = await server.friends()
    again = await server.join(host.code)
    assert again.room["host"] == host.guest
    for wrong in ("", KEY[:-1], "å"):
        assert await again.do("reclaim", key=wrong) == "wrong_key"
    assert await again.do("reclaim", key=" acde fhjk mnpr twxy ") == "done"
    assert await again.do("give", seat_id=0, guest=again.guest) == "seat_in_use"
    await away(host, again)
    await again.do("give", seat_id=0, guest=again.guest)
    await again.move("1a")
    assert KEY not in str(bo.messages)


async def test_a_server_without_a_key_takes_none(server):
    assert await (await server.host()).do("reclaim", key="") == "wrong_key"


@pytest.mark.parametrize(
    ("typed", "name", "played"), [("Cy", "Cy", 0), ("p1", "P1", 1), ("", "P1", 1)]
)
async def test_a_given_seat_takes_a_newcomers_name_and_keeps_its_own_players(
    server, typed, name, played
):
    host, bo = guests = await server.friends(seed=1)
    await topple(guests)
    await host.do("rematch")
    new = await server.join(host.code)
    await new.do("sit", name=typed)
    await away(bo, host)
    await host.do("give", seat_id=1, guest=new.guest)
    seat = host.room["seats"][1]
    assert (seat["name"], seat["wins"] + seat["topples"]) == (name, played)


async def test_a_player_can_finish_typing_their_name_after_the_start(server):
    host, bo = await server.friends()
    assert await bo.do("edit", seat=1, name="Bodil") == "done"
    assert await host.do("edit", seat=1, name="Loser") == "wrong_stage"
    assert names(host) == ["P0", "Bodil"]


async def test_those_who_wait_can_start_the_next_game_when_the_players_have_gone(server):
    guests = await server.friends(seed=1)
    late = await server.join(guests[0].code)
    await late.do("sit", name="Late")
    assert await late.do("rematch") == "wrong_stage"
    await topple(guests)
    for guest in guests:
        await guest.leave()
    assert await late.do("rematch") == "done"
    assert names(late) == ["P0", "P1", "Late"]


async def test_a_seat_taken_after_the_fall_goes_without_a_trace(server):
    host = await server.host(position="R1,-,R1/R1,R1,R1 1 0 cw * - -", physics=False)
    await topple([host])
    late = await server.join(host.code)
    assert await late.do("sit") == await late.do("leave") == "done"
    await host.do("rematch")
    assert (host.room["stage"], len(host.room["seats"])) == ("build", 1)


async def test_one_guest_who_never_stops_keeps_no_other_from_sitting(server):
    (host,) = await lobby(server)
    await host.do("start")
    pest, other = await server.join(host.code), await server.join(host.code)
    await pest.do("sit")
    for name in range(1_600):
        await asyncio.sleep(1 / 80)
        await pest.do("edit", seat_id=1, name=str(name))
    assert await other.do("sit") == await other.do("leave") == await other.do("sit") == "done"


async def test_the_owner_takes_the_hosts_role_with_no_key_and_a_guest_cannot(server):
    host = await server.host()
    guest, owner = await server.join(host.code), await server.join(host.code, caller=OWNER)
    assert (await guest.do("reclaim"), await owner.do("reclaim")) == ("wrong_key", "done")
    assert owner.room["host"] == owner.guest


async def test_a_program_is_never_made_the_host_and_keeps_its_seat(server):
    (host,) = await lobby(server)
    program = await server.join(host.code, program=True)
    await program.do("sit", name="Bot")
    await host.leave()
    await asyncio.sleep(400)
    assert program.room["host"] == host.guest
    await (await host.join()).do("leave")
    await program.until(lambda: program.room["host"] is None)
    newcomer = await server.join(host.code)
    await newcomer.do("sit", name="Cy")
    assert (newcomer.room["host"], names(newcomer)) == (newcomer.guest, ["Bot", "Cy"])


async def test_a_ladder_bots_name_and_face_go_with_it(server):
    changed = await server.host(seats=[{"bot": "tumble"}])
    made = await server.host(seats=[{"bot": "atlas"}])
    await changed.do("edit", seat=0, bot="atlas")
    assert changed.room["seats"] == made.room["seats"]


async def test_a_seat_that_is_given_back_gets_a_look_of_its_own(server):
    host, bo = await server.friends()
    await bo.do("leave")
    await (await server.join(host.code)).do("sit", name="Cy")
    await host.do("give", seat_id=1, guest=bo.guest)
    seats = host.room["seats"] + host.room["waiting"]
    assert len({seat["colour"] for seat in seats}) == len({s["character"] for s in seats}) == 3
