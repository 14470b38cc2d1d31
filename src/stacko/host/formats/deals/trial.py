"""A trial's built tower. It begins at once, and can be dealt again at any moment."""

from datetime import date

from msgspec import UNSET
from msgspec.structs import replace

from stacko import trials
from stacko.errors import RefusedError
from stacko.host.formats.deals.shuffled import Deal
from stacko.host.stored.state import RoomState
from stacko.protocol.requests import SeatOptions, Settings, TableOptions
from stacko.rules import Game
from stacko.table.layout import Build


class TrialDeal(Deal):
    name = "trial"
    listed = False

    def asked_for(self, options: TableOptions) -> bool:
        return options.trial is not UNSET

    def usual_seats(self, options: TableOptions) -> tuple[SeatOptions, ...]:
        return (SeatOptions(),)

    def open_table(self, state: RoomState, options: TableOptions, today: date) -> Game:
        seats = state.roster.seats
        if len(seats) != 1 or seats[0].bot or seats[0].gentle:
            raise RefusedError("bad_options", "a trial is for one person, whose seat is not gentle")
        if options != TableOptions(
            trial=options.trial,
            seats=options.seats,
            start=options.start,
            utc_offset=options.utc_offset,
        ):
            raise RefusedError("bad_options", "a trial has its own tower and settings")
        return self.deal_again(state, None)

    def deal_again(self, state: RoomState, trial: str | None) -> Game:
        chosen = trials.named(str(state.settings.trial) if trial is None else trial)
        state.settings = Settings(trial=chosen.view.id, hints=False)
        super().choose_next(state)
        roster = state.roster
        # Whoever has sat down since waits for an ordinary game.
        roster.waiting = [s for s in roster.seats[1:] if not s.bot] + roster.waiting
        del roster.seats[1:]
        return chosen.game

    def build(self, state: RoomState) -> Build:
        return trials.named(str(state.settings.trial)).build

    def choose_next(self, state: RoomState) -> None:
        """Back in the lobby, it is an ordinary table."""
        state.deal.kind, state.settings = "shuffled", replace(state.settings, trial=UNSET)
        super().choose_next(state)
