"""Progress files, and the keys that the first release left in browsers. Loading lowers nothing."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from stacko.errors import ProgressError, RefusedError, StackoError
from stacko.host.players.entries import FirstTry, Mix, Profile, entry, file_kind, read
from stacko.host.players.profiles import profile_of
from stacko.host.ports import Store
from stacko.host.seating.names import checked_name
from stacko.host.stored.model import PROFILE
from stacko.rules.errors import quote
from stacko.rules.sets import block_set

FORMAT, VERSION = "stacko-progress", 2
MOST_ENTRIES = 30_000
_AT_A_TIME = 500
_LOCAL = {"code", "table", "round", "player"}
"""These fields mean something on one host alone, and a table's code would let a stranger in."""


async def saved(store: Store, player: str) -> bytes:
    known = await read(store, player)
    progress = {key: _portable(value) for key, value in sorted(known.items()) if file_kind(key)}
    document = {
        "format": FORMAT,
        "version": VERSION,
        "profile": known[PROFILE],
        "progress": progress,
    }
    return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"


def read_file(data: bytes) -> tuple[dict[str, Any], Profile | None]:
    """Its entries' values by key, and whose they are. A job for a worker."""
    document = _document(data)
    values = {key: _checked(key, value) for key, value in document["progress"].items()}
    try:
        profile = msgspec.convert(document.get(PROFILE), Profile | None)
        return values, replace(profile, name=checked_name(profile.name)) if profile else None
    except ValueError as error:
        raise _damage(PROFILE, error) from None


async def load(store: Store, player: str, values: dict[str, Any], theirs: Profile | None) -> None:
    """A player with no name yet takes the file's name and look."""
    own = await profile_of(store, player)
    await merge(store, player, values)
    if theirs and not own.name:
        await store.put([entry(player, PROFILE, replace(theirs, made=own.made))])


def from_browser(keys: Mapping[str, str], tables: list[str]) -> dict[str, Any]:
    """Those that are sound. A first try keeps its table, if that is one of the browser's own."""
    values = {}
    for key, text in keys.items():
        with suppress(ValueError, RecursionError):
            values[key] = value = _checked(key, given := json.loads(text))
            if isinstance(value, FirstTry) and given.get("code") in tables:
                values[key] = msgspec.convert(given, FirstTry)
    return values


async def merge(store: Store, player: str, values: Mapping[str, Any]) -> None:
    known, better = await read(store, player), []
    if len(known.keys() | values.keys()) > MOST_ENTRIES:
        raise RefusedError("too_large", f"a player can be given up to {MOST_ENTRIES:,} results")
    for key, value in values.items():
        own = known.get(key)
        if isinstance(own, FirstTry) and own.counts and value.counts:
            best = max(own, value, key=lambda first: first.blocks)
            value = replace(best, on_the_day=own.on_the_day or value.on_the_day)
        new = entry(player, key, value)
        if own is None or new.rank > entry(player, key, own).rank:
            better.append(new)
    # A little at a time, so that moves are saved in between. Loading again does the rest.
    for at in range(0, len(better), _AT_A_TIME):
        await store.put(better[at : at + _AT_A_TIME])


def _document(data: bytes) -> dict[str, Any]:
    text = data.decode(json.detect_encoding(data), "replace")
    not_ours = ProgressError("not_progress", "that is not saved Stacko progress")
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        if FORMAT not in text:
            raise not_ours from None
        raise _damage(f"line {getattr(error, 'lineno', 1)}", "it is cut short or altered") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise not_ours
    for key, kind in (("version", int), ("progress", dict)):
        if not isinstance(document.get(key), kind):
            raise _damage(key, "it is missing or altered")
        if document["version"] > VERSION:
            raise ProgressError("newer_progress", "that file is from a newer Stacko")
    return document


def _checked(key: str, value: object) -> Any:
    if not (kind := file_kind(key)):
        raise _damage(key, "Stacko keeps nothing by that name")
    try:
        checked = msgspec.convert(_portable(msgspec.convert(value, kind.value)), kind.value)
        if isinstance(checked, Mix):
            block_set(checked.blocks)
    except (StackoError, msgspec.ValidationError, UnicodeError) as error:
        raise _damage(key, error) from None
    return checked


def _portable(value: object) -> Any:
    def without_local(fields: dict[str, Any]) -> dict[str, Any]:
        return {name: each for name, each in fields.items() if name not in _LOCAL}

    return json.loads(msgspec.json.encode(value), object_hook=without_local)


def _damage(where: str, cause: object) -> ProgressError:
    where = where[:80].encode(errors="replace").decode()
    message = f"the progress file is damaged at {quote(where)}: {str(cause)[:150]}"
    return ProgressError("damaged_progress", message, where)
