"""Who may change the seats and the host's role, and what each change does."""

from stacko.errors import RefusedError
from stacko.protocol import requests as ask
from stacko.server.room.setup.asker import Asker, require_stage
from stacko.server.room.setup.identity import same_key
from stacko.server.room.setup.match import forget_score
from stacko.server.room.setup.names import is_twin
from stacko.server.room.setup.seats import (
    add_seat,
    free,
    held_by,
    in_the_game,
    recolour,
    rename,
    require_room,
)
from stacko.server.room.state import RoomState, Seat


def change_seats(state: RoomState, asker: Asker, change: ask.Seating) -> None:
    """`state` should be a copy until it has been stored."""
    match change:
        case ask.Sit():
            _sit(state, asker, change)
        case ask.Edit():
            _edit(state, asker, change)
        case ask.Remove():
            _remove(state, asker, _named_seat(state, change.seat, change.seat_id))
        case ask.Give():
            _give(state, asker, change)
        case ask.Allow():
            asker.host_only()
            if guest := state.guests.get(change.guest):
                guest.removed = False
        case ask.Reclaim():
            _reclaim(state, asker, change.key)
        case ask.Leave():
            _leave(state, asker.guest)


def _sit(state: RoomState, asker: Asker, change: ask.Sit) -> None:
    if change.bot:
        asker.host_only()
    known = state.guests.get(asker.guest)
    if known and known.removed:
        raise RefusedError("removed", "the host has removed you, and must allow you to sit again")
    under_way = state.stage != "lobby" and not asker.game_over
    wanted = ask.SeatOptions(change.name, change.bot, change.hand, change.gentle)
    # A QR reader's own preview may have arrived at a big screen's table before any player.
    first_at_a_screen = asker.screen_present and not state.every_seat
    add_seat(state, wanted, asker.guest, waiting=under_way)
    if first_at_a_screen or not state.host:
        state.host = asker.guest


def _edit(state: RoomState, asker: Asker, change: ask.Edit) -> None:
    seat = _named_seat(state, change.seat, change.seat_id)
    _own_or_host(state, asker, seat)
    own_name = (
        seat.guest == asker.guest and not (change.bot or change.hand) and change.gentle is None
    )
    require_stage(own_name or not in_the_game(state, seat), "seats are changed in the lobby")
    if change.bot and not seat.bot:
        raise RefusedError("not_a_bot", "a person sits there")
    if change.name is not None:
        rename(state, seat, change.name)
    if change.bot:
        seat.bot, seat.hand = change.bot, None
    seat.hand = change.hand or seat.hand
    if change.gentle is not None:
        seat.gentle = change.gentle
    seat.character = change.character or seat.character
    if change.colour:
        recolour(state, seat, change.colour)


def _remove(state: RoomState, asker: Asker, seat: Seat) -> None:
    _own_or_host(state, asker, seat)
    if seat.vacated:
        raise RefusedError("no_such_seat", "that player has already gone")
    guest = seat.guest
    free(state, seat)
    if guest and guest != asker.guest and not held_by(state, guest):
        state.guests[guest].removed, state.guests[guest].name = True, seat.name
        if state.host == guest:
            state.host = asker.guest


def _give(state: RoomState, asker: Asker, change: ask.Give) -> None:
    asker.host_only()
    seat = _named_seat(state, None, change.seat_id)
    if seat.guest == change.guest:
        return
    if seat.bot and not seat.vacated:
        raise RefusedError("not_a_person", "a bot sits there")
    if seat.guest in asker.present:
        raise RefusedError("seat_in_use", "that player is here")
    if change.guest not in asker.present:
        raise RefusedError("no_such_guest", "that guest is not here")
    _own_or_host(state, asker, seat)
    # They asked for a seat in the next game, and now they have one.
    asked = [s for s in state.waiting if s.guest == change.guest]
    state.waiting = [s for s in state.waiting if s not in asked]
    if seat.vacated:
        require_room(state)
    former = seat.guest
    seat.guest, seat.bot, seat.vacated = change.guest, None, False
    if asked and asked[0].name and not is_twin(asked[0].name, seat.name):
        # Someone else, and not the same player on another device.
        seat.name, seat.wins, seat.topples = asked[0].name, 0, 0
        seat.character = asked[0].character
        forget_score(seat)
    rename(state, seat, seat.name)
    if known := state.guests.get(change.guest):
        known.removed = False
    if former and former == state.host and not held_by(state, former):
        state.host = asker.guest


def _reclaim(state: RoomState, asker: Asker, key: str) -> None:
    if not same_key(key, asker.host_key):
        raise RefusedError("wrong_key", "that is not this server's host key")
    state.host = asker.guest
    if known := state.guests.get(asker.guest):
        known.removed = False


def _leave(state: RoomState, guest: str) -> None:
    for seat in held_by(state, guest):
        free(state, seat)
    if state.host == guest:
        state.host = next((s.guest for s in state.every_seat if s.guest), None)


def _named_seat(state: RoomState, number: int | None, seat_id: int | None) -> Seat:
    if (number is None) == (seat_id is None):
        raise RefusedError("bad_message", "name the seat by either `seat` or `seat_id`")
    if number is not None:
        if number >= len(state.seats):
            raise RefusedError("no_such_seat", f"there is no seat {number}")
        return state.seats[number]
    for seat in state.every_seat:
        if seat.id == seat_id:
            return seat
    raise RefusedError("no_such_seat", "no seat has that id")


def _own_or_host(state: RoomState, asker: Asker, seat: Seat) -> None:
    if seat.guest == asker.guest:
        return
    asker.host_only()
    if seat.guest and seat.guest == state.host and not asker.host_long_gone:
        raise RefusedError("host_seat", "the host's seat is kept for them while they are away")
