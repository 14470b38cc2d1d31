"""Who may change the seats and the host's role, and what each change does."""

from stacko.errors import RefusedError
from stacko.host.seating import seats
from stacko.host.seating.asker import Asker, require_stage
from stacko.host.seating.names import is_twin
from stacko.host.stored.state import RoomState, Roster, Seat, Tally
from stacko.protocol import requests as ask


def change_seats(state: RoomState, asker: Asker, change: ask.Seating) -> None:
    """`state` should be a copy until it has been stored."""
    roster = state.roster
    match change:
        case ask.Sit():
            _sit(state, asker, change)
        case ask.Edit():
            _edit(state, asker, change)
        case ask.Remove():
            _remove(state, asker, _named_seat(roster, change.seat, change.seat_id))
        case ask.Give():
            _give(roster, asker, change)
        case ask.Allow():
            asker.host_only()
            _allow(roster, change.guest)
        case ask.Reclaim():
            if not asker.owner:
                raise RefusedError("wrong_key", "that is not this server's key")
            roster.host = asker.guest
            _allow(roster, asker.guest)
        case ask.Leave():
            for seat in roster.held_by(asker.guest):
                seats.free(state, seat)
            if roster.host == asker.guest:
                roster.host = next(iter(roster.able_to_host(roster.every_seat)), None)


def _sit(state: RoomState, asker: Asker, change: ask.Sit) -> None:
    roster = state.roster
    if change.bot:
        asker.host_only()
    known = roster.guests.get(asker.guest)
    if known and known.removed:
        raise RefusedError("removed", "the host has removed you, and must allow you to sit again")
    under_way = state.round.stage != "lobby" and not asker.fallen
    wanted = ask.SeatOptions(change.name, change.bot, change.hand, change.gentle)
    # A QR reader's own preview may have arrived at a big screen's table before any player.
    first_at_a_screen = asker.screen_present and not roster.every_seat
    seats.add_seat(roster, wanted, asker.guest, asker.player, waiting=under_way)
    if not asker.program and (first_at_a_screen or not roster.host):
        roster.host = asker.guest


def _edit(state: RoomState, asker: Asker, change: ask.Edit) -> None:
    roster = state.roster
    seat = _named_seat(roster, change.seat, change.seat_id)
    _own_or_host(roster, asker, seat)
    plays_alike = not (change.bot or change.hand) and change.gentle is change.team is None
    own_name = seat.guest == asker.guest and plays_alike
    require_stage(own_name or not seats.in_the_game(state, seat), "seats are changed in the lobby")
    if change.bot and not seat.bot:
        raise RefusedError("not_a_bot", "a person sits there")
    if asker.player:
        if seat.guest != asker.guest:
            raise RefusedError("seat_in_use", "a player can take only this device's own seat")
        if seat.player not in (None, asker.player.id):
            require_stage(not seats.in_the_game(state, seat), "seats are changed in the lobby")
            seat.tally = Tally()
        seats.seat_player(roster, seat, asker.player)
    if change.bot:
        seats.change_bot(roster, seat, change.bot)
    if change.name is not None:
        seats.rename(roster, seat, change.name)
    seat.hand = change.hand or seat.hand
    if change.gentle is not None:
        seat.gentle = change.gentle
    if change.team is not None:
        seat.team = change.team
    seat.character = change.character or seat.character
    if change.colour:
        seats.recolour(roster, seat, change.colour)


def _remove(state: RoomState, asker: Asker, seat: Seat) -> None:
    roster, guest = state.roster, seat.guest
    _own_or_host(roster, asker, seat)
    if seat.vacated:
        raise RefusedError("no_such_seat", "that player has already gone")
    seats.free(state, seat)
    if guest and not roster.held_by(guest):
        roster.guests[guest].removed, roster.guests[guest].name = guest != asker.guest, seat.name
        if roster.host == guest:
            roster.host = asker.guest


def _give(roster: Roster, asker: Asker, change: ask.Give) -> None:
    asker.host_only()
    seat = _named_seat(roster, None, change.seat_id)
    if seat.guest == change.guest:
        return
    if seat.bot and not seat.vacated:
        raise RefusedError("not_a_person", "a bot sits there")
    if seat.guest in asker.present:
        raise RefusedError("seat_in_use", "that player is here")
    if change.guest not in asker.present:
        raise RefusedError("no_such_guest", "that guest is not here")
    _own_or_host(roster, asker, seat)
    # They asked for a seat in the next game, and now they have one.
    asked = [s for s in roster.waiting if s.guest == change.guest]
    roster.waiting = [s for s in roster.waiting if s not in asked]
    character: ask.Character | None = seat.character
    if seat.vacated:
        seats.require_room(roster)
        # Someone who has sat down since may have been given the same look.
        character = None if any(s.character == character for s in roster.staying) else character
    former = seat.guest
    seat.guest, seat.bot, seat.vacated = change.guest, None, False
    before, seat.player = seat.player, asked[0].player if asked else None
    seat.hat, seat.scene = (asked[0].hat, asked[0].scene) if asked else (seat.hat, seat.scene)
    other_player = before and seat.player and before != seat.player
    if other_player or (asked and asked[0].name and not is_twin(asked[0].name, seat.name)):
        # Someone else, and not the same player on another device.
        seat.name, seat.tally, character = asked[0].name, Tally(), asked[0].character
    seats.dress(roster, seat, character, seat.colour)
    seats.rename(roster, seat, seat.name)
    _allow(roster, change.guest)
    if former and former == roster.host and not roster.held_by(former):
        roster.host = asker.guest


def _allow(roster: Roster, guest: str) -> None:
    if known := roster.guests.get(guest):
        known.removed = False


def _named_seat(roster: Roster, number: int | None, seat_id: int | None) -> Seat:
    if (number is None) == (seat_id is None):
        raise RefusedError("bad_message", "name the seat by either `seat` or `seat_id`")
    if number is not None:
        if number >= len(roster.seats):
            raise RefusedError("no_such_seat", f"there is no seat {number}")
        return roster.seats[number]
    for seat in roster.every_seat:
        if seat.id == seat_id:
            return seat
    raise RefusedError("no_such_seat", "no seat has that id")


def _own_or_host(roster: Roster, asker: Asker, seat: Seat) -> None:
    if seat.guest == asker.guest:
        return
    asker.host_only()
    if seat.guest and seat.guest == roster.host and not asker.host_long_gone:
        raise RefusedError("host_seat", "the host's seat is kept for them while they are away")
