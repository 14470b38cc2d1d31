"""A seat's gentle option, the lean, and what the hard bot and the hints know of the tower."""

import pytest

from stacko.host.jobs import moves as jobs

pytestmark = pytest.mark.anyio
SMALL = "R1,G2,B3/Y1,Y3,R4/G1,G4,B1/B2,Y2,R2/R3,G3,B4 2 0 cw * - -"


async def feels(guest, blocks):
    for block in blocks:
        await guest.do("tap", block=block)
        await guest.until(lambda block=block: str(block) in guest.game["feels"])
    return set(guest.game["feels"].values())


async def test_gentle_is_set_in_the_lobby_by_the_seats_guest_or_the_host(server):
    host = await server.host(seats=[{"name": "Ann"}])
    child, other = await server.join(host.code), await server.join(host.code)
    assert await child.do("sit", name="Bo", gentle=True) == "done"
    assert await other.do("edit", seat=1, gentle=False) == "not_host"
    assert await host.do("edit", seat=0, gentle=True) == "done"
    assert await child.do("edit", seat=1, name="Bob") == "done"
    assert await host.do("edit", seat=0, gentle=False) == "done"
    await host.do("start")
    assert await child.do("edit", seat=1, gentle=False) == "wrong_stage"
    assert [seat["gentle"] for seat in host.room["seats"]] == [False, True]


@pytest.mark.parametrize("gentle", [True, False])
async def test_a_gentle_seat_is_helped_after_a_restart_and_named_in_the_record(server, gentle):
    host = await server.host(position=SMALL, seed=1, seats=[{"gentle": gentle}, {}])
    await feels(host, [0])
    await host.leave()
    await server.stop()
    await server.kill()
    await host.join()
    assert (await feels(host, range(9)) == {"loose"}) == gentle
    record = await server.record(host.code)
    assert [player.gentle for player in record.opening.players] == [gentle, False]


@pytest.mark.parametrize(("physics", "lean"), [(True, [0, -0.23]), (False, [0, 0])])
async def test_everyone_is_shown_the_lean(server, physics, lean):
    host = await server.host(position=SMALL.replace(" 2 0", "/B1,-,- 2 0"), physics=physics)
    assert host.game["lean"] == pytest.approx(lean, abs=0.02)


@pytest.mark.parametrize(("physics", "strategy"), [(True, "veteran"), (False, "expert")])
async def test_the_hard_bot_suits_the_table(server, monkeypatch, physics, strategy):
    asked, choices = [], jobs.choices
    monkeypatch.setattr(jobs, "choices", lambda *args: asked.append(args[0]) or choices(*args))
    host = await server.host(position=SMALL, seats=[{"bot": "hard"}, {}], physics=physics)
    await host.until(lambda: host.game["moves"])
    assert asked[0] == strategy


async def test_a_hint_follows_what_has_been_felt(server):
    twins = "Y1,R2,Y1/Y1,R2,Y1/G3,G3,G3 2 0 cw R - 1"
    advised = []
    for seed in range(20):
        host = await server.host(position=twins, seed=seed)
        if await feels(host, [1, 4]) == {"loose", "tight"}:
            await host.do("hint")
            [advice] = await host.until(lambda host=host: host.of_type("advice"))
            advised.append((advice["block"], host.game["feels"][str(advice["block"])]))
    assert set(advised) == {(1, "loose"), (4, "loose")}
