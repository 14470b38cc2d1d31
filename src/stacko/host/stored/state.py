"""A table's state, in parts by what owns them. A stored one is never changed: a copy is.

This is the stored format too, so a change here needs a step in migrations.py.
"""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType, convert, field, to_builtins

from stacko.protocol.players import Member
from stacko.protocol.requests import BotLevel, Character, HandName, SeatColour, Settings, TwistName
from stacko.protocol.trials import Attempt, Hat, Scene
from stacko.protocol.views import DealName, Feat, Offer, Remark, Stage


class Tally(Struct):
    wins: int = 0
    topples: int = 0
    points: tuple[int, ...] = ()
    """From each game that they have played of this match."""
    stacked: int = 0
    """The blocks of this match that they moved themselves."""
    call: Literal["holds", "falls"] | None = None
    call_points: int = 0
    feats: dict[Feat, int] = {}
    """What their own moves of this match have amounted to."""


class Seat(Struct):
    id: int
    name: str = ""
    bot: BotLevel | None = None
    hand: HandName | None = None
    guest: str | None = None
    vacated: bool = False
    """Its player has gone. A bot finishes the game, and then the seat goes too."""
    gentle: bool = False
    character: Character = "fox"
    colour: SeatColour = "orange"
    tally: Tally = field(default_factory=Tally)
    player: str | None = None
    hat: Hat = "none"
    scene: Scene = "home"
    team: int = 0


class Guest(Struct):
    """One browser or program. It may hold several seats."""

    token_hash: str
    last_id: int = 0
    program: bool = False
    removed: bool = False
    name: str = ""
    """The name that they had when they lost or gave up their seat."""
    device: str | None = None


class Roster(Struct):
    """Who is at the table. `seating` changes it."""

    seats: list[Seat] = []
    waiting: list[Seat] = []
    """Seats for the next game."""
    seats_made: int = 0
    guests: dict[str, Guest] = {}
    host: str | None = None
    gentle_names: list[str] | UnsetType = UNSET
    """Whoever sits down under one gets a gentle seat. It is stored only if there are any."""

    @property
    def every_seat(self) -> list[Seat]:
        return self.seats + self.waiting

    @property
    def staying(self) -> list[Seat]:
        return [seat for seat in self.every_seat if not seat.vacated]

    @property
    def only_person(self) -> str | None:
        """The guest who holds every person's seat, if one does."""
        guests = {seat.guest for seat in self.seats if not seat.bot}
        return guests.pop() if len(guests) == 1 else None

    def seats_of(self, guest: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.guest == guest]

    def held_by(self, guest: str) -> list[Seat]:
        return [seat for seat in self.every_seat if seat.guest == guest]

    def able_to_host(self, seats: list[Seat]) -> list[str]:
        programs = {name for name, guest in self.guests.items() if guest.program}
        return [seat.guest for seat in seats if seat.guest and seat.guest not in programs]


class Dealing(Struct):
    """Where the tower comes from. The table's deal changes it."""

    seed: int
    """Decides the tower and its blocks' thicknesses, so clients never see it."""
    kind: DealName = "shuffled"
    day: str | None = None
    day_fixed: bool = False
    """`day` was asked for by its date, and does not move on at midnight."""
    utc_offset: int = 0


class Score(Struct):
    """What one game hands on to the next. The table's scoring changes it, and each `Tally`."""

    played: int = 0
    """Finished games of the present match."""
    bests: dict[str, int] = {}
    """By team and settings. The table keeps them too, for guests who are not players."""
    twists: list[TwistName] = []
    """Those that the match has had."""
    said: list[str] = []
    """The bots' lines that it has heard."""
    tallest: str | None = None
    """The position in which its tower stood highest."""
    started: int = 0


class Stakes(Struct):
    """What a game can earn, and for whom, as settled when it began. `players` changes it."""

    members: tuple[Member, ...] = ()
    """By seat. Empty if it earns nothing."""
    began: int = 0
    game: str = ""
    """Names the game in files, which hold no table's code."""
    key: str = ""
    """Of the best that it can beat."""
    best: int = 0
    reached: int = 0
    first_try: bool = False
    hinted: bool = False


class Round(Struct):
    """The game in the tray or in play. `play` changes it."""

    number: int = 0
    """How many games have begun here."""
    stage: Stage = "lobby"
    start: str | None = None
    """The position that it began from."""
    trapped: bool = False
    """The latest take had no safe match."""
    stood_in: int = 0
    """Blocks that a stand-in took or stacked."""
    taken_by_stand_in: bool = False
    gave_way: bool = False
    helped: list[int] = []
    """The seats for which a stand-in has moved."""
    attempt: Attempt | None = None
    """At a trial, once something has happened."""
    twist: TwistName | None = None
    offer: Offer | None = None
    marked: tuple[int, ...] = ()
    gold: tuple[int, ...] = ()
    """The seat that has won each gold block."""
    fuse: float | None = None
    """The seconds that were left at the latest move."""
    out_of_time: bool = False
    teams: tuple[tuple[int, ...], ...] = ()
    """Each side's seats, with the next to play first. Empty if all play alone."""
    take: tuple[int, bool] = (0, False)
    """The blocks that lay on the one in hand, and whether it was a centre block."""
    remark: Remark | None = None


class RoomState(Struct):
    code: str
    settings: Settings
    deal: Dealing
    roster: Roster = field(default_factory=Roster)
    score: Score = field(default_factory=Score)
    round: Round = field(default_factory=Round)
    stakes: Stakes = field(default_factory=Stakes)
    number: int = 0
    """Rises with each stored change."""
    maker: str | None = None
    """The device that made the table, and may delete it."""

    def copy(self) -> "RoomState":
        return convert(to_builtins(self), RoomState)
