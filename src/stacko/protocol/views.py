"""A room and its game, as every client is shown them."""

from typing import Literal

from msgspec import Struct

from stacko import geometry
from stacko.geometry import Pose
from stacko.protocol.events import Feel
from stacko.protocol.observation import SNUG_FROM, TIGHT_FROM, Layout, Stop
from stacko.protocol.requests import BotLevel, Character, HandName, SeatColour, Settings, TwistName
from stacko.protocol.trials import AttemptView, Hat, Scene
from stacko.rules import SLOTS, Demand, Game, Move, RealTower

Stage = Literal["lobby", "build", "play"]
DealName = Literal["shuffled", "daily", "position", "trial"]
ScoringName = Literal["single", "match", "together", "trial"]
BestUnit = Literal["blocks", "levels"]
Need = Literal["nothing", "to_stand", "to_win", "to_win_over", "to_win_with_help", "out"]
Feat = Literal[
    "gold", "close_calls", "traps", "load", "summit", "actions", "centres", "blocks", "stood",
    "toppled",
]  # fmt: skip
Occasion = Literal["first", "own_close_call", "close_call", "hit", "own_fall", "fall"]


class Measures(Struct, frozen=True):
    """A block's size in cm, and the resistances at which it feels snug and tight."""

    length: float
    width: float
    height: float
    pitch: float
    """From one block's centre to its neighbour's."""
    snug_from: float
    tight_from: float


MEASURES = Measures(
    geometry.LENGTH, geometry.WIDTH, geometry.HEIGHT, geometry.PITCH, SNUG_FROM, TIGHT_FROM
)


class ParsedMove(Struct, frozen=True):
    kind: Literal["take", "stack", "name"]
    level: int | None
    slot: str | None
    colour: str | None


class DemandView(Struct, frozen=True):
    colour: str | None
    face: str | None
    owed: int
    """How many blocks of a Draw Two are still to be taken."""
    naming: bool


class SeatView(Struct, frozen=True):
    name: str
    """Empty for a person who gave none."""
    bot: BotLevel | None
    hand: HandName | None
    guest: str | None
    present: bool
    stand_in: bool
    """A bot is moving for this person."""
    wins: int
    topples: int
    id: int
    """Stays with the seat when others come and go."""
    vacated: bool
    """Its player has gone, and a bot finishes the game."""
    hand_in_use: HandName | None
    """The hand with which a bot moves for this seat. None for one that only a ladder bot has."""
    gentle: bool
    character: Character
    """A bot is drawn as a robot whatever this is."""
    colour: SeatColour
    call: Literal["holds", "falls"] | None
    """What this player has said of the take under way."""
    call_points: int
    player: str | None
    hat: Hat
    team: int
    """From 1, or 0 for none."""


class Honour(Struct, frozen=True):
    feat: Feat
    amount: int


class MatchLine(Struct, frozen=True):
    seat: int
    place: int
    """From 1. Those whom no tie-break can part share one."""
    points: int
    last: int
    """The points from their latest game."""
    stacked: int
    side: int
    """Team mates have the same, and share their place and their points."""
    need: Need | None
    """Before a last game that counts double: what would make them the champion."""
    rival: int | None
    """For `to_win_over`, the seat that must knock the tower over."""
    honour: Honour | None
    """Once the match is over."""


class MatchView(Struct, frozen=True):
    played: int
    standings: tuple[MatchLine, ...]
    """Best first."""
    over: bool
    """Those in first place are the champions."""
    tallest: tuple[tuple[str | None, ...], ...]
    """Once it is over: the levels of its tallest tower, from the bottom."""
    started: int
    """When its first game began, in Unix time."""


class Offer(Struct, frozen=True):
    """The twists that `seat` may pick from, before the tray goes."""

    seat: int
    twists: tuple[TwistName, ...]


class Fuse(Struct, frozen=True):
    seconds: float
    burning: bool


class Tilt(Struct, frozen=True):
    """The table's slope down towards +x and -z, from now on. After the last it begins again."""

    slopes: tuple[float, ...]
    seconds_apart: float


class Remark(Struct, frozen=True):
    """What a bot has last spoken of. The page has its words."""

    seat: int
    occasion: Occasion


class FormatView(Struct, frozen=True):
    deal: DealName
    scoring: ScoringName
    taller: bool
    """The scoring has chosen a taller tower than the standard one."""
    cooperative: bool
    """Everyone builds together, so nobody wins, loses or is trapped."""
    can_shuffle: bool


