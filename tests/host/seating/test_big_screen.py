"""What a big screen's lobby needs from the host."""

import pytest

pytestmark = pytest.mark.anyio


async def test_a_remembered_name_gets_a_gentle_seat(server):
    guest = await server.host(seats=[], gentle=["kid", ""])
    for name in ("Ann", "Kid", ""):
        assert await guest.do("sit", name=name) == "done"
    await guest.until(lambda: len(guest.room["seats"]) == 3)
    assert [seat["gentle"] for seat in guest.room["seats"]] == [False, True, False]


async def test_a_host_who_gives_up_her_seat_is_still_known_by_name(server):
    host = await server.host(seats=[{"name": "Ann"}, {"bot": "easy"}])
    assert await host.do("remove", seat=0) == "done"
    [ann] = await host.until(lambda: host.room["guests"])
    assert (ann["guest"], ann["name"], ann["removed"]) == (host.room["host"], "Ann", False)
