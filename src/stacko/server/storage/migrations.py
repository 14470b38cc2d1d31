"""The ladder from each stored format to the next. A step never changes once it is released.

The schema climbs at start-up. The JSON in it climbs when it is read, so that no upgrade has to go
through the whole store.
"""

from collections.abc import Callable
from typing import Any

from msgspec import convert, json, to_builtins

from stacko.errors import StoreError
from stacko.rules import HOUSE_RULES, STANDARD_SET, Game
from stacko.server.storage.model import StoredOpening, StoredRoom, StoredTower

Document = dict[str, Any]

SQLITE_STEPS = (
    """
    CREATE TABLE tables (
        code TEXT PRIMARY KEY, changed INTEGER NOT NULL, party BLOB NOT NULL, snapshot BLOB
    );
    CREATE TABLE games (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, round INTEGER NOT NULL,
        opening BLOB NOT NULL, crash BLOB NOT NULL DEFAULT x'',
        PRIMARY KEY (code, round)
    );
    CREATE TABLE moves (
        code TEXT NOT NULL, round INTEGER NOT NULL, number INTEGER NOT NULL,
        seat INTEGER NOT NULL, move TEXT NOT NULL, position TEXT NOT NULL, motion BLOB NOT NULL,
        PRIMARY KEY (code, round, number),
        FOREIGN KEY (code, round) REFERENCES games ON DELETE CASCADE
    );
    """,
    # With a default that is not null, adding a column would make SQLite check every row.
    """
    ALTER TABLE moves ADD COLUMN stand_in INTEGER;
    CREATE TABLE expired (code TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE);
    CREATE TABLE probe (id INTEGER PRIMARY KEY, noise BLOB);
    -- A rematch on the tower of the day was stored as opening from the fall before it.
    UPDATE games SET opening = (
        SELECT json_set(
            CAST(games.opening AS TEXT),
            '$.position', json_extract(CAST(earlier.opening AS TEXT), '$.position'),
            '$.poses', json_extract(CAST(earlier.opening AS TEXT), '$.poses')
        )
        FROM games AS earlier WHERE earlier.code = games.code AND earlier.round < games.round
        AND NOT instr(CAST(earlier.opening AS TEXT), ' fallen","poses"')
        ORDER BY earlier.round DESC LIMIT 1
    ) WHERE round > 1 AND instr(CAST(opening AS TEXT), ' fallen","poses"');
    """,
    "",  # Only the JSON changes.
    "",
    "",
)
"""Step n leads from format n to format n + 1. An empty file is format 0."""
VERSION = len(SQLITE_STEPS)


def _room_1_to_2(room: Document) -> None:
    """Seats get ids, and a table made from a position gets its house rules and blocks."""
    for number, seat in enumerate(room["seats"]):
        seat["id"] = number
    for guest in room["guests"].values():
        guest.update(removed=False, name="")
    room.update(waiting=[], seats_made=len(room["seats"]), blocks=None)
    room.update(trapped=False, stood_in=0, taken_by_stand_in=False, gave_way=False)
    if room["start"]:
        game, settings = Game.parse(room["start"]), room["settings"]
        own = [rule for rule in HOUSE_RULES if rule in game.house_rules]
        settings["house_rules"] = list(dict.fromkeys(settings["house_rules"] + own))
        in_game = (*(block for level in game.levels for block in level), game.held)
        blocks = sorted(str(block) for block in in_game if block)
        if len(blocks) >= 6 and blocks != sorted(map(str, STANDARD_SET)):
            room["blocks"] = blocks


def _room_2_to_3(room: Document) -> None:
    for seat in room["seats"] + room["waiting"]:
        seat["gentle"] = False


def _room_3_to_4(room: Document) -> None:
    """Each seat gets a character and a colour, and the table plays single games."""
    characters = ["fox", "cat", "owl", "frog", "bear", "rabbit", "pig", "panda", "lion", "seal"]
    colours = [
        "orange",
        "sky",
        "pink",
        "lime",
        "violet",
        "teal",
        "lemon",
        "coral",
        "sand",
        "silver",
    ]
    for number, seat in enumerate(room["seats"] + room["waiting"]):
        seat.update(character=characters[number % 10], colour=colours[number % 10])
        seat.update(points=[], stacked=0, call=None, call_points=0)
    room["settings"].update(games=1, together=False)
    room.update(played=0, best_levels=0)


def _room_4_to_5(room: Document) -> None:
    room.setdefault("day_fixed", False)
    room["settings"]["blocks"] = None


_ROOM_STEPS: dict[int, Callable[[Document], None]] = {
    1: _room_1_to_2,
    2: _room_2_to_3,
    3: _room_3_to_4,
    4: _room_4_to_5,
}
"""By the format that each leads from."""


def read_room(data: bytes) -> StoredRoom:
    room: Document = json.decode(data, type=dict)
    if room.get("format", 1) > VERSION:
        # During a rolling upgrade. Saving it again would drop what this release does not know.
        raise StoreError("store_failed", "this table was stored by a newer Stacko")
    for version in range(room.get("format", 1), VERSION):
        if step := _ROOM_STEPS.get(version):
            step(room)
    return convert(room, StoredRoom)


def write_room(room: StoredRoom) -> bytes:
    return json.encode({"format": VERSION, **to_builtins(room)})


# A tower and an opening do not name their format. Before format 3 no seat was gentle.
def read_tower(data: bytes) -> StoredTower:
    return convert({"gentle": [], **json.decode(data, type=dict)}, StoredTower, str_keys=True)


def read_opening(data: bytes) -> StoredOpening:
    opening: Document = json.decode(data, type=dict)
    players = convert(opening.get("players"), list[Document])
    opening["players"] = [{"gentle": False, **player} for player in players]
    return convert(opening, StoredOpening)
