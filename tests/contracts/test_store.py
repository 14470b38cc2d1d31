from contextlib import closing
from dataclasses import replace

import pytest

from stacko import Game
from stacko.device.store import DeviceStore
from stacko.errors import StoreError
from stacko.host.ports import TableMovedError
from stacko.host.stored.model import PROFILE, Change, Entry, StoredGame, StoredTable
from stacko.host.stored.state import Dealing, RoomState, Roster, Round, Seat
from stacko.protocol.requests import Settings
from stacko.record.record import Opening, Player, Step
from stacko.server.storage.sqlite import SqliteStore
from stacko.table import Table
from testkit.host.memory_rows import MemoryRows
from testkit.host.memory_store import MemoryStore

pytestmark = pytest.mark.anyio
START = "R1,R2,R3/R1,R2,R3/R1,R2,R3 1 0 cw * - -"
OPENING = Opening(7, (Player("'; --Åse 🎈 ?%s", None, True),), False, START, b"\0\xff", True)
STEPS = [Step(0, "1a", "one", b"\0"), Step(0, "^a", "two", b"", stand_in=True)]
TOWER = Table(Game.parse(START), seed=0, physics=False).snapshot()


@pytest.fixture(params=["memory", "sqlite", "sqlite in memory", "postgres", "device"])
def store(request, tmp_path):
    if request.param == "device":
        # The site's tests run this suite on IndexedDB too.
        yield DeviceStore(MemoryRows({"fact/id": "1"}))
        return
    if request.param == "postgres":
        from stacko.server.storage.postgres import PostgresStore

        made = PostgresStore(request.getfixturevalue("postgres").new_database())
    elif request.param == "memory":
        made = MemoryStore()
    else:
        made = SqliteStore(tmp_path if request.param == "sqlite" else None)
    with closing(made):
        yield made


def room(code="AAAAAA", number=0, stage="lobby"):
    roster = Roster([Seat(0, OPENING.players[0].name)])
    start = None if stage == "lobby" else START
    return RoomState(code, Settings(), Dealing(2**62), roster, round=Round(number, stage, start))


async def played(store, code="AAAAAA", at=0):
    """The change that made its two moves."""
    await store.add(Change(room(code, 1, "play"), opening=OPENING), None)
    epoch, steps = await store.claim(code, None), list(enumerate(STEPS, 1))
    change = Change(room(code, 1, "play"), at, epoch, tower=TOWER, steps=steps, crash=b"crash")
    await store.save(change)
    return change


async def test_a_game_comes_back_whole_even_if_it_was_saved_twice(store):
    change = await played(store)
    await store.save(replace(change, opening=OPENING))
    assert await store.load("AAAAAA") == StoredTable(change.room, TOWER, 2, "two")
    assert await store.game("AAAAAA", 1) == StoredGame(OPENING, STEPS, b"crash")
    assert await store.game("AAAAAA", 10**14) is None


async def test_the_latest_games_are_listed_each_with_a_share_of_its_own(store):
    epoch = (await played(store)).epoch
    await store.save(Change(room(number=2, stage="play"), 0, epoch, OPENING))
    first, second = await store.games("AAAAAA", 5)
    assert [(game.round, game.position) for game in (first, second)] == [(1, "two"), (2, START)]
    assert await store.games("AAAAAA", 1) == [second] and len(first.share) >= 20
    assert await store.shared_game(first.share) == await store.game("AAAAAA", 1)
    assert (await store.shared_game(second.share)).steps == []


async def test_a_change_of_seats_keeps_the_tower_and_a_lobby_has_none(store):
    change = await played(store)
    await store.save(Change(change.room, epoch=change.epoch))
    assert (await store.load("AAAAAA")).tower == TOWER
    await store.save(Change(room(number=1), epoch=change.epoch))
    assert await store.load("AAAAAA") == StoredTable(room(number=1), None, 0, None)


async def test_a_code_is_taken_once_and_a_store_can_be_full(store):
    assert [await store.add(Change(room()), 9) for _ in range(2)] == [True, False]
    with pytest.raises(StoreError, match="holds 1 tables"):
        await store.add(Change(room("CCCCCC")), 1)


@pytest.mark.parametrize("typed", ["", "A\0", "Å", "\ud800", "' OR 1=1 --"], ids=ascii)
async def test_any_text_can_be_looked_up(store, typed):
    await played(store)
    assert (await store.load(typed), await store.shared_game(typed)) == (None, None)


async def test_tables_are_listed_and_grow_stale_by_their_last_change(store):
    await played(store, "PLAYED", at=10)
    await store.add(Change(room("LOBBY"), at=20), None)
    assert [await store.codes(skip, 1) for skip in range(3)] == [["LOBBY"], ["PLAYED"], []]
    assert await store.stale(10, 20) == {}
    assert await store.stale(10, 21) == {"LOBBY": 20}
    assert await store.stale(11, 20) == {"PLAYED": 10}


async def test_a_deleted_table_takes_its_games_along_and_no_write_brings_it_back(store):
    change, _ = await played(store, at=5), await played(store, "OTHER")
    [game] = await store.games("AAAAAA", 1)
    await store.release("AAAAAA", change.epoch)
    await store.delete("AAAAAA", changed=4)
    assert await store.load("AAAAAA")
    await store.delete("AAAAAA", changed=5)
    with pytest.raises(TableMovedError):
        await store.save(change)
    assert (await store.load("AAAAAA"), await store.shared_game(game.share)) == (None, None)
    assert await store.codes(0, 9) == ["OTHER"] and (await store.game("OTHER", 1)).steps == STEPS


async def test_facts_are_kept_and_can_be_set_just_once(store):
    assert await store.fact("id") and await store.fact("other") is None
    assert [await store.set_fact("other", each, replace=False) for each in "ab"] == [True, False]
    assert await store.fact("other") == "a"
    assert await store.set_fact("other", "c") and await store.fact("other") == "c"


async def test_an_entry_is_never_lowered_and_is_found_by_its_player_or_its_key(store):
    ann, bo = Entry("ann", PROFILE, 1, b"{}"), Entry("bo", PROFILE, 2, b"{}")
    best, lower, equal = (
        Entry("ann", "best.a", *each) for each in ((9, b"9"), (8, b"8"), (9, b"="))
    )
    other = Entry("ann", "best-of.z_Z", -(2**53), b"0")
    await store.put([best, ann, bo, other])
    await store.put([lower])
    assert await store.entries("ann") == [best, ann, other]
    await store.put([equal])
    assert await store.entries("ann", "best.") == [equal]
    assert [await store.holders(PROFILE, skip, 1) for skip in range(3)] == [[bo], [ann], []]
    await store.drop("ann", "best.")
    assert (await store.entries("ann"), await store.entries("\0")) == ([ann, other], [])


async def test_what_a_game_earns_is_stored_with_it_or_not_at_all(store):
    change, best = await played(store), Entry("ann", "best.a", 1, b"1")
    await store.put([Entry("ann", PROFILE, 0, b"{}")])
    with pytest.raises(TableMovedError):
        await store.save(replace(change, room=room("GONE"), entries=[best]))
    assert await store.entries("ann", "best") == []
    await store.save(replace(change, entries=[best]))
    assert await store.entries("ann", "best") == [best]
    await store.drop("ann")
    await store.save(replace(change, entries=[best]))
    assert await store.entries("ann") == []
