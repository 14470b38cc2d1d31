"""A seeded mutation fuzzer for the parsers. Each must refuse cleanly or give back what it read."""

import json
import time
import zlib
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from random import Random

import msgspec
from msgspec.structs import replace

from stacko import Game, Move, RulesError
from stacko.errors import RefusedError
from stacko.protocol.poses import pack_pose, unpack_poses
from stacko.protocol.requests import ClientMessage, TableOptions, decode
from stacko.record import Record, RecordError, positions, read_record, write_record
from stacko.record.motion import MAX_MOTION, read_motion
from stacko.record.record import seal
from testkit import FIXTURES

_FILES = [(FIXTURES / f"record-{version}.json").read_bytes() for version in (1, 2, 3)]
_RECORDS = [read_record(data) for data in _FILES]
_BLOCKS = 9
_FAR_FRAME = bytes([33, 0, 0, 0, 255, 2]) + pack_pose(3, (0, 200, 0, 0, 0, 0, 1))
_MOTIONS = [_FAR_FRAME * 3, *(zlib.decompress(step.motion)[:600] for step in _RECORDS[1].moves)]
_POSITIONS = [
    *(step.position for step in _RECORDS[0].moves),
    str(Game.new(10, 1, house_rules=["symbols", "mercy"])),
    "R1,G2,B3/Y1,-,R4/G1,G4,B1/W,-,- 3 1 ccw ? - 0 paid-number",
]
_MOVES = ["1a", "12 C", "^b", "=G", "180c"]
_SETTINGS = {"physics": False, "house_rules": ["mercy"], "first": None, "timer": 15}
_SEAT = {"name": "Åse", "bot": "easy", "hand": "hasty"}
_COMMANDS = [
    {"type": "drag", "x": 1.5, "z": -2},
    {"type": "tap", "block": 3, "way": -1},
    {"type": "stack", "slot": "a"},
    {"type": "name", "colour": "R"},
    {"type": "sit", **_SEAT},
    {"type": "edit", "seat": 1, **_SEAT},
    {"type": "configure", "settings": _SETTINGS},
    {"type": "react", "emoji": "🐢"},
]
_MESSAGES = [
    {"type": "hello", "token": "abc"},
    {"type": "ping"},
    *({"type": "do", "id": 1, "command": command} for command in _COMMANDS),
]
_OPTIONS = [
    {**_SETTINGS, "seats": [{}, _SEAT], "seed": 7, "start": True},
    {"position": _POSITIONS[0], "daily": False},
]
_PIECES = [
    *'"\\[]{},:/ -+*?^=09aW\0\t\x1b\x7f\xa0\u017f\u2028\ufeff\u0663🎈\ud800',
    *("\u0301\u0316", "\\ud800", "\\u0000", "1e999", "NaN", " fallen", " mercy", "-,-,-/", "R1,"),
]
_VALUES = [None, True, 0, 1, -1, 2, 255, 2**63, -(10**30), 0.5, float("inf"), "", "fall", [], {}]
_ENCODINGS = ["utf-8"] * 8 + ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"]


class Mutator(Random):
    """`longest` is about the most that one mutation adds, by repeating a piece."""

    def __init__(self, seed, longest):
        super().__init__(seed)
        self.longest = longest

    def spliced(self, whole, piece):
        """Of text or of bytes."""
        for _ in range(self.choice((1, 1, 1, 2, 4))):
            start = self.randint(0, len(whole))
            end = start + self.choice((0, 0, 1, 1, 2, 3, 13, self.randint(0, len(whole))))
            new = self.choice((piece(), piece(), whole[:0], whole[start:end] * 2))
            if self.random() < 0.1:
                new *= int(self.longest ** self.random()) // max(len(new), 1)
            whole = whole[:start] + new + whole[end:]
        return whole

    def text(self, text):
        def piece():
            at = self.randint(0, len(text))
            return self.choice((self.choice(_PIECES), text[at : at + self.randint(1, 3)]))

        return self.spliced(text, piece)

    def data(self, data):
        return self.spliced(data, lambda: bytes([self.choice((0, 254, 255, self.randrange(256)))]))

    def motion(self, raw):
        if self.random() < 0.2:
            return self.data(zlib.compress(raw))
        return zlib.compress(self.data(raw), 1)

    def value(self, value):
        """A copy with one part changed."""
        if isinstance(value, dict | list) and value and self.random() < 0.9:
            value = value.copy()
            key = self.choice(list(value) if isinstance(value, dict) else range(len(value)))
            if (roll := self.random()) < 0.8:
                value[key] = self.value(value[key])
            elif roll < 0.9:
                del value[key]
            elif isinstance(value, dict):
                value[self.text(key)] = value[key]
            else:
                value.insert(key, value[key])
            return value
        if isinstance(value, str) and self.random() < 0.7:
            return self.text(value)
        return self.choice(_VALUES)

    def document(self, document):
        if (roll := self.random()) < 0.6:
            document = self.value(document)
        text = json.dumps(document, ensure_ascii=self.random() < 0.5)
        text = self.text(text) if 0.6 <= roll < 0.9 else text
        data = text.encode(self.choice(_ENCODINGS), "surrogatepass")
        return self.data(data) if roll >= 0.9 else data


