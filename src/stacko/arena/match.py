"""What is to be played, and how each game came out."""

from math import inf
from random import Random
from typing import get_args

from msgspec import Struct

from stacko.bots import check_seconds
from stacko.bots.custom.loading import check_name
from stacko.bots.ladder import rung_named
from stacko.protocol.requests import HandName
from stacko.rules import Game, SetupError
from stacko.rules.errors import check_choice, quote
from stacko.rules.sets import block_set


class Match(Struct, frozen=True):
    """A number of games between the same bots. Each game follows from its number alone."""

    bots: tuple[str, ...]
    """One for each seat: a built-in or ladder name, `module:Class` or `file.py:Class`."""
    games: int = 100
    seed: int = 0
    seconds: float = 0.2
    """How long `expert` and `veteran` think about a move."""
    limit: float | None = None
    """The seconds over one move that forfeit a game. See `move_limit` for the default."""
    house_rules: tuple[str, ...] = ()
    hand: str | None = None
    """The hand that moves the blocks with physics, or None for steady hands.

    With physics, a bot of the ladder brings its own.
    """
    blocks: str | tuple[str, ...] | None = None
    """A block set's name, or its blocks. None is the standard set."""
    first_game: int = 0
    """The number at which the games begin."""

    def __post_init__(self) -> None:
        if isinstance(self.bots, str):
            raise SetupError("bad_bot", f"the bots are a list of names, not {quote(self.bots)}")
        for name in self.bots:
            check_name(name)
        self._tower(self.seed)
        if not isinstance(self.games, int) or self.games < 1:
            raise SetupError("bad_games", f"a match has at least 1 game, not {quote(self.games)}")
        if not isinstance(self.first_game, int) or self.first_game < 0:
            raise SetupError(
                "bad_games", f"games are numbered from 0, so there is no {quote(self.first_game)}"
            )
        check_seconds(self.seconds)
        if self.limit is not None and not 0 < self.limit < inf:
            raise SetupError(
                "bad_limit", f"the limit is a number of seconds above 0, not {quote(self.limit)}"
            )
        if self.hand is not None:
            check_choice(self.hand, get_args(HandName), "hand")

    @property
    def move_limit(self) -> float:
        # Generous, so that a busy machine does not decide a game.
        return 2 * self.seconds + 2 if self.limit is None else self.limit

    @property
    def numbers(self) -> range:
        return range(self.first_game, self.first_game + self.games)

    def entrant(self, number: int, seat: int) -> int:
        """Which of `bots` has this seat in this game. Everyone moves on a seat after each game."""
        return (seat - number) % len(self.bots)

    def seats(self, number: int) -> tuple[str, ...]:
        return tuple(self.bots[self.entrant(number, seat)] for seat in range(len(self.bots)))

    def hands(self, number: int) -> tuple[str, ...]:
        """The hand in each seat of this game."""
        if self.hand is None:
            return ("steady",) * len(self.bots)
        rungs = map(rung_named, self.seats(number))
        return tuple(rung.hand if rung else self.hand for rung in rungs)

    def tower_seed(self, number: int) -> int:
        """A tower is kept until every bot has played it from every seat."""
        return self._derived(f"tower {number // len(self.bots)}")

    def seat_seed(self, number: int, seat: int) -> int:
        return self._derived(f"game {number} seat {seat}")

    def import_seed(self, entrant: int) -> int:
        """For what a bot draws while it is imported."""
        return self._derived(f"import {entrant}")

    def start(self, number: int) -> Game:
        return self._tower(self.tower_seed(number))

    def _tower(self, seed: int) -> Game:
        blocks = None if self.blocks is None else block_set(self.blocks)
        return Game.new(len(self.bots), seed, house_rules=self.house_rules, blocks=blocks)

    def _derived(self, purpose: str) -> int:
        return int(Random(f"{self.seed} {purpose}").random() * 2**32)


class Forfeit(Struct, frozen=True, omit_defaults=True):
    reason: str
    position: str
    """Where the bot was to move, as `Game.parse` reads it."""
    traceback: str | None = None
    """If the bot raised an error."""
    command: str | None = None
    """Plays this game again."""


class Result(Struct, frozen=True, omit_defaults=True):
    number: int
    """The game's place in the match, from 0."""
    seats: tuple[str, ...]
    loser: int
    stacked: int
    simulated_seconds: float
    forfeit: Forfeit | None = None
    record: str | None = None
    """The file, if records are kept."""
