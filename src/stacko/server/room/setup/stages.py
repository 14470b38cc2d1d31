"""Who may change the settings and the stage, and what each change does."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from stacko.errors import RefusedError
from stacko.protocol import requests as ask
from stacko.rules import Game
from stacko.server.room.setup import towers
from stacko.server.room.setup.asker import Asker, require_stage
from stacko.server.room.setup.calls import make_call
from stacko.server.room.setup.match import start_afresh
from stacko.server.room.setup.seating import change_seats
from stacko.server.room.setup.seats import held_by, seat_the_next_game
from stacko.server.room.state import RoomState


def arrange(state: RoomState, asker: Asker, change: ask.Arrangement) -> None:
    """`state` should be a copy until it has been stored."""
    match change:
        case ask.Configure():
            given = {name: v for name, v in asdict(change.settings).items() if v is not UNSET}
            _configure(state, asker, towers.tidied(replace(state.settings, **given)))
        case ask.Start():
            asker.host_only()
            require_stage(state.stage == "lobby", "the game has already been started")
            towers.build(state, state.settings.first, asker.today)
        case ask.Shuffle():
            _builder_only(state, asker)
            require_stage(not state.daily, "the tower of the day cannot be shuffled")
            towers.choose_next(state)
            towers.build(state, _builder(state), asker.today)
        case ask.Lift():
            _builder_only(state, asker)
            towers.begin(state)
        case ask.Rematch():
            _rematch(state, asker)
        case ask.Reopen():
            asker.host_only()
            require_stage(asker.game_over or state.stage == "build", "finish the game first")
            _clear_away(state, asker)
        case ask.Call():
            make_call(state, asker, change)
        case _:
            change_seats(state, asker, change)


def _configure(state: RoomState, asker: Asker, settings: ask.Settings) -> None:
    asker.host_only()
    if state.stage != "lobby":
        rest = replace(settings, timer=state.settings.timer, hints=state.settings.hints)
        require_stage(rest == state.settings, "only the timer and hints change during a game")
    if settings.first and settings.first >= len(state.seats):
        raise RefusedError("no_such_seat", f"there is no seat {settings.first}")
    if (settings.games, settings.together) != (state.settings.games, state.settings.together):
        start_afresh(state)
    state.settings = settings


def _rematch(state: RoomState, asker: Asker) -> None:
    if not (asker.is_host or held_by(state, asker.guest)):
        raise RefusedError("not_seated", "only the players can ask for a rematch")
    require_stage(asker.game_over, "the game is not over")
    after = _builder(state) + 1
    rotation = state.seats[after:] + state.seats[:after]
    staying = [seat for seat in (*rotation, *state.waiting) if not seat.vacated]
    _clear_away(state, asker)
    if len(staying) >= min(2, len(rotation)):
        towers.build(state, state.seats.index(staying[0]), asker.today)


def _clear_away(state: RoomState, asker: Asker) -> None:
    towers.clear_away(state, asker.levels)
    seat_the_next_game(state)


def _builder(state: RoomState) -> int:
    assert state.start
    return Game.parse(state.start).to_move


def _builder_only(state: RoomState, asker: Asker) -> None:
    require_stage(state.stage == "build", "the tower is not in the tray")
    if state.seats[_builder(state)].guest != asker.guest:
        asker.host_only()
