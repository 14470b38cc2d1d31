"""All that a client can send: the options for a new table, and the commands on its socket."""

from datetime import date
from typing import Annotated, Literal, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType, json

from stacko.errors import RefusedError
from stacko.protocol.commands import Command
from stacko.rules import MAX_BLOCKS, MAX_PLAYERS

T = TypeVar("T")

LadderBot = Literal["tumble", "dash", "doodle", "tock", "moss", "vix", "sage", "atlas"]
BotLevel = Literal["easy", "medium", "hard", LadderBot]
HandName = Literal["careful", "blind", "hasty"]
HouseRule = Literal["symbols", "reverse-skips", "paid-number", "mercy"]
TwistName = Literal["ice", "wobbly", "heavy", "dark", "gold", "hurry", "die", "ruin"]
Emoji = Literal["👏", "😱", "😂", "🤞", "😎", "🐢"]
Character = Literal["fox", "cat", "owl", "frog", "bear", "rabbit", "pig", "panda", "lion", "seal"]
SeatColour = Literal[
    "orange", "sky", "pink", "lime", "violet", "teal", "lemon", "coral", "sand", "silver"
]
SeatNumber = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
MAX_TEAMS = 4
Team = Annotated[int, Meta(ge=0, le=MAX_TEAMS)]
"""0 is no team."""
MAX_GAMES = 10
MAX_MESSAGE = 2_000
"""Bytes in one message on a socket."""
MAX_OPTIONS = 16_000
"""Bytes in a new table's options."""
MAX_PROGRESS = 16_000_000
"""Bytes in a progress file."""
MAX_NAME = 20
"""Characters in a player's name."""
FIRST_DAY = date(2026, 1, 1)
"""Its tower is number 1."""


_HouseRules = Annotated[tuple[HouseRule, ...], Meta(max_length=4)]
_Twists = Annotated[tuple[TwistName, ...], Meta(max_length=50)]
_Seconds = Annotated[int, Meta(ge=5, le=600)]
_Games = Annotated[int, Meta(ge=1, le=MAX_GAMES)]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    physics: bool = True
    house_rules: _HouseRules = ()
    first: SeatNumber | None = 0
    """None draws lots."""
    timer: _Seconds | None = None
    """Seconds for each take, stack and naming of a colour."""
    hints: bool = True
    games: _Games = 1
    """More than one make a match."""
    together: bool = False
    """Everyone builds for height, and nobody wins or loses."""
    blocks: str | tuple[str, ...] | None = None
    """A set's name, or its blocks. None leaves the choice to the format."""
    twists: _Twists = ()
    """Those to deal, one to a game. A match's first game has none."""
    finale: bool = False
    """A match's last game counts double."""
    trial: str | UnsetType = UNSET
    """The id of a trial, which has its own tower and settings."""


class SettingsChange(Struct, frozen=True, forbid_unknown_fields=True):
    """A setting that is left out stays as it is."""

    physics: bool | UnsetType = UNSET
    house_rules: _HouseRules | UnsetType = UNSET
    first: SeatNumber | UnsetType | None = UNSET
    timer: _Seconds | UnsetType | None = UNSET
    hints: bool | UnsetType = UNSET
    games: _Games | UnsetType = UNSET
    together: bool | UnsetType = UNSET
    blocks: str | tuple[str, ...] | UnsetType | None = UNSET
    twists: _Twists | UnsetType = UNSET
    finale: bool | UnsetType = UNSET


