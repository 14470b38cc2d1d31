"""Who a guest is. Their token is their secret, and only its hash is kept."""

import secrets
from collections.abc import Mapping
from hashlib import sha256
from hmac import compare_digest

from stacko.host.stored.state import Guest, RoomState, Roster

_MOST_REMOVED = 30


def new_identity() -> tuple[str, str]:
    """The id by which others see a guest, and a token. Neither has any bearing on the other."""
    return secrets.token_hex(6), secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def recognise(roster: Roster, token: str | None) -> str | None:
    """The guest who holds this token."""
    digest = hashed(token or "")
    known = (name for name, g in roster.guests.items() if compare_digest(g.token_hash, digest))
    return next(known, None)


def needs_founder(state: RoomState) -> bool:
    """Bots may have moved before anyone but a screen has come."""
    return state.number == 0 or any(not (seat.bot or seat.guest) for seat in state.roster.seats)


def make_founder(roster: Roster, name: str, guest: Guest) -> None:
    """The first person at a new table hosts it, and holds the seats made for people."""
    roster.host, roster.guests[name] = name, guest
    for seat in roster.seats:
        if not (seat.bot or seat.guest):
            seat.guest = name


def remember_guests(roster: Roster, present: Mapping[str, Guest]) -> None:
    """A guest is remembered for as long as they have a seat or the host's role, or may not sit."""
    removed = [name for name, guest in roster.guests.items() if guest.removed][-_MOST_REMOVED:]
    needed = {roster.host, *removed, *(seat.guest for seat in roster.every_seat)}
    newcomers = {name: guest for name, guest in present.items() if name not in roster.guests}
    roster.guests = {name: g for name, g in (roster.guests | newcomers).items() if name in needed}
