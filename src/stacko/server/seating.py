"""Who may change the seats and the host's role, and what each change does."""

from collections.abc import Collection
from dataclasses import dataclass

from msgspec.structs import replace

from stacko.errors import RefusedError
from stacko.protocol import requests as ask
from stacko.server.host_key import same_key
from stacko.server.party import Party, Seat


@dataclass(frozen=True, slots=True)
class Request:
    """Who asks for a change, and how things stand."""

    guest: str
    is_host: bool
    game_over: bool
    present: Collection[str]
    host_long_gone: bool
    host_key: str | None

    def host_only(self) -> None:
        if not self.is_host:
            raise RefusedError("not_host", "only the host can do that")


def change_seats(party: Party, request: Request, change: ask.Seating) -> None:
    """`party` should be a copy until it has been stored."""
    match change:
        case ask.Sit():
            _sit(party, request, change)
        case ask.Edit():
            _edit(party, request, change)
        case ask.Remove():
            _remove(party, request, _named_seat(party, change.seat, change.seat_id))
        case ask.Give():
            _give(party, request, change)
        case ask.Allow():
            request.host_only()
            if guest := party.guests.get(change.guest):
                guest.removed = False
        case ask.Reclaim():
            _reclaim(party, request, change.key)
        case ask.Leave():
            _leave(party, request.guest)


def seat_the_next_game(party: Party) -> None:
    """Those who left go, and those who have waited sit down."""
    for seat in [seat for seat in party.seats if seat.vacated]:
        _delete(party, seat)
    party.seats, party.waiting = party.seats + party.waiting, []


def require_stage(allowed: bool, reason: str) -> None:
    if not allowed:
        raise RefusedError("wrong_stage", reason)


def _sit(party: Party, request: Request, change: ask.Sit) -> None:
    if change.bot:
        request.host_only()
    known = party.guests.get(request.guest)
    if known and known.removed:
        raise RefusedError("removed", "the host has removed you, and must allow you to sit again")
    under_way = party.stage != "lobby" and not request.game_over
    wanted = ask.SeatOptions(change.name, change.bot, change.hand)
    party.add_seat(wanted, request.guest, waiting=under_way)
    party.host = party.host or request.guest


def _edit(party: Party, request: Request, change: ask.Edit) -> None:
    seat = _named_seat(party, change.seat, change.seat_id)
    _own_or_host(party, request, seat)
    require_stage(party.stage == "lobby" or seat in party.waiting, "seats are changed in the lobby")
    if change.bot and not seat.bot:
        raise RefusedError("not_a_bot", "a person sits there")
    if change.name is not None:
        party.rename(seat, change.name)
    if change.bot:
        seat.bot, seat.hand = change.bot, None
    seat.hand = change.hand or seat.hand


def _remove(party: Party, request: Request, seat: Seat) -> None:
    _own_or_host(party, request, seat)
    if seat.vacated:
        raise RefusedError("no_such_seat", "that player has already gone")
    guest = seat.guest
    _free(party, seat)
    if guest and guest != request.guest and not _held_by(party, guest):
        party.guests[guest].removed, party.guests[guest].name = True, seat.name
        if party.host == guest:
            party.host = request.guest


def _give(party: Party, request: Request, change: ask.Give) -> None:
    request.host_only()
    seat = _named_seat(party, None, change.seat_id)
    if seat.guest == change.guest:
        return
    if seat.bot and not seat.vacated:
        raise RefusedError("not_a_person", "a bot sits there")
    if seat.guest in request.present:
        raise RefusedError("seat_in_use", "that player is here")
    if change.guest not in request.present:
        raise RefusedError("no_such_guest", "that guest is not here")
    _own_or_host(party, request, seat)
    # They asked for a seat in the next game, and now they have one.
    party.waiting = [s for s in party.waiting if s.guest != change.guest or s is seat]
    if seat.vacated:
        party.require_room()
    former = seat.guest
    seat.guest, seat.bot, seat.vacated = change.guest, None, False
    party.rename(seat, seat.name)
    if known := party.guests.get(change.guest):
        known.removed = False
    if former and former == party.host and not _held_by(party, former):
        party.host = request.guest


def _reclaim(party: Party, request: Request, key: str) -> None:
    if not same_key(key, request.host_key):
        raise RefusedError("wrong_key", "that is not this server's host key")
    party.host = request.guest
    if known := party.guests.get(request.guest):
        known.removed = False


def _leave(party: Party, guest: str) -> None:
    for seat in _held_by(party, guest):
        _free(party, seat)
    if party.host == guest:
        party.host = next((s.guest for s in (*party.seats, *party.waiting) if s.guest), None)


def _free(party: Party, seat: Seat) -> None:
    if seat in party.waiting:
        party.waiting.remove(seat)
    elif party.stage == "lobby":
        _delete(party, seat)
    else:
        seat.guest, seat.bot, seat.vacated = None, seat.bot or "medium", True


def _delete(party: Party, seat: Seat) -> None:
    number, first = party.seats.index(seat), party.settings.first
    del party.seats[number]
    if first and first >= number:
        party.settings = replace(party.settings, first=first - 1 if first > number else 0)


def _held_by(party: Party, guest: str) -> list[Seat]:
    return [seat for seat in (*party.seats, *party.waiting) if seat.guest == guest]


def _named_seat(party: Party, number: int | None, seat_id: int | None) -> Seat:
    if (number is None) == (seat_id is None):
        raise RefusedError("bad_message", "name the seat by either `seat` or `seat_id`")
    if number is not None:
        if number >= len(party.seats):
            raise RefusedError("no_such_seat", f"there is no seat {number}")
        return party.seats[number]
    for seat in (*party.seats, *party.waiting):
        if seat.id == seat_id:
            return seat
    raise RefusedError("no_such_seat", "no seat has that id")


def _own_or_host(party: Party, request: Request, seat: Seat) -> None:
    if seat.guest == request.guest:
        return
    request.host_only()
    if seat.guest and seat.guest == party.host and not request.host_long_gone:
        raise RefusedError("host_seat", "the host's seat is kept for them while they are away")
