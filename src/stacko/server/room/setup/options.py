"""From a new table's options to its first state."""

import secrets
from datetime import date

from stacko.errors import RefusedError
from stacko.protocol.requests import SeatOptions, Settings, TableOptions
from stacko.rules import Game
from stacko.server.days import checked_day
from stacko.server.room.setup import towers
from stacko.server.room.setup.seats import add_seat
from stacko.server.room.state import RoomState


def new_state(code: str, options: TableOptions, today: date) -> RoomState:
    """Raises `RefusedError` or `RulesError` for options that no table can have."""
    settings = Settings(*(getattr(options, name) for name in Settings.__struct_fields__))
    settings = towers.tidied(settings)
    state = RoomState(
        code, settings, secrets.randbits(63) if options.seed is None else options.seed
    )
    game = None if options.position is None else Game.parse(options.position)
    for wanted in _seats(options, game):
        add_seat(state, wanted, None)
    if (settings.first or 0) >= max(len(state.seats), 1):
        raise RefusedError("no_such_seat", f"there is no seat {settings.first} to go first")
    if options.daily or options.day:
        if len(state.seats) != 1 or game or options.seed is not None or options.blocks:
            raise RefusedError(
                "bad_options",
                "the tower of the day is for one seat, with no seed, position or blocks",
            )
        towers.choose_daily(state, checked_day(options.day, today) if options.day else today)
        state.day_fixed = options.day is not None
    if game:
        if game.outcome:
            raise RefusedError("game_over", "in that position the tower has already fallen")
        if game.players != len(state.seats):
            raise RefusedError(
                "bad_options",
                f"the position has {game.players} players, and there are {len(state.seats)} seats",
            )
        towers.begin_from(state, game)
    elif options.start:
        towers.build(state, settings.first, today)
    return state


def _seats(options: TableOptions, game: Game | None) -> tuple[SeatOptions, ...]:
    if options.seats is not None:
        return options.seats
    if game or options.daily or options.day:
        return (SeatOptions(),) * (game.players if game else 1)
    return (SeatOptions(), SeatOptions(bot="medium"), SeatOptions(bot="medium"))
