"""The files that cost most to read for their size. Each is made at a given size in bytes."""

import json
import zlib
from random import Random

from stacko import Game
from stacko.protocol.poses import pack_pose, pack_poses
from stacko.record import write_record
from stacko.record.motion import MAX_MOTION
from stacko.record.record import Opening, Player, Step, seal
from stacko.table.layout import ideal_poses
from testkit import FIXTURES

SAMPLE = (FIXTURES / "record-1.json").read_bytes()
MARKS = "\u0301\u0316"


def frame(entries):
    poses = (pack_pose(block % 180, (0, 1, 0, 0, 0, 0, 1)) for block in range(entries))
    return bytes([33, 0, 0, 0, 255, entries]) + b"".join(poses)


def filled_with(one_frame, noise=0):
    """The longest motion. About `noise` bytes of it are random, and do not compress."""
    raw = bytearray(one_frame * (MAX_MOTION // len(one_frame)))
    chance = Random(1)
    for _ in range(noise // 12):
        start = len(one_frame) * chance.randrange(len(raw) // len(one_frame))
        at = start + 7 + 13 * chance.randrange(one_frame[5])
        raw[at : at + 12] = chance.randbytes(12)
    return zlib.compress(raw)


def longest_game(motion, moves=None):
    """180 Wilds, with a colour named after every stack, until each level has one block left."""
    start = game = Game.new(2, 1, blocks=["W"] * 180)
    steps = []
    while len(steps) != moves and (move := _next_move(game)):
        seat, game = game.to_move, game.play(move)
        steps.append(Step(seat, str(move), str(game), motion))
    poses = b"".join(pack_poses(ideal_poses(start)).values())
    opening = Opening(0, (Player("🎈"), Player("Bo")), True, str(start), poses)
    return write_record(seal(opening, steps, motion))


def _next_move(game):
    sides = (move for move in game.legal_moves if move.kind != "take" or move.slot != "b")
    return next(sides, None)


def _array(item, size):
    return b"[" + (item + b",") * (size // (len(item) + 1) - 1) + item + b"]"


def _sample_with(old, new, count=1):
    assert old in SAMPLE
    return SAMPLE.replace(old, new, count)


def _as_version(value):
    return _sample_with(b'"version": 1', b'"version": ' + value)


def _in_each(field, text, size):
    """The sample with eight moves that each have a long text in one field."""
    document = json.loads(SAMPLE)
    document["moves"] = [document["moves"][0] | {field: "@"}] * 8
    long = text[0] * ((size // 8 - 100) // len(text[0])) + text[1]
    return json.dumps(document, ensure_ascii=False).encode().replace(b"@", long)


def _many_marked_names(size):
    player = json.dumps({"name": "a" + MARKS * 199}, ensure_ascii=False).encode()
    return _sample_with(b'"players": [', b'"players": [' + (player + b",") * (size // 820))


def _many_keys(size):
    return b"{" + b",".join(b'"%07x":0' % key for key in range(size // 12)) + b"}"


def _many_moves(size):
    move = b'{"seat":0,"move":"","position":"","motion":""},'
    return _sample_with(b'"moves": [', b'"moves": [' + move * (size // len(move)))


def _bomb(size):
    squeezer = zlib.compressobj()
    start = squeezer.compress(bytes(10**6)) + squeezer.flush(zlib.Z_FULL_FLUSH)
    more = squeezer.compress(bytes(10**6)) + squeezer.flush(zlib.Z_FULL_FLUSH)
    return longest_game(start + more * (size // 12 // len(more)), moves=7)


BALLOON = "🎈".encode()

# By name: how to make the file, and the code of its refusal.
REFUSED = {
    "combining marks": (lambda n: f'"a{MARKS * (n // 4)}"'.encode(), "not_a_record"),
    "marks in a name": (
        lambda n: _sample_with("Åse".encode(), MARKS.encode() * (n // 40)),
        "damaged_record",
    ),
    "marks in many names": (_many_marked_names, "damaged_record"),
    "nested arrays": (lambda n: _array(b"[[[[[[[]]]]]]]", n), "not_a_record"),
    "empty objects": (lambda n: _array(b"{}", n), "not_a_record"),
    "small numbers": (lambda n: _array(b"0.1", n), "not_a_record"),
    "huge numbers": (lambda n: _array(b"9" * 4300, n), "not_a_record"),
    "one huge integer": (lambda n: _as_version(b"9" * n), "damaged_record"),
    "one huge fraction": (lambda n: _as_version(b"0." + b"9" * n), "damaged_record"),
    "many keys": (_many_keys, "not_a_record"),
    "duplicate keys": (lambda n: b"{" + b'"a":0,' * (n // 6) + b'"a":0}', "not_a_record"),
    "bare quotes": (lambda n: b'"' * n, "not_a_record"),
    "many tiny moves": (_many_moves, "damaged_record"),
    "escapes": (lambda n: _in_each("move", (b"\\n", b""), n), "bad_record_move"),
    "one string of escapes": (lambda n: b'"' + b'\\"' * (n // 2), "not_a_record"),
    "UTF-16": (lambda n: _array(b"[]", n // 2).decode().encode("utf-16"), "not_a_record"),
    "UTF-32": (lambda n: f'"{"🎈" * (n // 4)}"'.encode("utf-32"), "not_a_record"),
    "no encoding": (lambda n: b'"' + b"\x81" * n, "not_a_record"),
    "one emoji in a string": (lambda n: b'"' + b"a" * n + BALLOON + b'"', "not_a_record"),
    "ever wider text": (lambda n: b" " * n + "å李🎈".encode(), "not_a_record"),
    "an emoji in each move": (lambda n: _in_each("move", (b"a", BALLOON), n), "bad_record_move"),
    "an escaped emoji in each": (
        lambda n: _in_each("position", (b"a", b"\\ud83c\\udf88"), n),
        "bad_record_move",
    ),
    "long moves to quote": (lambda n: _in_each("move", (b"\x7f", b""), n), "bad_record_move"),
    "a long version to quote": (
        lambda n: _as_version(_array(b'"' + b"\x7f" * (n // 9) + b'"', n)),
        "damaged_record",
    ),
    "a long key to quote": (
        lambda n: _sample_with(b'"crash"', b'"' + b"\x7f" * (n // 9) + b'"'),
        "damaged_record",
    ),
    "zlib bombs": (_bomb, "bad_record_move"),
    "empty frames": (lambda n: longest_game(filled_with(frame(0)), n // 2000), "bad_record_move"),
}
