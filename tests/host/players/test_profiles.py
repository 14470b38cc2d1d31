"""Who holds a player, and whose a seat is."""

import asyncio

import pytest

from stacko.host.api import ROUTES
from testkit.host.memory_host import OWNER
from testkit.host.players import Device, finish

pytestmark = pytest.mark.anyio


async def names(device):
    return [player["name"] for player in (await device.ask("/api/players"))["players"]]


async def test_a_device_holds_several_players_who_look_different_and_can_be_changed(tablet, phone):
    first, second = await tablet.player(), await tablet.player(" Bo ")
    cards = (await tablet.ask("/api/players"))["players"]
    assert [(card["id"], card["name"]) for card in cards] == [(first, ""), (second, "Bo")]
    assert len({card["colour"] for card in cards}) == len({c["character"] for c in cards}) == 2
    assert (await tablet.ask(f"/api/players/{first}", {"name": "a\x1b"}))["error"] == "bad_name"
    await tablet.ask(f"/api/players/{first}", {"name": "Åse", "character": "seal"})
    await tablet.ask(f"/api/players/{second}", method="DELETE")
    assert (await names(tablet), await names(phone)) == (["Åse"], [])
    assert await tablet.server.store.entries(second) == []


async def test_nobody_can_read_change_or_play_as_anothers_player(server, phone, ann):
    routes = [route for route in ROUTES if "{player}" in route.path]
    assert len(routes) > 5
    for route in routes:
        answer = await phone.ask(route.path.format(player=ann, which="others"), {}, route.method)
        assert answer["error"] == "no_such_player", route.path
    for path, body in (
        ("/api/tables", {"seats": [{"player": ann}]}),
        ("/api/puzzles/1", {"moves": [], "move": "1a", "player": ann}),
        ("/api/puzzles/1/hint", {"player": ann}),
    ):
        assert (await phone.ask(path, body))["error"] == "no_such_player"
    assert (await phone.ask("/api/owner/players"))["error"] == "not_owner"
    guest = await phone.join(await server.table())
    assert await guest.do("sit", player=ann) == "no_such_player"
    assert await guest.do("edit", seat=0, player=ann) == "no_such_player"


async def test_a_link_takes_a_player_along_until_it_is_withdrawn(server, tablet, phone, ann):
    player, late = f"/api/players/{ann}", Device(server)
    claim = {"secret": (await tablet.ask(f"{player}/link", {}))["secret"]}
    assert [(await phone.ask("/api/claim", claim))["id"] for _ in range(2)] == [ann, ann]
    assert claim["secret"] not in str(await server.store.entries(ann))
    await tablet.ask(f"{player}/link", method="DELETE")
    assert (await late.ask("/api/claim", claim))["error"] == "link_withdrawn"
    assert [(await phone.progress(ann))[key] for key in ("devices", "linked")] == [2, False]
    await tablet.ask(f"{player}/devices/others", method="DELETE")
    assert (await tablet.ask(f"{player}/devices/this", method="DELETE"))["error"] == "bad_options"
    assert (await names(tablet), await names(phone)) == (["Ann"], [])


async def test_a_familys_owner_gives_a_player_back_and_a_public_ones_cannot(server, phone, ann):
    [card] = (await server.ask("/api/owner/players", caller=OWNER))["players"]
    link = await server.ask(f"/api/players/{card['id']}/link", {}, OWNER)
    assert (await phone.ask("/api/claim", {"secret": link["secret"]}))["id"] == ann
    server.store.shared = True
    assert (await server.ask("/api/owner/players", caller=OWNER))["error"] == "not_owner"
    assert (await server.ask(f"/api/players/{ann}", caller=OWNER))["error"] == "no_such_player"


@pytest.mark.parametrize(
    ("limits", "made", "error"),
    [
        ({}, 12, "too_many_players"),
        ({"tables_per_address": 3}, 3, "too_many_players"),
        ({"tables": 2}, 2, "server_full"),
    ],
)
async def test_making_players_has_limits(serve, limits, made, error):
    device = Device(await serve(**limits))
    errors = [(await device.ask("/api/players", {})).get("error") for _ in range(made + 1)]
    assert errors == [None] * made + [error]


