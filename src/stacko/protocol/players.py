"""Players, and the progress that the host keeps for them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from stacko.protocol.requests import Character, SeatColour, SeatOptions, Settings
from stacko.protocol.responses import TableSummary
from stacko.protocol.trials import Hat, Scene
from stacko.protocol.views import BestUnit
from stacko.rules import MAX_PLAYERS

PLAYERS_PER_DEVICE = 12
Medal = Literal["bronze", "silver", "gold"]


class Family(Struct, frozen=True, forbid_unknown_fields=True):
    """A family's usual way to play."""

    settings: Settings
    seats: Annotated[tuple[SeatOptions, ...], Meta(max_length=MAX_PLAYERS)] = ()


class PlayerChange(Struct, frozen=True, forbid_unknown_fields=True):
    """For a new player too. What is left out stays as it is."""

    name: str | None = None
    character: Character | None = None
    colour: SeatColour | None = None
    hat: Hat | None = None
    scene: Scene | None = None
    family: Family | None = None
    mix: tuple[str, ...] | None = None
    """An own mix to keep."""
    forget_mix: tuple[str, ...] | None = None
    dismiss: str | None = None
    """A table to leave out of the unfinished games, until the player is next at it."""


class PlayerCard(Struct, frozen=True):
    id: str
    """It proves nothing, so others at a table may see it."""
    name: str
    character: Character
    colour: SeatColour
    hat: Hat
    scene: Scene


class PlayerList(Struct, frozen=True):
    players: tuple[PlayerCard, ...]
    more: bool = False


class PlayerLink(Struct, frozen=True):
    secret: str
    """The link is `/players#take=SECRET`."""


class PlayerClaim(Struct, frozen=True, forbid_unknown_fields=True):
    secret: str


class PlayerTables(Struct, frozen=True):
    tables: tuple[TableSummary, ...]
    """The latest comes first."""
    dismissed: tuple[str, ...]
    more: bool


class Member(Struct, frozen=True):
    """Whoever had a seat in a game."""

    name: Annotated[str, Meta(max_length=80)]
    bot: Annotated[str, Meta(max_length=20)] | None = None
    gentle: bool = False
    player: Annotated[str, Meta(max_length=40)] | None = None


class DayScore(Struct, frozen=True):
    blocks: int | None
    """Of a first try that is over and counts."""
    medal: Medal | None
    hinted: bool
    """The first try had a hint, and does not count."""
    tried: bool
    """The first try is over, so further games are practice."""
    table: str | None
    """Where the first try is under way, or was played."""
    round: int | None
    best: int
    """Practice included."""


class PuzzleScore(Struct, frozen=True):
    solved: bool
    star: bool
    hints: int
    misses: int


class PersonalBest(Struct, frozen=True):
    unit: BestUnit
    """Blocks stacked alone, or levels built together."""
    amount: int
    way: str
    """One of "physics", "steady" and "gentle"."""
    blocks: str
    """A set's name, or "own"."""
    house_rules: tuple[str, ...]
    team: tuple[Member, ...]
    """Empty for a game alone, and for a best from before teams were told apart."""


class GameResult(Struct, frozen=True):
    started: Annotated[int, Meta(ge=0, lt=2**36)]
    result: Literal["won", "toppled", "stood", "alone", "together"]
    stacked: Annotated[int, Meta(ge=0, lt=2**31)]
    others: Annotated[tuple[Member, ...], Meta(max_length=MAX_PLAYERS)]
    winner: int | None = None
    """Which of the others won."""
    table: str | None = None
    round: int | None = None


class Rival(Struct, frozen=True):
    who: Member
    games: int
    wins: int
    losses: int
    """The games that the rival won."""


class Progress(Struct, frozen=True):
    player: PlayerCard
    streak: int
    days: dict[str, DayScore]
    puzzles: dict[str, PuzzleScore]
    """By name: a number, a date, or "s" and a small puzzle's number."""
    trials: dict[str, int]
    """The most stars that they have won at each, by its id."""
    beaten: tuple[str, ...]
    beaten_gently: tuple[str, ...]
    """Those of `beaten` that have lost only to a gentle seat."""
    bests: tuple[PersonalBest, ...]
    games: tuple[GameResult, ...]
    """The latest, newest first."""
    rivals: tuple[Rival, ...]
    family: Family | None
    mixes: tuple[tuple[str, ...], ...]
    """Newest first."""
    linked: bool
    """A link to this player is out."""
    devices: int


class BrowserVisit(Struct, frozen=True):
    token: str
    seen: Annotated[int, Meta(ge=0)] = 0
    """In ms since 1970."""
    dismissed: bool = False


class BrowserKeys(Struct, frozen=True, forbid_unknown_fields=True):
    """What the first release left in a browser."""

    keys: dict[str, str] = {}
    """Each key without "stacko.", and its text."""
    tables: Annotated[dict[str, BrowserVisit], Meta(max_length=50)] = {}


class KeysTaken(Struct, frozen=True):
    taken: tuple[str, ...]
    """The host now has these, so the browser can let them go. A table is "table.CODE"."""
