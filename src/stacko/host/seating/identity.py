"""Who a guest is. Their token is their secret, and only its hash is kept."""

import secrets
from collections.abc import Collection, Mapping
from hashlib import sha256
from hmac import compare_digest

from stacko.host.seating.names import is_twin
from stacko.host.stored.state import Guest, RoomState, Roster
from stacko.protocol.players import PlayerCard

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


def make_founder(state: RoomState, name: str, guest: Guest) -> None:
    """The first person at a new table hosts it, and holds the seats made for people."""
    roster = state.roster
    roster.host, roster.guests[name] = name, guest
    for seat in roster.seats:
        if not (seat.bot or seat.guest):
            seat.guest, seat.player = name, seat.player if guest.device == state.maker else None


def return_seats(
    roster: Roster, name: str, guest: Guest, player: str, present: Collection[str]
) -> None:
    """A device that has lost its token gets its seats back, and a player theirs from another."""
    for seat in roster.staying:
        former = roster.guests.get(seat.guest or "")
        if former and seat.guest != name and seat.guest not in present:
            same_device = guest.device and former.device == guest.device
            if same_device or seat.player == player:
                before, seat.guest = seat.guest, name
                roster.guests.setdefault(name, guest)
                if before and roster.host == before and not roster.held_by(before):
                    roster.host = name


def adopt_seat(roster: Roster, name: str, guest: Guest, player: PlayerCard) -> bool:
    """A seat from before there were players goes to the one who is playing in its browser."""
    known, held = roster.guests.get(name), roster.held_by(name)
    if not known or known.device or any(seat.player == player.id for seat in roster.staying):
        return False
    known.device = guest.device
    seat = next((seat for seat in held if len(held) == 1 or is_twin(seat.name, player.name)), None)
    if seat:
        seat.player = player.id
    return seat is not None


def remember_guests(roster: Roster, present: Mapping[str, Guest]) -> None:
    """A guest is remembered for as long as they have a seat or the host's role, or may not sit."""
    removed = [name for name, guest in roster.guests.items() if guest.removed][-_MOST_REMOVED:]
    needed = {roster.host, *removed, *(seat.guest for seat in roster.every_seat)}
    newcomers = {name: guest for name, guest in present.items() if name not in roster.guests}
    roster.guests = {name: g for name, g in (roster.guests | newcomers).items() if name in needed}
