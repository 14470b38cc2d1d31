"""The checks of stored records can never change. The values here are the first release's."""

from pathlib import Path

import pytest

from stacko.record import read_record, write_record
from stacko.record.record import VERSION, Opening, Player, Step, seal

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize(
    ("name", "first", "last"),
    [
        ("".join(map(chr, range(32))), "cdeadf2eccbad379", "f4304521f3f41ff6"),
        ("\x7f\x80\x9f", "28f0232010fab4cb", "acb4a407c8a28209"),
        ("\u2028\u2029", "1cadfd331de80516", "2c8368226615eb79"),
        ("👩\u200d👧🎈", "6090a723e4e66adf", "12fa78ba62c3b7f0"),
        ("\"'\\/<&>", "76d95e58b960bf7b", "90ee9d2403bafe18"),
        ("Åse 李明\ufeff\uffff", "8988a585722771ed", "1fcae5ac8dba8910"),
        ("", "2e1c905aeb49ef38", "256c0ed60a245ba7"),
    ],
    ids=["controls", "delete", "separators", "emoji", "quotes", "letters", "none"],
)
def test_an_awkward_name_gives_the_checks_that_it_always_did(name, first, last):
    opening = Opening(1, (Player(name), Player("Pip", "easy")), True, "start", b"\xfb\xff")
    record = seal(opening, [Step(0, "1a", "after", b"\xff\xfe")], b"\xfc")
    assert (record.opening_check, record.check) == (first, last)


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_each_version_opens_and_is_sealed_again_with_the_same_checks(version):
    data = (FIXTURES / f"record-{version}.json").read_bytes()
    record = read_record(data)
    assert [player.gentle for player in record.opening.players[:2]] == [version == 3, False]
    assert (record.opening.twist, record.opening.teams) == (
        ("hurry", (0, 0, 1)) if version == 5 else (None, ())
    )
    assert record.opening.cooperative == (version == 4)
    stood_in = ["2b", "^c", "=G"] if version == 2 else []
    assert [step.move for step in record.moves if step.stand_in] == stood_in
    written = write_record(seal(record.opening, record.moves, record.crash))
    assert written == data.replace(b'"version": %d' % version, b'"version": %d' % VERSION)
