"""Adds, names and frees seats, whoever has asked."""

from typing import get_args

from msgspec.structs import replace

from stacko.errors import RefusedError
from stacko.protocol.requests import Character, LadderBot, SeatColour, SeatOptions
from stacko.rules import MAX_PLAYERS, Game
from stacko.server.room.setup.names import bot_name, checked_name, distinct_name
from stacko.server.room.state import RoomState, Seat

_LADDER = get_args(LadderBot)


def add_seat(
    state: RoomState, wanted: SeatOptions, guest: str | None, *, waiting: bool = False
) -> None:
    require_room(state)
    seat = Seat("", wanted.bot, wanted.hand, None if wanted.bot else guest, id=state.seats_made)
    seat.gentle = wanted.gentle
    staying = [each for each in state.every_seat if not each.vacated]
    seat.colour = min(get_args(SeatColour), key=[each.colour for each in staying].count)
    seat.character = min(get_args(Character), key=[each.character for each in staying].count)
    character, colour = wanted.character, wanted.colour
    if seat.bot in _LADDER:
        rung = _LADDER.index(seat.bot)
        character, colour = get_args(Character)[rung], get_args(SeatColour)[rung + 1]
    seat.character = character or seat.character
    if colour and all(each.colour != colour for each in staying):
        seat.colour = colour
    rename(state, seat, wanted.name)
    state.seats_made += 1
    (state.waiting if waiting or len(state.seats) >= MAX_PLAYERS else state.seats).append(seat)


def require_room(state: RoomState) -> None:
    if sum(not seat.vacated for seat in state.every_seat) >= MAX_PLAYERS:
        raise RefusedError("table_full", f"a table has at most {MAX_PLAYERS} seats")


def rename(state: RoomState, seat: Seat, typed: str) -> None:
    # A vacated seat is about to go, so its name is free.
    others = [each.name for each in state.every_seat if each is not seat and not each.vacated]
    own = seat.bot.capitalize() if seat.bot and seat.bot in _LADDER else bot_name(others)
    name = checked_name(typed) or (own if seat.bot else "")
    seat.name = distinct_name(name, others)


def recolour(state: RoomState, seat: Seat, colour: SeatColour) -> None:
    """A bot gives up its colour to a person."""
    for other in state.every_seat:
        if other.colour == colour and other is not seat and not other.vacated:
            if not other.bot:
                raise RefusedError("colour_taken", "another player has that colour")
            other.colour = seat.colour
    seat.colour = colour


def free(state: RoomState, seat: Seat) -> None:
    if seat in state.waiting:
        state.waiting.remove(seat)
    elif not in_the_game(state, seat):
        _delete(state, seat)
    else:
        seat.guest, seat.bot, seat.vacated = None, seat.bot or "medium", True


def seat_the_next_game(state: RoomState) -> None:
    """Those who left go, and those who have waited sit down."""
    for seat in [seat for seat in state.seats if seat.vacated]:
        _delete(state, seat)
    state.seats, state.waiting = state.every_seat, []


def in_the_game(state: RoomState, seat: Seat) -> bool:
    """Not in the lobby, nor if it waits, nor if it was taken after the fall."""
    return state.start is not None and seat in state.seats[: Game.parse(state.start).players]


def held_by(state: RoomState, guest: str) -> list[Seat]:
    return [seat for seat in state.every_seat if seat.guest == guest]


def _delete(state: RoomState, seat: Seat) -> None:
    number, first = state.seats.index(seat), state.settings.first
    del state.seats[number]
    if first and first >= number:
        state.settings = replace(state.settings, first=first - 1 if first > number else 0)
