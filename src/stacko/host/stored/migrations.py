"""The steps from each stored format of a table to the next. A released step never changes.

A table is migrated when it is read, so that no upgrade has to go through the whole store.
"""

from typing import Any

from msgspec import convert, json, to_builtins

from stacko.errors import StoreError
from stacko.host.stored.state import RoomState
from stacko.rules import HOUSE_RULES, STANDARD_SET, Game

Document = dict[str, Any]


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
    colours = "orange sky pink lime violet teal lemon coral sand silver".split()  # noqa: SIM905
    for number, seat in enumerate(room["seats"] + room["waiting"]):
        seat.update(character=characters[number % 10], colour=colours[number % 10])
        seat.update(points=[], stacked=0, call=None, call_points=0)
    room["settings"].update(games=1, together=False)
    room.update(played=0, best_levels=0)


def _room_4_to_5(room: Document) -> None:
    room.setdefault("day_fixed", False)
    room["settings"]["blocks"] = None


def _room_5_to_6(room: Document) -> None:
    """The state is split by what owns it, and a position's blocks become a setting."""

    def take(source: Document, names: str) -> Document:
        return {name: source.pop(name) for name in names.split()}

    for seat in room["seats"] + room["waiting"]:
        seat["tally"] = take(seat, "wins topples points stacked call call_points")
    room["settings"]["blocks"] = room["settings"]["blocks"] or room.pop("blocks")
    room["roster"] = take(room, "seats waiting seats_made guests host")
    room["score"] = take(room, "played best_levels")
    day = room.pop("daily")
    room["deal"] = take(room, "seed day_fixed") | {
        "day": day,
        "kind": "daily" if day else "shuffled",
    }
    game = take(room, "stage start trapped stood_in taken_by_stand_in gave_way")
    room["round"] = game | {"number": room["round"]}


def _room_6_to_7(room: Document) -> None:
    """The table's one best goes to the next team that builds there."""
    best, game = room["score"].pop("best_levels"), room["round"]
    room["score"]["bests"], room["stakes"] = {"": best} if best else {}, {"best": best}
    game["helped"] = list(range(len(room["roster"]["seats"]))) if game["stood_in"] else []


def _room_7_to_8(room: Document) -> None:
    room["round"]["attempt"] = None
    for seat in room["roster"]["seats"] + room["roster"]["waiting"]:
        seat.update(hat="none", scene="home")


def _room_8_to_9(room: Document) -> None:
    room["settings"].update(twists=[], finale=False)
    for seat in room["roster"]["seats"] + room["roster"]["waiting"]:
        seat["team"], seat["tally"]["feats"] = 0, {"blocks": seat["tally"]["stacked"]}


_STEPS = (
    _room_1_to_2,
    _room_2_to_3,
    _room_3_to_4,
    _room_4_to_5,
    _room_5_to_6,
    _room_6_to_7,
    _room_7_to_8,
    _room_8_to_9,
)
VERSION = len(_STEPS) + 1


def read_room(data: bytes) -> RoomState:
    room: Document = json.decode(data, type=dict)
    if (version := room.get("format", 1)) > VERSION:
        # During a rolling upgrade. Saving it again would drop what this release does not know.
        raise StoreError("store_failed", "this table was stored by a newer Stacko")
    for step in _STEPS[version - 1 :]:
        step(room)
    return convert(room, RoomState)


def write_room(room: RoomState) -> bytes:
    return json.encode({"format": VERSION, **to_builtins(room)})
