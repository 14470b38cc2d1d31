"""Making players, and which devices hold them. A device's secret is only ever stored hashed."""

import secrets
from typing import get_args

from stacko.errors import RefusedError
from stacko.host.players.entries import Profile, entry, read, value_of
from stacko.host.ports import Store
from stacko.host.seating.identity import hashed
from stacko.host.seating.names import checked_name
from stacko.host.stored.model import PROFILE
from stacko.protocol.players import PLAYERS_PER_DEVICE, PlayerCard, PlayerChange
from stacko.protocol.requests import Character, SeatColour
from stacko.protocol.trials import HATS, SCENES


def card(player: str, profile: Profile) -> PlayerCard:
    return PlayerCard(
        player, profile.name, profile.character, profile.colour, profile.hat, profile.scene
    )


async def profile_of(store: Store, player: str) -> Profile:
    profile: Profile | None = (await read(store, player, PROFILE)).get(PROFILE)
    if profile is None:
        raise _no_such_player()
    return profile


async def on_device(store: Store, device: str) -> list[PlayerCard]:
    """In the order in which they came to it."""
    held = reversed(await store.holders(f"device.{device}"))
    return [card(each.player, await profile_of(store, each.player)) for each in held]


async def own(store: Store, device: str, player: str) -> PlayerCard:
    """Another's player is refused just as one who does not exist."""
    if not (device and await store.entries(player, f"device.{device}")):
        raise _no_such_player()
    return card(player, await profile_of(store, player))


async def every(store: Store, skip: int, most: int) -> list[PlayerCard]:
    return [card(each.player, value_of(each)) for each in await store.holders(PROFILE, skip, most)]


async def make(store: Store, device: str, wanted: PlayerChange, now: int) -> PlayerCard:
    """Unless one is asked for, they get a look that nobody on the device has."""
    others, player = await _with_room(store, device), secrets.token_hex(8)
    profile = Profile(
        checked_name(wanted.name or ""),
        wanted.character or min(get_args(Character), key=[p.character for p in others].count),
        wanted.colour or min(get_args(SeatColour), key=[p.colour for p in others].count),
        now,
    )
    held = entry(player, f"device.{device}", now + len(others))
    await store.put([entry(player, PROFILE, profile), held])
    return card(player, profile)


async def require_unlocked(store: Store, player: str, wanted: PlayerChange) -> None:
    needed = max(HATS[wanted.hat or "none"], SCENES[wanted.scene or "home"])
    if needed and (stars := sum((await read(store, player, "trial.")).values())) < needed:
        raise RefusedError("too_few_stars", f"that needs {needed} stars, and they have {stars}")


async def new_link(store: Store, player: str, now: int) -> str:
    """Its secret. An earlier link stops working."""
    secret = secrets.token_hex(16)
    await store.drop(player, "link.")
    await store.put([entry(player, f"link.{hashed(secret)}", now)])
    return secret


async def claim(store: Store, device: str, secret: str, now: int) -> PlayerCard:
    if not (links := await store.holders(f"link.{hashed(secret)}")):
        raise RefusedError("link_withdrawn", "that link has been withdrawn")
    if not await store.entries(player := links[0].player, f"device.{device}"):
        others = await _with_room(store, device)
        await store.put([entry(player, f"device.{device}", now + len(others))])
    return await own(store, device, player)


async def _with_room(store: Store, device: str) -> list[PlayerCard]:
    if len(held := await on_device(store, device)) >= PLAYERS_PER_DEVICE:
        raise RefusedError("too_many_players", f"a device holds {PLAYERS_PER_DEVICE} players")
    return held


def _no_such_player() -> RefusedError:
    return RefusedError("no_such_player", "this device has no such player")
