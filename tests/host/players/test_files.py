"""Progress files, and what the first release left in browsers."""

import json
import shutil
from contextlib import aclosing

import pytest

from stacko.server.storage.sqlite import SqliteStore
from stacko.server.storage.sqlite_file import FILE
from testkit import FIXTURES
from testkit.host.memory_host import InlineThread, MemoryHost
from testkit.host.players import Device, finish, stack

pytestmark = pytest.mark.anyio
FIRST = (FIXTURES / "progress-1.json").read_text("utf-8")
RULES = ["symbols", "reverse-skips", "paid-number", "mercy"]
TRY = {"code": "ACDEFH", "round": 1, "began": 5, "onTheDay": True, "hinted": False, "over": True}


async def load(device, player, progress):
    if isinstance(progress, dict):
        progress = json.dumps({"format": "stacko-progress", "version": 1, "progress": progress})
    data = progress if isinstance(progress, bytes) else progress.encode()
    return await device.ask(f"/api/players/{player}/file", data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_a_file_of_version_1_loads_whole_and_keeps_its_medal(tablet, ann, encoding):
    progress = await load(tablet, ann, FIRST.replace("\n", "\r\n").encode(encoding))
    day = progress["days"]["2026-12-31"]
    assert [day[key] for key in ("blocks", "medal", "best", "table")] == [27, "silver", 41, None]
    assert (progress["streak"], progress["beaten"]) == (1, ["tumble"])
    stars = {name: score["star"] for name, score in progress["puzzles"].items()}
    assert stars == {"1": True, "2": False, "2026-12-31": False}
    assert [(b["amount"], b["blocks"], b["house_rules"]) for b in progress["bests"]] == [
        (41, "standard", []),
        (9, "short", ["mercy", "symbols"]),
        (17, "standard", []),
    ]
    assert (await tablet.play(ann, physics=True)).room["best"]["before"] == 41
    assert (await tablet.play(ann, {}, physics=True, together=True)).room["best"]["before"] == 17


async def test_a_file_of_version_2_loads_whole(tablet):
    player, data = await tablet.player(), (FIXTURES / "progress-2.json").read_bytes()
    await load(tablet, player, data)
    saved = json.loads(await tablet.ask(f"/api/players/{player}/file"))
    expected = json.loads(data)["progress"]
    expected["family.usual"]["settings"] |= {"twists": [], "finale": False}
    expected["family.usual"]["seats"][0]["team"] = 0
    assert (saved["progress"], saved["profile"]["name"]) == (expected, "Ann")


async def test_a_file_holds_everything_but_codes_and_ids_and_works_on_another_host(
    serve, tablet, ann
):
    bo, mix = await tablet.player("Bo"), ["R1"] * 40
    await load(tablet, ann, FIRST)
    await tablet.ask(
        f"/api/players/{ann}", {"mix": mix, "family": {"settings": {}, "seats": [{"player": bo}]}}
    )
    await tablet.ask("/api/puzzles/3/hint", {"player": ann})
    games = [
        await tablet.play(ann, blocks=mix, house_rules=RULES),
        await tablet.play(ann, bo, blocks=mix),
        await tablet.play(ann, bo, blocks=mix, together=True),
    ]
    for game in games:
        await finish(game, 3)
    link = await tablet.ask(f"/api/players/{ann}/link", {})
    file, before = await tablet.ask(f"/api/players/{ann}/file"), await tablet.progress(ann)
    secrets = ann, bo, link["secret"], tablet.caller.device, *(game.code for game in games)
    assert not any(secret.encode() in file for secret in secrets)
    assert await load(tablet, ann, file) == before

    elsewhere = Device(await serve())
    new, new_bo = await elsewhere.player(), await elsewhere.player("bo")
    after = await load(elsewhere, new, file)

    def portable(progress):
        local = {"player", "table", "round", "linked"}
        text = json.dumps(progress)
        return json.loads(text, object_hook=lambda d: {k: d[k] for k in d.keys() - local})

    assert portable(after) == portable(before) and len(after["bests"]) == 5
    assert after["player"] == before["player"] | {"id": new}
    again = await elsewhere.play(new_bo, new, blocks=mix, together=True)
    assert again.room["best"]["before"] == games[2].room["best"]["reached"]


async def test_loading_lowers_nothing(tablet, ann):
    day = "day.2026-12-31"
    await load(tablet, ann, {"puzzle.1": 2, "best.physics.any": 9, day: TRY | {"blocks": 20}})
    for worse in ({"blocks": 3}, {"blocks": 50, "hinted": True}, {"blocks": 50, "over": False}):
        progress = await load(tablet, ann, {"puzzle.1": 1, "best.physics.any": 3, day: TRY | worse})
        kept = progress["puzzles"]["1"]["star"], progress["bests"][0]["amount"]
        assert (*kept, progress["days"]["2026-12-31"]["blocks"]) == (True, 9, 20)
    progress = await load(tablet, ann, {day: TRY | {"blocks": 40, "onTheDay": False}})
    assert (progress["days"]["2026-12-31"]["medal"], progress["streak"]) == ("gold", 1)


async def test_a_daily_that_was_saved_half_way_can_still_count(tablet, phone, ann):
    begun = await tablet.play(ann, day="2027-01-01", physics=True)
    file, other = await tablet.ask(f"/api/players/{ann}/file"), await phone.player()
    await load(phone, other, file)
    assert (await phone.play(other, day="2027-01-01", physics=True)).room["first_try"]
    await load(tablet, ann, await phone.ask(f"/api/players/{other}/file"))
    assert (await tablet.progress(ann))["days"]["2027-01-01"]["table"] == begun.code


@pytest.mark.parametrize(
    ("file", "error", "where"),
    [
        (FIRST[:150], "damaged_progress", "line 8"),
        (FIRST.replace('.2": 1', '.2": "2"'), "damaged_progress", "puzzle.2"),
        (FIRST.replace("beaten.tumble", "device.mine"), "damaged_progress", "device.mine"),
        (FIRST.replace("beaten.tumble", "\\ud800"), "damaged_progress", "?"),
        (FIRST.replace('"progress"', '"porgress"'), "damaged_progress", "progress"),
        (FIRST.replace('"version": 1', '"version": 3'), "newer_progress", None),
        ((FIXTURES / "record-1.json").read_bytes(), "not_progress", None),
        (b"\xff" * 9, "not_progress", None),
        ("[" * 100_000, "not_progress", None),
    ],
    ids=lambda value: str(value)[-20:],
)
async def test_a_bad_file_says_where_and_changes_nothing(tablet, ann, file, error, where):
    before, refusal = await tablet.progress(ann), await load(tablet, ann, file)
    assert (refusal["error"], refusal["where"]) == (error, where)
    assert await tablet.progress(ann) == before


async def test_a_browsers_keys_and_its_game_in_hand_move_to_a_player(tmp_path):
    shutil.copy(FIXTURES / "store-6.sqlite3", tmp_path / FILE)
    code, token = (FIXTURES / "store-6.txt").read_text().split()
    async with aclosing(MemoryHost(store=SqliteStore(tmp_path, InlineThread))) as server:
        browser, strangers = Device(server), await server.table()
        player = await browser.player("Åse")
        keys = {"puzzle.1": "2", "puzzle.2": "{", "language": '"nb"', "link.x": "1"}
        tables = {code: {"token": token}, strangers: {"token": token}, "GONE": {"token": ""}}
        answer = await browser.ask(
            f"/api/players/{player}/browser", {"keys": keys, "tables": tables}
        )
        assert answer == {"taken": ["puzzle.1", f"table.{code}"]}
        listed = (await browser.ask(f"/api/players/{player}/tables"))["tables"]
        assert [table["code"] for table in listed] == [code]
        guest = await browser.join(code, player, token)
        assert [seat["player"] for seat in guest.room["seats"]] == [player, None]
        await stack(guest, 1)
        await finish(guest)
        assert [game["round"] for game in (await browser.progress(player))["games"]] == [2]
