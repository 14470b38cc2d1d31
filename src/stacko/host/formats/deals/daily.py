"""The tower of the day: the same for everyone, and played alone."""

import secrets
from datetime import date

from stacko.errors import RefusedError
from stacko.host.days import checked_day, seed_of
from stacko.host.formats.deals.shuffled import Deal
from stacko.host.stored.state import Dealing, RoomState
from stacko.protocol.requests import SeatOptions, TableOptions


class Daily(Deal):
    name = "daily"
    can_shuffle = False

    def asked_for(self, options: TableOptions) -> bool:
        return options.daily or options.day is not None

    def usual_seats(self, options: TableOptions) -> tuple[SeatOptions, ...]:
        return (SeatOptions(),)

    def open_table(self, state: RoomState, options: TableOptions, today: date) -> None:
        chosen = options.position is not None or options.seed is not None or options.blocks
        if len(state.roster.seats) != 1 or chosen:
            raise RefusedError(
                "bad_options",
                "the tower of the day is for one seat, with no seed, position or blocks",
            )
        self._choose(state, checked_day(options.day, today) if options.day else today)
        state.deal.day_fixed, state.deal.utc_offset = options.day is not None, options.utc_offset

    def before_building(self, state: RoomState, today: date) -> None:
        if len(state.roster.seats) > 1 or state.settings.blocks not in (None, "standard"):
            # The day's seed is no secret, so the towers that follow it would not be either.
            state.deal = Dealing(secrets.randbits(63))
        elif not state.deal.day_fixed:
            self._choose(state, today)

    def choose_next(self, state: RoomState) -> None:
        pass

    def _choose(self, state: RoomState, day: date) -> None:
        state.deal.day, state.deal.seed = day.isoformat(), seed_of(day)
