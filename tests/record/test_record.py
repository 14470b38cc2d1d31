import base64
import json
import pickle
import unicodedata
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from stacko.record import RecordError, positions, read_record, write_record
from stacko.record.record import Player, seal

SAMPLE = (Path(__file__).parents[1] / "fixtures" / "record-1.json").read_bytes()
TEXT = SAMPLE.decode()


def edited(edit):
    document = json.loads(SAMPLE)
    edit(document)
    return json.dumps(document).encode()


def test_a_version_1_record_opens_whole():
    record = read_record(SAMPLE)
    assert [player.name for player in record.opening.players] == ["Åse", "李明 🎈"]
    assert record.moves[-1].move == "fall"
    assert positions(record)[-1].outcome.loser == record.moves[-1].seat
    assert read_record(write_record(record)) == record


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("utf-32"),
        unicodedata.normalize("NFD", TEXT).encode(),
        json.dumps(json.loads(SAMPLE), indent="\t", sort_keys=True).encode(),
        b"\n " + json.dumps(json.loads(SAMPLE), separators=(",", ":")).encode(),
    ],
    ids=["bom", "crlf", "utf-16", "utf-16-be", "utf-32", "nfd", "re-indented", "minified"],
)
def test_a_record_opens_after_an_editor_has_re_saved_it(data):
    assert read_record(data) == read_record(SAMPLE)


def test_a_record_opens_when_its_names_are_taken_apart_and_escaped_or_saved_as_ansi():
    apart = json.dumps(json.loads(unicodedata.normalize("NFD", TEXT)))
    assert read_record(apart.encode()) == read_record(SAMPLE)
    record = read_record(SAMPLE)
    opening = replace(record.opening, players=(Player("Åse"), Player("Œ€")))
    record = seal(opening, record.moves, record.crash)
    assert read_record(write_record(record).decode().encode("cp1252")) == record


@pytest.mark.parametrize(
    ("edit", "move", "cause"),
    [
        (lambda r: r["moves"][2].update(move="9a"), 3, "no level 9"),
        (lambda r: r["moves"][0].update(move="\x1b[2J"), 1, "is not a move"),
        (lambda r: r["moves"][1].update(seat=1), 2, "turn"),
        (lambda r: r["moves"][1].update(position=r["opening"]["position"]), 2, "does not lead"),
        (lambda r: r["moves"][1].update(motion=r["moves"][0]["motion"]), 2, "changed"),
        (lambda r: r["moves"][1].update(motion="AAAA"), 2, "not compressed"),
        (lambda r: r["moves"][1].pop("seat"), 2, "seat"),
        (lambda r: r["moves"].pop(0), 1, "nothing to stack"),
        (lambda r: r.update(moves=r["moves"][:2]), 3, "cut off"),
        (lambda r: (r["moves"][3].update(seat=5), r["moves"][1].update(seat=5)), 2, "turn"),
    ],
)
def test_a_tampered_record_names_its_first_bad_move(edit, move, cause):
    with pytest.raises(RecordError, match=f"move {move} .*{cause}") as caught:
        read_record(edited(edit))
    assert pickle.loads(pickle.dumps(caught.value)).move == move
    assert str(caught.value).isprintable()


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "not_a_record"),
        (b"\x89PNG\r\n", "not_a_record"),
        (SAMPLE[:2000], "not_a_record"),
        (b'{"name": "package"}', "not_a_record"),
        (b"[" * 100_000, "not_a_record"),
        (b'"' + b'\\"' * 1_000_000, "not_a_record"),
        (b" " * 16_000_001, "too_large"),
        (edited(lambda r: r.update(version=99, novelty=1)), "newer_record"),
        (edited(lambda r: r.update(version="1")), "damaged_record"),
        (edited(lambda r: r["opening"]["players"].reverse()), "damaged_record"),
        (edited(lambda r: r["opening"]["players"][0].update(name="\ud800")), "not_a_record"),
        (edited(lambda r: r["opening"].update(position="?")), "damaged_record"),
        (edited(lambda r: r["opening"].update(cooperative=True)), "damaged_record"),
    ],
    ids=range(13),
)
def test_what_is_not_a_true_record_is_refused(data, code):
    with pytest.raises(RecordError) as caught:
        read_record(data)
    assert caught.value.code == code


def test_a_resealed_record_still_has_to_be_small_and_possible():
    record = read_record(SAMPLE)
    bomb = replace(record.moves[0], motion=zlib.compress(bytes(10**8)))
    with pytest.raises(RecordError, match=r"move 1 .*too long"):
        read_record(write_record(seal(record.opening, [bomb], b"")))
    fall = replace(record.moves[-1], seat=0, position=f"{record.opening.position} fallen")
    with pytest.raises(RecordError, match="nothing here brings the tower down"):
        read_record(write_record(seal(replace(record.opening, physics=False), [fall], b"")))


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.data())
def test_no_edit_gives_anything_but_the_same_game_or_a_record_error(data):
    value = data.draw(st.none() | st.integers() | st.floats() | st.text() | st.lists(st.none()))
    value = data.draw(st.sampled_from([value, base64.b64encode(repr(value).encode()).decode()]))

    def edit(document):
        part = data.draw(st.sampled_from([document, document["opening"], *document["moves"][:3]]))
        part[data.draw(st.sampled_from(sorted(part)))] = value

    try:
        assert read_record(edited(edit)) == read_record(SAMPLE)
    except RecordError as error:
        assert str(error).isprintable()
