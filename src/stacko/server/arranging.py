"""Who may change the settings and the stage, and what each change does."""

from msgspec.structs import replace

from stacko.errors import RefusedError
from stacko.protocol import requests as ask
from stacko.rules import Game
from stacko.server.party import Party
from stacko.server.seating import Request, change_seats, require_stage, seat_the_next_game


def arrange(party: Party, request: Request, change: ask.Arrangement) -> None:
    """`party` should be a copy until it has been stored."""
    match change:
        case ask.Configure():
            _configure(party, request, change.settings)
        case ask.Start():
            request.host_only()
            require_stage(party.stage == "lobby", "the game has already been started")
            party.build(party.settings.first)
        case ask.Shuffle():
            _builder_only(party, request)
            require_stage(not party.daily, "the tower of the day cannot be shuffled")
            party.next_tower()
            party.build(_builder(party))
        case ask.Lift():
            _builder_only(party, request)
            party.begin()
        case ask.Rematch():
            _rematch(party, request)
        case ask.Reopen():
            request.host_only()
            require_stage(request.game_over or party.stage == "build", "finish the game first")
            _clear_away(party)
        case _:
            change_seats(party, request, change)


def _configure(party: Party, request: Request, settings: ask.Settings) -> None:
    request.host_only()
    if party.stage != "lobby":
        rest = replace(settings, timer=party.settings.timer, hints=party.settings.hints)
        require_stage(rest == party.settings, "only the timer and hints change during a game")
    if settings.first and settings.first >= len(party.seats):
        raise RefusedError("no_such_seat", f"there is no seat {settings.first}")
    party.settings = settings


def _rematch(party: Party, request: Request) -> None:
    if not (request.is_host or party.seats_of(request.guest)):
        raise RefusedError("not_seated", "only the players can ask for a rematch")
    require_stage(request.game_over, "the game is not over")
    after = _builder(party) + 1
    rotation = party.seats[after:] + party.seats[:after]
    staying = [seat for seat in (*rotation, *party.waiting) if not seat.vacated]
    _clear_away(party)
    if len(staying) >= min(2, len(rotation)):
        party.build(party.seats.index(staying[0]))


def _clear_away(party: Party) -> None:
    party.stage, party.start = "lobby", None
    party.next_tower()
    seat_the_next_game(party)


def _builder(party: Party) -> int:
    assert party.start
    return Game.parse(party.start).to_move


def _builder_only(party: Party, request: Request) -> None:
    require_stage(party.stage == "build", "the tower is not in the tray")
    if party.seats[_builder(party)].guest != request.guest:
        request.host_only()
