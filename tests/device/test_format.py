import asyncio

import pytest

from stacko.device.store import DeviceStore
from stacko.errors import StoreError
from stacko.host.stored.model import PROFILE
from stacko.record import positions
from stacko.record.record import seal
from testkit import FIXTURES
from testkit.host.memory_rows import MemoryRows


@pytest.fixture
def rows():
    return MemoryRows.of_backup((FIXTURES / "device-1.backup").read_bytes())


def test_format_1_opens_whole(rows):
    async def check():
        store = DeviceStore(rows)
        [code], [ann] = await store.codes(0, 9), await store.holders(PROFILE)
        table, (first, _) = await store.load(code), await store.games(code, 9)
        assert [seat.name for seat in table.room.roster.seats] == ["Ann", "Bo"]
        assert (table.moves, table.tower.held) == (1, 0)
        record = seal(*await store.shared_game(first.share))
        assert positions(record)[-1].outcome.loser == 1 and record.crash
        assert [entry.key for entry in await store.entries(ann.player, "puzzle")] == ["puzzle.1"]

    asyncio.run(check())


@pytest.mark.parametrize("kind", ["room/", "tower/", "game/"])
def test_a_damaged_row_is_called_so(rows, kind):
    rows.update({key: "{}" for key in rows if key.startswith(kind)})
    store = DeviceStore(rows)
    with pytest.raises(StoreError) as caught:
        asyncio.run(store.load(asyncio.run(store.codes(0, 1))[0]))
    assert caught.value.code == "damaged_table"
