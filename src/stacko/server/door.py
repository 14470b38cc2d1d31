"""Lets a guest into a room: who they are, and whether there is space."""

from collections.abc import Mapping
from copy import deepcopy
from hmac import compare_digest

from stacko.server import codes
from stacko.server.client import Client
from stacko.server.party import Guest, Party

_MOST_REMOVED = 30


def recognise(party: Party, token: str | None) -> str | None:
    """The guest who holds this token."""
    digest = codes.hashed(token or "")
    known = (name for name, g in party.guests.items() if compare_digest(g.token_hash, digest))
    return next(known, None)


def with_founder(party: Party, client: Client) -> Party:
    """The first to arrive at a new table hosts it, and holds the seats made for people."""
    party = deepcopy(party)
    party.host = client.guest
    for seat in party.seats:
        if not seat.bot:
            seat.guest = client.guest
    enrol(party, {client.guest: client})
    return party


def enrol(party: Party, clients: Mapping[str, Client]) -> None:
    """Remember guests for as long as they have a seat or the host's role, or may not sit."""
    needed = {party.host, *(seat.guest for seat in (*party.seats, *party.waiting))}
    for name, client in clients.items():
        if name in needed and name not in party.guests:
            party.guests[name] = Guest(client.token_hash, client.last_id)
    needed.update([name for name, guest in party.guests.items() if guest.removed][-_MOST_REMOVED:])
    party.guests = {name: guest for name, guest in party.guests.items() if name in needed}
