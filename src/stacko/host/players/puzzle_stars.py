"""A player's hints, misses and stars at the puzzles."""

from stacko.host.players.entries import SOLVED, STARRED, Slips, entry, read
from stacko.host.ports import Store

_FORGOTTEN_AFTER = 12 * 3_600
"""Seconds after a hint or a miss, from which a solved puzzle can be played for its star again."""


async def note_slip(store: Store, player: str, puzzle: str, now: int, *, hint: bool) -> None:
    key = f"slips.{puzzle}"
    slips = (await read(store, player, key)).get(key, Slips())
    await store.put([entry(player, key, Slips(slips.hints + hint, slips.misses + (not hint), now))])


async def note_solved(store: Store, player: str, puzzle: str, now: int) -> bool:
    """Do they have its star?"""
    key, slipped = f"puzzle.{puzzle}", f"slips.{puzzle}"
    before = (await read(store, player, key)).get(key, 0)
    slips = (await read(store, player, slipped)).get(slipped)
    star = bool(before == STARRED or not slips or (before and now - slips.at > _FORGOTTEN_AFTER))
    await store.put([entry(player, key, STARRED if star else SOLVED)])
    return star
