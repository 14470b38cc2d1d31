"""Reading takes work in proportion to the file. `benchmarks/records.py` has the times."""

import base64
import random
import sys
import tracemalloc
import unicodedata
import zlib

import pytest
from msgspec.structs import replace

from stacko.record import RecordError, read_record, write_record
from stacko.record.record import seal
from testkit.records.costly import REFUSED, SAMPLE, filled_with, frame, longest_game

SIZE = 1_000_000


def refusal_of(data):
    with pytest.raises(RecordError) as caught:
        read_record(data)
    return caught.value


@pytest.mark.parametrize("name", REFUSED)
def test_a_costly_file_is_refused_in_little_memory(name):
    make, code = REFUSED[name]
    data = make(SIZE)
    tracemalloc.start()
    try:
        error = refusal_of(data)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert error.code == code
    assert len(str(error)) < 1_000
    assert peak < 9 * SIZE


@pytest.mark.parametrize("name", [name for name in REFUSED if "marks" in name])
def test_only_a_few_short_names_are_composed(name, monkeypatch):
    lengths = []
    monkeypatch.setattr(unicodedata, "normalize", lambda _, text: lengths.append(len(text)) or text)
    refusal_of(REFUSED[name][0](100_000))
    assert sum(lengths) <= 4_000


def test_frames_are_not_checked_one_call_at_a_time():
    data = longest_game(filled_with(frame(1)), moves=9)
    read_record(data)
    events = []
    sys.setprofile(lambda _, event, __: events.append(event))
    try:
        read_record(data)
    finally:
        sys.setprofile(None)
    frames = 10 * 6_736
    assert events.count("call") + events.count("c_call") < frames / 4


def test_the_longest_game_opens():
    assert len(read_record(longest_game(zlib.compress(frame(1)))).moves) > 1_000


def test_the_longest_motion_opens_with_every_character_escaped():
    chance = random.Random(1)
    raw = b"".join(frame(1)[:7] + chance.randbytes(12) for _ in range(6_736))
    motion = zlib.compress(raw, 0)
    text = base64.b64encode(motion)
    data = longest_game(motion, moves=1).replace(text, b"".join(b"\\u%04x" % c for c in text))
    assert read_record(data).moves[0].motion == motion


@pytest.mark.parametrize(("field", "space"), [("move", "\xa0"), ("position", " ")])
def test_a_move_padded_with_spaces_is_refused(field, space):
    record = read_record(SAMPLE)
    padded = replace(record.moves[0], **{field: getattr(record.moves[0], field) + space * 9_000})
    assert refusal_of(write_record(seal(record.opening, [padded], b""))).move == 1