class BestView(Struct, frozen=True):
    """For these players, with these settings."""

    unit: BestUnit
    before: int
    reached: int
    """In the present game. It is a new best once it is above `before`."""


class GuestView(Struct, frozen=True):
    """Someone at the table who has no seat in its game."""

    guest: str
    number: int
    """Tells guests with no name apart."""
    name: str
    present: bool
    removed: bool
    """They cannot sit until the host allows it."""


class GameView(Struct, frozen=True):
    position: str
    moves: int
    blocks: tuple[str, ...]
    """By block number."""
    layout: Layout
    to_move: int
    players: int
    clockwise: bool
    previous: int | None
    demand: str
    demand_dropped: bool
    held: int | None
    matches: tuple[int, ...]
    """The blocks that may be taken."""
    fatal: tuple[int, ...]
    """The matches whose level cannot spare them."""
    feels: dict[int, Feel]
    spots: dict[str, Pose]
    stacked: int
    loser: int | None
    winner: int | None
    trapped: bool
    """The present take, or else the latest, had no safe match."""
    stood_in: int
    """How many of the stacked blocks a bot took or stacked for a person."""
    asked: DemandView
    """`demand` in its parts."""
    stopped: Stop | None
    """Why the hand gave up the last pull, until a block is touched again."""
    gave_way: bool
    """The tower only sagged, which counts as a fall, and had to be tipped over."""
    lean: tuple[float, float]
    """Towards x and z, from -1 to 1. At 1 the weight is over the edge of a centre block."""
    trial: AttemptView | None
    marked: tuple[int, ...]
    """The blocks that the twist has made special: the iron ones, or the gold that is left."""
    gold: tuple[int, ...]
    """The seat that has won each gold block."""
    out_of_time: bool
    """The loser's fuse burnt out."""
    teams: tuple[tuple[int, ...], ...]
    """The seats of each side, if any has more than one."""
    waits: tuple[int, ...]
    """By seat, the turns until it plays, if no action block comes between."""
    remark: Remark | None


class Countdown(Struct, frozen=True):
    kind: Literal["timer", "grace", "tray"]
    seconds: float


class RoomView(Struct, frozen=True):
    code: str
    link: str | None
    """Where others join. None when only this machine can reach the server."""
    stage: Stage
    round: int
    """How many games have begun here."""
    host: str | None
    seats: tuple[SeatView, ...]
    watchers: int
    settings: Settings
    daily: str | None
    game: GameView | None
    countdown: Countdown | None
    trouble: str | None
    """Why play is paused: the code of a failure to save."""
    deputy: bool
    """`host` has the role only while the table's own host is away."""
    waiting: tuple[SeatView, ...]
    """Seats for the next game."""
    guests: tuple[GuestView, ...]
    screens: int
    match: MatchView | None
    best_levels: int
    """`best.before` for a tower built together, and otherwise 0."""
    hurried: bool
    format: FormatView
    best: BestView | None
    first_try: bool
    """This is its player's first try at the day's tower."""
    scene: Scene
    """The room that the table stands in: the choice of the first player who has made one."""
    twist: TwistName | None
    offer: Offer | None
    fuse: Fuse | None
    tilt: Tilt | None
    torch: bool
    """Colours are to be shown only where the mover shines it."""


def parsed_move(move: Move) -> ParsedMove:
    return ParsedMove(move.kind, move.level or None, move.slot or None, move.colour or None)


def demand_view(demand: Demand) -> DemandView:
    return DemandView(demand.colour, demand.face, demand.owed, demand.naming)


def skipped_seat(stacker: int, after: Game | RealTower, players: int) -> int | None:
    """Who misses a turn by the block that has just been stacked."""
    passed_on = not after.demand.naming and after.demand.owed != 1
    neighbour = (stacker + (1 if after.clockwise else -1)) % players
    return neighbour if passed_on and after.to_move != neighbour else None


def numbered_blocks(start: Game) -> tuple[str, ...]:
    """By block number: from the bottom of the starting tower up, and the held one last."""
    blocks = [*(block for level in start.levels for block in level), start.held]
    return tuple(str(block) for block in blocks if block)


def filled_slots(game: Game) -> int:
    """How many slots have ever held a block. Each stack adds one."""
    return len(SLOTS) * len(game.levels) - game.levels[-1].count(None)