class SeatOptions(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = ""
    bot: BotLevel | None = None
    hand: HandName | None = None
    gentle: bool = False
    """With physics, this seat gets help with its pulls, as a small child needs."""
    character: Character | None = None
    colour: SeatColour | None = None
    """It is given only if it is free."""
    player: str | None = None
    """One of this device's players. Their name and look fill in what is left out."""
    team: Team = 0


class TableOptions(Settings, frozen=True):
    seats: Annotated[tuple[SeatOptions, ...], Meta(max_length=MAX_PLAYERS)] | None = None
    start: bool = False
    """Go past the lobby."""
    gentle: Annotated[tuple[str, ...], Meta(max_length=MAX_PLAYERS)] = ()
    """Whoever sits down under one of these names gets a gentle seat."""
    seed: Annotated[int, Meta(ge=0, lt=2**53)] | None = None
    position: str | None = None
    daily: bool = False
    day: date | None = None
    """That date's tower, at every rematch too."""
    utc_offset: Annotated[int, Meta(ge=-720, le=840)] = 0
    """The player's clock, in minutes ahead of UTC. A streak's day ends at their own midnight."""


class PuzzleTry(Struct, frozen=True, forbid_unknown_fields=True):
    moves: Annotated[tuple[str, ...], Meta(max_length=200)]
    """Every move so far, the defence's too."""
    move: str
    player: str | None = None


class PuzzleHint(Struct, frozen=True, forbid_unknown_fields=True):
    player: str | None = None


class RefereeLog(Struct, frozen=True, forbid_unknown_fields=True):
    """All that has happened in a game on a real tower."""

    players: int
    first: int = 0
    house_rules: _HouseRules = ()
    entries: Annotated[tuple[str, ...], Meta(max_length=2_000)] = ()
    """Each a block such as `R3`, an overruled `!R3`, a colour as `=G`, `none` or `fell`."""


class OwnerProof(Struct, frozen=True, forbid_unknown_fields=True):
    """The ticket from an owner's link, or else the server's key."""

    ticket: str = ""
    key: str = ""


class PhonesChange(Struct, frozen=True, forbid_unknown_fields=True):
    open: bool
    address: str | None = None
    """One of the choices. None takes the first."""


class _Request(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


class Sit(_Request, frozen=True, tag="sit"):
    """Add a seat: one's own, or a bot's if the host asks. During a game it is for the next."""

    name: str = ""
    bot: BotLevel | None = None
    hand: HandName | None = None
    gentle: bool = False
    player: str | None = None


class Edit(_Request, frozen=True, tag="edit"):
    seat: SeatNumber | None = None
    name: str | None = None
    bot: BotLevel | None = None
    hand: HandName | None = None
    seat_id: int | None = None
    """In place of `seat`, which shifts when another seat goes."""
    gentle: bool | None = None
    character: Character | None = None
    colour: SeatColour | None = None
    player: str | None = None
    """For one's own seat, which takes their name and look."""
    team: Team | None = None


class Remove(_Request, frozen=True, tag="remove"):
    seat: SeatNumber | None = None
    seat_id: int | None = None


class Allow(_Request, frozen=True, tag="allow"):
    """Let a removed guest sit again."""

    guest: str


class Give(_Request, frozen=True, tag="give"):
    """Hand an absent player's seat to a guest."""

    seat_id: int
    guest: str


class Reclaim(_Request, frozen=True, tag="reclaim"):
    """Become the host, as the server's owner or by its key."""

    key: str | None = None


class Leave(_Request, frozen=True, tag="leave"):
    """Give up one's seats and the host's role."""


class Configure(_Request, frozen=True, tag="configure"):
    settings: SettingsChange


class Start(_Request, frozen=True, tag="start"):
    """Leave the lobby and build the tower."""


class Shuffle(_Request, frozen=True, tag="shuffle"):
    pass


class Pick(_Request, frozen=True, tag="pick"):
    """Choose one of the twists on offer."""

    twist: TwistName


class Lift(_Request, frozen=True, tag="lift"):
    """Take the tray away and begin."""


class Rematch(_Request, frozen=True, tag="rematch"):
    """Play again. At a trial's table this can be asked at any moment."""

    trial: str | None = None
    """Go on to another trial."""


class Reopen(_Request, frozen=True, tag="reopen"):
    """Go back to the lobby."""


class React(_Request, frozen=True, tag="react"):
    emoji: Emoji


class Shine(_Request, frozen=True, tag="shine"):
    """Show the others where the mover's torch points."""

    block: Annotated[int, Meta(ge=0, lt=MAX_BLOCKS)]


class Hint(_Request, frozen=True, tag="hint"):
    pass


class Call(_Request, frozen=True, tag="call"):
    """Say how another player's take will end."""

    result: Literal["holds", "falls"]


class Hurry(_Request, frozen=True, tag="hurry"):
    """Let the bots' turns pass faster, for someone who plays alone with them."""

    on: bool = True


Seating = Sit | Edit | Remove | Allow | Give | Reclaim | Leave
Arrangement = Seating | Configure | Start | Shuffle | Pick | Lift | Rematch | Reopen | Call


class Hello(_Request, frozen=True, tag="hello"):
    token: str | None = None
    version: Annotated[int, Meta(ge=1, lt=2**31)] = 1
    screen: bool = False
    """Only show the table: a screen has no seat and is never the host."""
    program: bool = False
    """A program can sit and play, but is never made the host."""
    player: str | None = None
    """Who is playing on this device. They get their seat back, unless it is in use."""


class Ping(_Request, frozen=True, tag="ping"):
    pass


class Do(_Request, frozen=True, tag="do"):
    id: Annotated[int, Meta(ge=1, lt=2**53)]
    """Higher than this guest's last, so that a command sent twice is followed once."""
    command: Command | Arrangement | React | Shine | Hint | Hurry


ClientMessage = Hello | Ping | Do


def decode(data: str | bytes, decoder: json.Decoder[T]) -> T:
    try:
        return decoder.decode(data)
    except ValueError as error:
        raise RefusedError("bad_message", str(error)[:200]) from None
    except RecursionError:
        raise RefusedError("bad_message", "the JSON nests too deep") from None
