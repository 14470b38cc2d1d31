"""Who is at a table and what they have agreed. A stored one is never changed: a copy is."""

from copy import copy
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from stacko.protocol.requests import BotLevel, Character, HandName, SeatColour, Settings
from stacko.protocol.views import Stage


class Seat(Struct):
    name: str
    bot: BotLevel | None = None
    hand: HandName | None = None
    guest: str | None = None
    vacated: bool = False
    """Its player has gone. A bot finishes the game, and then the seat goes too."""
    wins: int = 0
    topples: int = 0
    id: int = 0
    gentle: bool = False
    character: Character = "fox"
    colour: SeatColour = "orange"
    points: tuple[int, ...] = ()
    """From each game that they have played of this match."""
    stacked: int = 0
    """Blocks in this match."""
    call: Literal["holds", "falls"] | None = None
    call_points: int = 0


class Guest(Struct):
    """One browser or program. It may hold several seats."""

    token_hash: str
    last_id: int = 0
    removed: bool = False
    name: str = ""
    """The name that they had when they were removed."""


class RoomState(Struct):
    code: str
    settings: Settings
    seed: int
    """Decides the tower in the tray and its blocks' thicknesses, so clients never see it."""
    seats: list[Seat] = []
    guests: dict[str, Guest] = {}
    host: str | None = None
    stage: Stage = "lobby"
    round: int = 0
    number: int = 0
    start: str | None = None
    """The position that the present game began from."""
    daily: str | None = None
    waiting: list[Seat] = []
    """Seats for the next game."""
    seats_made: int = 0
    blocks: tuple[str, ...] | None = None
    """The block set, unless it is the standard one."""
    trapped: bool = False
    """The latest take had no safe match."""
    stood_in: int = 0
    """Blocks of the present game that a stand-in took or stacked."""
    taken_by_stand_in: bool = False
    gave_way: bool = False
    played: int = 0
    """Finished games of the present match."""
    best_levels: int = 0
    day_fixed: bool = False
    """`daily` was asked for by its date, and does not move on at midnight."""

    def copy(self) -> "RoomState":
        return replace(
            self,
            seats=list(map(copy, self.seats)),
            waiting=list(map(copy, self.waiting)),
            guests={name: copy(guest) for name, guest in self.guests.items()},
        )

    @property
    def every_seat(self) -> list[Seat]:
        """Those in this game, and those for the next."""
        return self.seats + self.waiting

    @property
    def only_person(self) -> str | None:
        """The guest who holds every person's seat, if one does."""
        guests = {seat.guest for seat in self.seats if not seat.bot}
        return guests.pop() if len(guests) == 1 else None

    def seats_of(self, guest: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.guest == guest]
