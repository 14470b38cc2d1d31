"""Whose turn it is and what is asked of them: all of a game but its tower."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache

from stacko.rules.blocks import BLOCKS, DRAW_TWO, NUMBERS, REVERSE, SKIP, WILD, Block
from stacko.rules.demand import ANYTHING, DEMANDS, NAME_A_COLOUR, Demand
from stacko.rules.errors import SetupError, check_choice, quote

MAX_PLAYERS = 10
HOUSE_RULES = ("symbols", "reverse-skips", "paid-number", "mercy")


@dataclass(frozen=True, slots=True)
class Outcome:
    """Who knocked the tower over, and who won, if anyone did."""

    loser: int
    winner: int | None


@dataclass(frozen=True, slots=True)
class Turn:
    """A state of a small machine. Each step is worked out once and then looked up."""

    players: int
    house_rules: frozenset[str]
    to_move: int
    clockwise: bool = True
    previous: int | None = None
    demand: Demand = ANYTHING
    _steps: dict[int | str | None, Turn] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    def after_stacking(self, code: int) -> Turn:
        try:
            return self._steps[code]
        except KeyError:
            return self._learn(code, self._effect_of(BLOCKS[code]))

    def after_naming(self, colour: str) -> Turn:
        return self._steps.get(colour) or self._learn(colour, self._passed(DEMANDS[colour]))

    def without_demand(self) -> Turn:
        """The demand is dropped, with whatever is still owed of a Draw Two."""
        return self._steps.get(None) or self._learn(None, replace(self, demand=ANYTHING))

    def _effect_of(self, block: Block) -> Turn:
        house = self.house_rules
        colour, like_the_block = DEMANDS.get(block.colour or ""), DEMANDS.get(str(block))
        if block.face == WILD:
            return replace(self, demand=NAME_A_COLOUR)
        if block.face == DRAW_TWO:
            return self._passed(DEMANDS[f"{block.colour}+2"])
        assert colour and like_the_block
        if self.demand.owed == 2:
            return replace(self, demand=DEMANDS[f"{block.colour}+1"])
        if self.demand.owed == 1:
            return self._passed(like_the_block if "paid-number" in house else colour)
        if block.face in NUMBERS:
            return self._passed(like_the_block)
        demand = like_the_block if "symbols" in house else colour
        if block.face == SKIP:
            return self._passed(demand, seats=2)
        assert block.face == REVERSE
        skips = self.players == 2 and "reverse-skips" in house
        return replace(self, clockwise=not self.clockwise)._passed(demand, seats=2 if skips else 1)

    def _passed(self, demand: Demand, seats: int = 1) -> Turn:
        """The mover has finished, and play moves on."""
        to_move = (self.to_move + (seats if self.clockwise else -seats)) % self.players
        previous = self.previous if to_move == self.to_move else self.to_move
        return replace(self, to_move=to_move, previous=previous, demand=demand)

    def _learn(self, step: int | str | None, turn: Turn) -> Turn:
        self._steps[step] = turn = shared(turn)
        return turn


class TurnTaking:
    """What a `Game` and a `RealTower` both tell."""

    __slots__ = ()

    _turn: Turn
    _fallen: bool

    @property
    def players(self) -> int:
        return self._turn.players

    @property
    def to_move(self) -> int:
        """The seat whose move it is, or the loser once the tower has fallen."""
        return self._turn.to_move

    @property
    def clockwise(self) -> bool:
        return self._turn.clockwise

    @property
    def previous(self) -> int | None:
        """The last seat other than the mover's to finish a turn."""
        return self._turn.previous

    @property
    def house_rules(self) -> frozenset[str]:
        return self._turn.house_rules

    @property
    def demand(self) -> Demand:
        return self._turn.demand

    @property
    def outcome(self) -> Outcome | None:
        if not self._fallen:
            return None
        if self.previous is None and self.players == 2:
            return Outcome(self.to_move, 1 - self.to_move)
        return Outcome(self.to_move, self.previous)


@cache
def shared(turn: Turn) -> Turn:
    """The one instance of this turn, so that every game gains from the steps it has learnt."""
    return turn


def first_turn(players: int, first: int, house_rules: Iterable[str]) -> Turn:
    if not _is_whole(players) or not 1 <= players <= MAX_PLAYERS:
        raise SetupError(
            "bad_players", f"a game has 1 to {MAX_PLAYERS} players, not {quote(players)}"
        )
    if not _is_whole(first) or not 0 <= first < players:
        raise SetupError(
            "bad_seat",
            f"the first player sits in a seat from 0 to {players - 1}, not {quote(first)}",
        )
    single = isinstance(house_rules, str) or not isinstance(house_rules, Iterable)
    names = [house_rules] if single else list(house_rules)
    for name in names:
        check_choice(name, HOUSE_RULES, "house rule")
    return shared(Turn(players, frozenset(map(str, names)), first))


def _is_whole(number: object) -> bool:
    return isinstance(number, int) and not isinstance(number, bool)