async def test_a_seat_takes_its_players_name_and_look_once_and_a_guest_just_types(
    server, tablet, ann
):
    guest = await tablet.join(await server.table(seats=[]))
    assert [await guest.do("sit", player=ann) for _ in range(2)] == ["done", "already_seated"]
    await guest.do("sit", name="Gran")
    seats = [[s[key] for key in ("name", "player")] for s in guest.room["seats"]]
    assert seats == [["Ann", ann], ["Gran", None]]
    assert [guest.room["seats"][0][key] for key in ("character", "colour")] == ["owl", "teal"]


async def test_a_stranger_who_gets_to_a_new_table_first_does_not_play_as_its_player(
    server, tablet, phone, ann
):
    code = await server.table(tablet.caller, seats=[{"player": ann}])
    assert (await phone.join(code)).room["seats"][0]["player"] is None


async def test_a_seat_follows_its_player_but_is_never_taken_from_one_who_is_here(
    tablet, phone, ann
):
    first = await tablet.play(ann, await tablet.player("Bo"))
    await phone.take(ann, tablet)

    async def holders(device):
        guest = await device.join(first.code, ann)
        await guest.leave()
        return [seat["guest"] == guest.guest for seat in guest.room["seats"]]

    assert await holders(phone) == [False, False]
    await first.leave()
    assert await holders(phone) == [True, False]
    # With no token, as after the browser's storage was cleared.
    assert await holders(tablet) == [True, True]


async def test_mixes_settings_and_games_follow_the_player(server, tablet, phone, ann):
    family = {"settings": {"timer": 30}, "seats": [{"player": ann}, {"bot": "easy"}]}
    mixes = [["R1"] * 6, ["G2"] * 40]
    for change in ({"family": family}, *({"mix": mix} for mix in mixes)):
        await tablet.ask(f"/api/players/{ann}", change)
    codes = []
    for _ in range(10):
        codes.insert(0, (await tablet.play(ann)).code)
        await asyncio.sleep(1)
    await tablet.ask(f"/api/tables/{codes.pop(1)}", method="DELETE")
    await phone.take(ann, tablet)
    progress = await phone.ask(f"/api/players/{ann}", {"dismiss": codes[0]})
    assert (progress["family"]["settings"]["timer"], progress["mixes"]) == (30, mixes[::-1])
    pages = [await phone.ask(f"/api/players/{ann}/tables?skip={skip}") for skip in (0, 8)]
    assert [table["code"] for page in pages for table in page["tables"]] == codes
    assert [(page["dismissed"], page["more"]) for page in pages] == [(codes[:1], True), ([], False)]
    assert (await phone.ask(f"/api/players/{ann}", {"forget_mix": mixes[1]}))["mixes"] == mixes[:1]


async def test_a_game_goes_on_when_its_player_is_deleted_and_leaves_nothing_behind(
    server, tablet, ann
):
    guest = await tablet.play(ann)
    await tablet.ask(f"/api/players/{ann}", method="DELETE")
    await finish(guest, 2)
    assert await guest.do("rematch") == "done" and await server.store.entries(ann) == []


async def test_two_tabs_make_one_first_player(phone):
    made = [await phone.ask("/api/players?first=true", {}) for _ in range(2)]
    assert made[0] == made[1] and len((await phone.ask("/api/players"))["players"]) == 1


async def test_a_device_that_is_shut_out_cannot_come_back_by_the_link(tablet, phone, ann):
    claim = await tablet.ask(f"/api/players/{ann}/link", {})
    await phone.ask("/api/claim", claim)
    await tablet.ask(f"/api/players/{ann}/devices/others", method="DELETE")
    assert (await phone.ask("/api/claim", claim))["error"] == "link_withdrawn"


async def test_two_devices_first_players_do_not_look_alike_at_one_table(tablet, phone):
    first, second = await tablet.player("Ann"), await phone.player("Bo")
    host = await tablet.join(await tablet.server.table(tablet.caller, seats=[{"player": first}]))
    guest = await phone.join(host.code)
    await guest.do("sit", player=second)
    assert len({seat["character"] for seat in guest.room["seats"]}) == 2