def _edited_record(mutator):
    return mutator.document(json.loads(mutator.choice(_FILES)))


def _resealed_record(mutator):
    """With true checks, so that the reader has to find the fault by itself."""
    while True:
        record = mutator.choice(_RECORDS)
        moves = list(record.moves)
        at = mutator.randrange(len(moves))
        # Some edits leave nothing that can be sealed.
        with suppress(ValueError):
            match mutator.randrange(5):
                case 0:
                    motion = mutator.motion(zlib.decompress(moves[at].motion))
                    moves[at] = replace(moves[at], motion=motion)
                case 1:
                    record = replace(record, crash=mutator.motion(mutator.choice(_MOTIONS)))
                case 2:
                    opening = replace(record.opening, poses=mutator.data(record.opening.poses))
                    record = replace(record, opening=opening)
                case _:
                    record = msgspec.convert(mutator.value(msgspec.to_builtins(record)), Record)
                    moves = record.moves
            return write_record(seal(record.opening, moves, record.crash))


def _check_record(data):
    record = read_record(data)
    assert len(positions(record)) == len(record.moves) + 1
    assert read_record(write_record(record)) == record
    blocks = len(unpack_poses(record.opening.poses))
    for motion in filter(None, [record.crash, *(step.motion for step in record.moves)]):
        assert _plain_frame_count(motion, blocks) is not None


def _plain_frame_count(motion, blocks):
    """The protocol doc's layout, followed a frame at a time. None if the motion breaks it."""
    inflater = zlib.decompressobj()
    try:
        raw = inflater.decompress(motion)
    except zlib.error:
        return None
    if not inflater.eof or inflater.unused_data or len(raw) > MAX_MOTION:
        return None
    at = frames = 0
    while at < len(raw):
        if at + 6 > len(raw) or (end := at + 6 + 13 * raw[at + 5]) > len(raw):
            return None
        numbers = raw[at + 6 : end : 13]
        if not numbers or numbers[0] == 254 or any(blocks <= n != 254 for n in numbers):
            return None
        at, frames = end, frames + 1
    return frames


def _check_motion(motion):
    try:
        frames = read_motion(motion, _BLOCKS)
    except ValueError:
        assert _plain_frame_count(motion, _BLOCKS) is None
        raise
    assert len(frames) == _plain_frame_count(motion, _BLOCKS)


def _check_position(text):
    game = Game.parse(text)
    assert Game.parse(str(game)) == game
    assert game.legal_moves or game.outcome
    for move in game.legal_moves[:2]:
        after = game.play(move)
        try:
            assert Game.parse(str(after)) == after
        except RulesError as error:
            raise AssertionError(f"{move} leads to a position that is refused") from error


def _check_move(text):
    move = Move.parse(text)
    assert Move.parse(str(move)) == move
    Game.parse(_POSITIONS[-2]).is_safe(move)


def _request_target(seeds, kind):
    decoder = msgspec.json.Decoder(kind)

    def make(mutator):
        data = mutator.document(mutator.choice(seeds))
        return mutator.choice((data, data.decode(errors="replace")))

    def check(data):
        request = decode(data, decoder)
        assert decoder.decode(msgspec.json.encode(request)) == request

    return make, check, RefusedError


# By name: how to make an input, how to check it, and the one error that may come of it.
TARGETS = {
    "records": (_edited_record, _check_record, RecordError),
    "resealed records": (_resealed_record, _check_record, RecordError),
    "motion": (lambda m: m.motion(m.choice(_MOTIONS)), _check_motion, ValueError),
    "positions": (lambda m: m.text(m.choice(_POSITIONS)), _check_position, RulesError),
    "moves": (lambda m: m.text(m.choice(_MOVES)), _check_move, RulesError),
    "messages": _request_target(_MESSAGES, ClientMessage),
    "options": _request_target(_OPTIONS, TableOptions),
}


@dataclass
class Findings:
    outcomes: Counter = field(default_factory=Counter)
    """Inputs by the code of their refusal, or "accepted"."""
    faults: list = field(default_factory=list)
    slowest: tuple = (0.0, 0, "")
    """CPU seconds, size and seed."""


def fuzz(target, seed, going_on, longest=20_000):
    """Try inputs while `going_on(number)`. `Mutator(seed, longest)` remakes a finding."""
    make, check, refusal = TARGETS[target]
    findings = Findings()
    for number in count():
        if not going_on(number):
            break
        case = f"{seed}/{number}"
        given = make(Mutator(case, longest))
        began = time.process_time()
        try:
            outcome = _outcome(check, given, refusal)
        except Exception as error:
            outcome = "fault"
            findings.faults.append(f"{case}: {error!r:.200} from {given!r:.200}")
        findings.slowest = max(findings.slowest, (time.process_time() - began, len(given), case))
        findings.outcomes[outcome] += 1
    return findings


def _outcome(check, given, refusal):
    try:
        check(given)
    except refusal as error:
        message = str(error)
        assert 0 < len(message) <= 2_100 and message.encode()
        # A request's refusal goes back as JSON. The others can reach a terminal.
        assert refusal is RefusedError or message.isprintable()
        return getattr(error, "code", "refused")
    return "accepted"
