"""Adds, names and frees seats, whoever has asked."""

from typing import get_args

from msgspec.structs import replace

from stacko.errors import RefusedError
from stacko.host.seating.names import BOT_NAMES, bot_name, checked_name, distinct_name, is_twin
from stacko.host.stored.state import RoomState, Roster, Seat
from stacko.protocol.players import PlayerCard
from stacko.protocol.requests import BotLevel, Character, LadderBot, SeatColour, SeatOptions
from stacko.rules import MAX_PLAYERS, Game

_LADDER = get_args(LadderBot)


def add_seat(
    roster: Roster,
    wanted: SeatOptions,
    guest: str | None,
    player: PlayerCard | None = None,
    *,
    waiting: bool = False,
) -> None:
    require_room(roster)
    seat = Seat(roster.seats_made, "", wanted.bot, wanted.hand, None if wanted.bot else guest)
    seat.gentle, seat.team = wanted.gentle, wanted.team
    if player:
        seat_player(roster, seat, player)
    character, colour = (seat.character, seat.colour) if player else (None, None)
    dress(roster, seat, wanted.character or character, wanted.colour or colour)
    rename(roster, seat, wanted.name or seat.name)
    if not seat.bot and any(is_twin(seat.name, name) for name in roster.gentle_names or ()):
        seat.gentle = True
    roster.seats_made += 1
    (roster.waiting if waiting or len(roster.seats) >= MAX_PLAYERS else roster.seats).append(seat)


def seat_player(roster: Roster, seat: Seat, player: PlayerCard) -> None:
    if seat.bot:
        raise RefusedError("not_a_person", "a bot sits there")
    if any(other.player == player.id for other in roster.staying if other is not seat):
        raise RefusedError("already_seated", "that player already has a seat at this table")
    seat.player, seat.hat, seat.scene = player.id, player.hat, player.scene
    people = [each.character for each in roster.staying if each is not seat and not each.bot]
    dress(roster, seat, None if player.character in people else player.character, player.colour)
    rename(roster, seat, player.name)


def require_room(roster: Roster) -> None:
    if len(roster.staying) >= MAX_PLAYERS:
        raise RefusedError("table_full", f"a table has at most {MAX_PLAYERS} seats")


def dress(
    roster: Roster, seat: Seat, character: Character | None, colour: SeatColour | None
) -> None:
    """Give a seat this look, or else the least used. A ladder bot has its own."""
    others = [each for each in roster.staying if each is not seat]
    colours, characters = [each.colour for each in others], [each.character for each in others]
    if seat.bot in _LADDER:
        rung = _LADDER.index(seat.bot)
        character, colour = get_args(Character)[rung], get_args(SeatColour)[rung + 1]
    seat.character = character or min(get_args(Character), key=characters.count)
    free = colour not in colours
    seat.colour = colour if colour and free else min(get_args(SeatColour), key=colours.count)


def rename(roster: Roster, seat: Seat, typed: str) -> None:
    # A vacated seat is about to go, so its name is free.
    others = [each.name for each in roster.staying if each is not seat]
    own = seat.bot.capitalize() if seat.bot and seat.bot in _LADDER else bot_name(others)
    name = checked_name(typed) or (own if seat.bot else "")
    seat.name = distinct_name(name, others)


def change_bot(roster: Roster, seat: Seat, bot: BotLevel) -> None:
    """A ladder bot's name and face come and go with it."""
    named_after_it = seat.bot in _LADDER and is_twin(seat.name, seat.bot or "")
    renamed = named_after_it or (bot in _LADDER and seat.name in BOT_NAMES)
    seat.bot, seat.hand = bot, None
    dress(roster, seat, seat.character, seat.colour)
    if renamed:
        rename(roster, seat, "")


def recolour(roster: Roster, seat: Seat, colour: SeatColour) -> None:
    """A bot gives up its colour to a person."""
    for other in roster.staying:
        if other.colour == colour and other is not seat:
            if not other.bot:
                raise RefusedError("colour_taken", "another player has that colour")
            other.colour = seat.colour
    seat.colour = colour


def free(state: RoomState, seat: Seat) -> None:
    if seat in state.roster.waiting:
        state.roster.waiting.remove(seat)
    elif not in_the_game(state, seat):
        _delete(state, seat)
    else:
        seat.guest, seat.bot, seat.vacated = None, seat.bot or "medium", True


def seat_the_next_game(state: RoomState) -> None:
    """Those who left go, and those who have waited sit down."""
    roster = state.roster
    for seat in [seat for seat in roster.seats if seat.vacated]:
        _delete(state, seat)
    roster.seats, roster.waiting = roster.every_seat, []


def in_the_game(state: RoomState, seat: Seat) -> bool:
    """Not in the lobby, nor if it waits, nor if it was taken after the fall."""
    start = state.round.start
    return start is not None and seat in state.roster.seats[: Game.parse(start).players]


def _delete(state: RoomState, seat: Seat) -> None:
    number, first = state.roster.seats.index(seat), state.settings.first
    del state.roster.seats[number]
    if first and first >= number:
        state.settings = replace(state.settings, first=first - 1 if first > number else 0)
