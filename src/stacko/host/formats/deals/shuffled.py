"""A new tower for each game. Every other deal overrides some of its answers."""

from datetime import date
from random import Random

from stacko.errors import RefusedError
from stacko.host.stored.state import RoomState
from stacko.protocol.requests import SeatOptions, TableOptions
from stacko.protocol.views import DealName
from stacko.rules import Game
from stacko.table.layout import Build


class Deal:
    name: DealName = "shuffled"
    can_shuffle = True
    earns = True
    """Its games count towards its players' progress."""
    listed = True
    """Its table is among its players' games."""

    def asked_for(self, options: TableOptions) -> bool:
        return True

    def usual_seats(self, options: TableOptions) -> tuple[SeatOptions, ...]:
        return SeatOptions(), SeatOptions(bot="medium"), SeatOptions(bot="medium")

    def open_table(self, state: RoomState, options: TableOptions, today: date) -> Game | None:
        """Refuses options that do not suit it. Gives the game, if that is to begin at once."""
        return None

    def deal_again(self, state: RoomState, trial: str | None) -> Game | None:
        """At a rematch. Gives the game, if it is to begin at once, however the last stands."""
        if trial is not None:
            raise RefusedError("bad_message", "only a trial's table can go on to another trial")
        return None

    def build(self, state: RoomState) -> Build | None:
        """None leaves the blocks' thicknesses to the seed."""
        return None

    def before_building(self, state: RoomState, today: date) -> None:
        """The last moment at which to change the seed, or hand the table to another deal."""

    def choose_next(self, state: RoomState) -> None:
        """After a game, or at a shuffle."""
        state.deal.seed = Random(f"after {state.deal.seed}").getrandbits(63)
