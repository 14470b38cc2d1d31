"""Who is at a table and what they have agreed: all that is stored of it but the games."""

import secrets
import unicodedata
from datetime import UTC, datetime
from random import Random

from msgspec import Struct

from stacko.rules import MAX_PLAYERS, Game
from stacko.server.limits import MAX_NAME
from stacko.server.messages import Stage
from stacko.server.requests import HandName, Level, SeatOptions, Settings, TableOptions
from stacko.table.commands import RefusedError

_BOT_NAMES = ("Pip", "Bolt", "Juno", "Otto", "Mika", "Tess", "Rivet", "Kiki", "Bruno", "Zed")
# Line breaks, controls and the marks that turn other people's text around.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = {"LRO", "RLO", "LRE", "RLE", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Seat(Struct):
    name: str
    bot: Level | None = None
    hand: HandName | None = None
    guest: str | None = None
    vacated: bool = False
    """Its player has gone. A bot finishes the game, and then the seat goes too."""
    wins: int = 0
    topples: int = 0


class Guest(Struct):
    """One browser or program. It may hold several seats."""

    token_hash: str
    last_id: int = 0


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

    def seats_of(self, guest: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.guest == guest]

    def add_seat(self, wanted: SeatOptions, guest: str | None) -> None:
        if len(self.seats) >= MAX_PLAYERS:
            raise RefusedError("table_full", f"a table has at most {MAX_PLAYERS} seats")
        name = checked_name(wanted.name)
        if wanted.bot:
            taken = {seat.name for seat in self.seats}
            name = name or next(free for free in _BOT_NAMES if free not in taken)
        self.seats.append(Seat(name, wanted.bot, wanted.hand, None if wanted.bot else guest))

    def build(self, first: int | None) -> None:
        """Put a tower in the tray. With no `first`, lots decide who builds it."""
        if not self.seats:
            raise RefusedError("no_players", "a game needs at least one player")
        if len(self.seats) > 1:
            self.daily = None
        if first is None:
            first = Random(self.seed).randrange(len(self.seats))
        game = Game.new(
            len(self.seats), self.seed, first=first, house_rules=self.settings.house_rules
        )
        self.stage, self.start = "build", str(game)

    def next_tower(self) -> None:
        if not self.daily:
            self.seed = Random(f"after {self.seed}").getrandbits(63)

    def begin(self) -> None:
        self.stage = "play"
        self.round += 1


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
        today = datetime.now(UTC).date()
        party.daily, party.seed = today.isoformat(), today.toordinal()
    if game:
        if game.outcome:
            raise RefusedError("game_over", "in that position the tower has already fallen")
        if game.players != len(party.seats):
            raise RefusedError(
                "bad_options",
                f"the position has {game.players} players, and there are {len(party.seats)} seats",
            )
        party.start = str(game)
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


def checked_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed).strip()
    if len(name) > MAX_NAME:
        raise RefusedError("name_too_long", f"a name has at most {MAX_NAME} characters")
    for character in name:
        if (
            unicodedata.category(character) in _UNPRINTABLE
            or unicodedata.bidirectional(character) in _REORDERING
        ):
            raise RefusedError(
                "bad_name", f"a name cannot hold the control character U+{ord(character):04X}"
            )
    return name
