"""Who is at a table and what they have agreed: all that is stored of it but the games."""

import secrets
from datetime import UTC, date, datetime
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from stacko.errors import RefusedError
from stacko.protocol.requests import BotLevel, HandName, SeatOptions, Settings, TableOptions
from stacko.protocol.views import Stage
from stacko.rules import HOUSE_RULES, MAX_PLAYERS, STANDARD_SET, Game
from stacko.rules.blocks import MIN_BLOCKS
from stacko.server.names import bot_name, checked_name, distinct_name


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


class Guest(Struct):
    """One browser or program. It may hold several seats."""

    token_hash: str
    last_id: int = 0
    removed: bool = False
    name: str = ""
    """The name that they had when they were removed."""


class Party(Struct):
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

    def seats_of(self, guest: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.guest == guest]

    def add_seat(self, wanted: SeatOptions, guest: str | None, *, waiting: bool = False) -> None:
        self.require_room()
        seat = Seat("", wanted.bot, wanted.hand, None if wanted.bot else guest, id=self.seats_made)
        self.rename(seat, wanted.name)
        self.seats_made += 1
        (self.waiting if waiting or len(self.seats) >= MAX_PLAYERS else self.seats).append(seat)

    def require_room(self) -> None:
        if sum(not seat.vacated for seat in (*self.seats, *self.waiting)) >= MAX_PLAYERS:
            raise RefusedError("table_full", f"a table has at most {MAX_PLAYERS} seats")

    def rename(self, seat: Seat, typed: str) -> None:
        # A vacated seat is about to go, so its name is free.
        others = [s.name for s in (*self.seats, *self.waiting) if s is not seat and not s.vacated]
        name = checked_name(typed) or (bot_name(others) if seat.bot else "")
        seat.name = distinct_name(name, others)

    def build(self, first: int | None) -> None:
        """Put a tower in the tray. With no `first`, lots decide who builds it."""
        if not self.seats:
            raise RefusedError("no_players", "a game needs at least one player")
        if self.daily and len(self.seats) > 1:
            # The day's seed is no secret, so the towers that follow it would not be either.
            self.daily, self.seed = None, secrets.randbits(63)
        elif self.daily:
            self.choose_todays_tower()
        if first is None:
            first = Random(self.seed).randrange(len(self.seats))
        rules = self.settings.house_rules
        game = Game.new(
            len(self.seats), self.seed, first=first, house_rules=rules, blocks=self.blocks
        )
        self.stage, self.start = "build", str(game)
        self.trapped, self.stood_in, self.taken_by_stand_in = False, 0, False

    def choose_todays_tower(self) -> None:
        day = today()
        self.daily, self.seed = day.isoformat(), day.toordinal()

    def adopt(self, game: Game) -> None:
        """Keep a position's house rules and block set for the games after it."""
        rules = game.house_rules | set(self.settings.house_rules)
        if rules != set(self.settings.house_rules):
            kept = tuple(rule for rule in HOUSE_RULES if rule in rules)
            self.settings = replace(self.settings, house_rules=kept)
        in_game = (*(block for level in game.levels for block in level), game.held)
        blocks = sorted(str(block) for block in in_game if block)
        own = len(blocks) >= MIN_BLOCKS and blocks != sorted(map(str, STANDARD_SET))
        self.blocks = tuple(blocks) if own else None

    def next_tower(self) -> None:
        if not self.daily:
            self.seed = Random(f"after {self.seed}").getrandbits(63)

    def begin(self) -> None:
        self.stage = "play"
        self.round += 1


def today() -> date:
    return datetime.now(UTC).date()


def new_party(code: str, options: TableOptions) -> Party:
    """Raises `RefusedError` or `RulesError` for options that no table can have."""
    settings = Settings(*(getattr(options, name) for name in Settings.__struct_fields__))
    party = Party(code, settings, secrets.randbits(63) if options.seed is None else options.seed)
    game = None if options.position is None else Game.parse(options.position)
    for wanted in _seats(options, game):
        party.add_seat(wanted, None)
    if (settings.first or 0) >= max(len(party.seats), 1):
        raise RefusedError("no_such_seat", f"there is no seat {settings.first} to go first")
    if options.daily:
        if len(party.seats) != 1 or game or options.seed is not None:
            raise RefusedError(
                "bad_options", "the tower of the day is for one seat, with no seed or position"
            )
        party.choose_todays_tower()
    if game:
        if game.outcome:
            raise RefusedError("game_over", "in that position the tower has already fallen")
        if game.players != len(party.seats):
            raise RefusedError(
                "bad_options",
                f"the position has {game.players} players, and there are {len(party.seats)} seats",
            )
        party.start = str(game)
        party.adopt(game)
        party.begin()
    elif options.start:
        party.build(settings.first)
    return party


def _seats(options: TableOptions, game: Game | None) -> tuple[SeatOptions, ...]:
    if options.seats is not None:
        return options.seats
    if game or options.daily:
        return (SeatOptions(),) * (game.players if game else 1)
    return (SeatOptions(), SeatOptions(bot="medium"), SeatOptions(bot="medium"))
