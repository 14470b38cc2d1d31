"""The bodies of the HTTP routes' answers."""

from typing import Literal, get_args

from msgspec import Struct

from stacko.protocol.requests import Settings, TwistName
from stacko.protocol.views import DemandView, ParsedMove, Stage


class PlayerView(Struct, frozen=True):
    name: str
    bot: str | None
    gentle: bool


class GameSummary(Struct, frozen=True):
    round: int
    started: int
    players: tuple[PlayerView, ...]
    stacked: int
    loser: int | None
    share: str | None
    """The path of a read-only link to it, once it is finished."""


class TableSummary(Struct, frozen=True):
    code: str
    link: str | None
    stage: Stage
    players: tuple[PlayerView, ...]
    settings: Settings
    position: str | None
    games: tuple[GameSummary, ...]
    may_delete: bool
    """The asker made this table, or owns the server."""


class TableList(Struct, frozen=True):
    tables: tuple[TableSummary, ...]
    """The latest to change comes first. Each has only its last game."""
    more: bool


class NetworkAddress(Struct, frozen=True):
    address: str
    adapter: str


class Phones(Struct, frozen=True):
    address: str | None
    """Where phones can reach the server. None while they cannot."""
    choices: tuple[NetworkAddress, ...]
    """The one that phones are likeliest to reach comes first."""
    arrived: bool
    """Another device has come by that address."""


class ServerSummary(Struct, frozen=True):
    keep_days: int
    """0 keeps tables for good."""
    link: str | None
    store: str
    """Tells one store from another at the same address."""
    full: bool
    """New tables are being turned away just now."""
    owner: bool
    """The asker owns the server."""
    phones: Phones | None
    """For the owner, unless the server was started with an address of its own."""
    quit: bool
    """The asker can stop the server."""
    backups: bool
    """The asker can download and restore a backup."""
    players: bool
    """The asker can see every player, and give one back to a device."""
    twists: tuple[TwistName, ...] = get_args(TwistName)
    links: bool = False
    """Other browsers can use this host, so a link can take a player to one."""
    twin: bool = False
    """Asked at localhost, and 127.0.0.1 answers on the same port."""


class ReplayStep(Struct, frozen=True):
    seat: int
    move: str
    block: str | None
    motion: bytes
    stand_in: bool
    parsed: ParsedMove | None
    """None for the fall."""


class Replay(Struct, frozen=True):
    players: tuple[PlayerView, ...]
    blocks: tuple[str, ...]
    poses: bytes
    steps: tuple[ReplayStep, ...]
    crash: bytes
    loser: int | None
    turning_point: int | None
    """The number of the step after which the loser was provably lost. 0 is the start."""
    cooperative: bool
    """The players built together, so nobody is to be blamed."""
    twist: str | None
    marked: tuple[int, ...]
    out_of_time: bool


class Highlight(Struct, frozen=True):
    kind: Literal["trap", "boldest", "closest", "last_match"]
    seat: int
    block: str
    amount: float
    """The blocks that lay on the boldest pull, or the mm that the closest call moved the tower."""
    stand_in: bool
    """A bot made the take for the seat's person."""


class Ending(Struct, frozen=True):
    story: tuple[Highlight, ...]
    fall: Replay
    """The last moves alone."""


class Ruling(Struct, frozen=True):
    to_move: int
    clockwise: bool
    asked: DemandView
    skipped: int | None
    """The seat that the last entry passed over."""
    loser: int | None
    winner: int | None


class Problem(Struct, frozen=True):
    """The body of an HTTP refusal."""

    error: str
    message: str
    move: int | None = None
    where: str | None = None
    """The damaged part of a progress file: a key, or a line's number."""
