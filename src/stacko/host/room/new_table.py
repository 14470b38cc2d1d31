"""From a new table's options to its first state."""

import secrets
from collections.abc import Mapping
from datetime import date

from stacko.errors import RefusedError
from stacko.host.formats import deal_for, playable_twists
from stacko.host.room import towers
from stacko.host.seating.names import checked_name
from stacko.host.seating.seats import add_seat
from stacko.host.short_codes import new_code
from stacko.host.stored.state import Dealing, RoomState
from stacko.protocol.players import PlayerCard
from stacko.protocol.requests import Settings, TableOptions


def new_state(options: TableOptions, today: date, players: Mapping[str, PlayerCard]) -> RoomState:
    """Raises `RefusedError` or `RulesError` for options that no table can have."""
    settings = Settings(*(getattr(options, name) for name in Settings.__struct_fields__))
    deal, seed = deal_for(options), secrets.randbits(63) if options.seed is None else options.seed
    state = RoomState(new_code(), towers.tidied(settings), Dealing(seed, deal.name))
    if settings.twists and not playable_twists(settings):
        raise RefusedError("bad_options", f"the twist {settings.twists[0]} needs physics")
    if gentle := list(filter(None, map(checked_name, options.gentle))):
        state.roster.gentle_names = gentle
    for wanted in deal.usual_seats(options) if options.seats is None else options.seats:
        add_seat(state.roster, wanted, None, players.get(wanted.player or ""))
    if (settings.first or 0) >= max(len(state.roster.seats), 1):
        raise RefusedError("no_such_seat", f"there is no seat {settings.first} to go first")
    if game := deal.open_table(state, options, today):
        towers.begin_at_once(state, game)
    elif options.start:
        towers.build(state, settings.first, today)
    return state
