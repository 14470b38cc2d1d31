"""A game cut down to what decides it with steady hands, for searching.

Each block is one bit, so a set of blocks is an integer. A level matters only for the safe takes
that are left in it, a stack only for being in the centre or at a side, and the order of the
reachable levels not at all. Who moves next and what matches are asked of the rules, not restated.
"""

from __future__ import annotations

from dataclasses import replace
from functools import cache, cached_property
from operator import itemgetter
from random import Random

from stacko.rules import COLOURS, SLOTS, Game, Move
from stacko.rules.blocks import BLOCKS, CODES
from stacko.rules.demand import DEMANDS
from stacko.rules.turn import Turn

_DEMANDS = {demand: number for number, demand in enumerate(DEMANDS.values())}
_MEETS = {
    code: [number for demand, number in _DEMANDS.items() if demand.accepts(block)]
    for code, block in BLOCKS.items()
}
_RANK = itemgetter(0)
KEEPS_THE_MOVE = 1000
"""Ranks a take after which the mover goes again behind every take that passes the move on."""


class TurnState:
    """A turn of the rules, with its steps laid out for quick look-up."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self.mover = turn.to_move
        self.demand = _DEMANDS[turn.demand]
        self.colour = turn.demand.colour or ""

    @cached_property
    def after(self) -> dict[int, tuple[TurnState, ...]]:
        """By block code, what can follow stacking it: one ask, or four after a Wild."""
        return {code: _turn_states(self._turn.after_stacking(code)) for code in BLOCKS}

    @cached_property
    def dropped(self) -> TurnState:
        return _turn_state(self._turn.without_demand())


def _turn_states(turn: Turn) -> tuple[TurnState, ...]:
    turns = map(turn.after_naming, COLOURS) if turn.demand.naming else [turn]
    return tuple(map(_turn_state, turns))


@cache
def _turn_state(turn: Turn) -> TurnState:
    plain = replace(turn, previous=None, clockwise=turn.clockwise or turn.players <= 2)
    return TurnState(turn) if plain == turn else _turn_state(plain)


@cache
def _fingerprint(*codes: int) -> int:
    """A fingerprint of some blocks. Fingerprints are summed, so their order is lost."""
    return Random(bytes(codes)).getrandbits(88)


Lock = tuple[int, int, int]
"""What a take from a full level does: the blocks no longer safe, and changes to stuck and shape."""

State = tuple[int, TurnState, int, int, int, int, int, int, list[Lock]]
"""A position between turns, as a bare tuple for speed:

safe     the blocks that can be taken without a fall
ask      whose turn it is and what is asked
stuck    the demands, as bits, that a block which cannot be spared meets, and so keeps in force
shape    the summed fingerprints of the levels that have a safe block
cap      the blocks of the highest complete level
cap's shape
centre   the block in the centre of the top level, or 0
sides    the blocks at its sides
locks    by block
"""

SearchTake = tuple[int, int, TurnState]
"""The safe replies that it leaves (a rank: lower is more pressing), the block, and the next ask."""

Plan = tuple[Move, ...]
"""The moves from now until the next take is due."""


class SearchSpace:
    """One game's blocks as bits, and the plans open to the player to move."""

    def __init__(self, game: Game) -> None:
        self.game = game
        slots = [block for level in game.levels for block in level]
        slots += [None] * (3 if all(slots[-3:]) else 0)
        # A block is known by its place here, from 1, however often it moves later.
        self._codes = [0, *(CODES[block] if block else 0 for block in (*slots, game.held))]
        self._singles = [_fingerprint(code) for code in self._codes]
        self._matches = [0] * len(_DEMANDS)
        self._holds = [0] * len(self._codes)
        for block, code in enumerate(self._codes):
            for demand in _MEETS.get(code, ()):
                self._matches[demand] |= 1 << block
                # With mercy, a match that cannot be spared keeps no demand in force.
                self._holds[block] |= ("mercy" not in game.house_rules) << demand
        self._turn = Turn(
            game.players, game.house_rules, game.to_move, game.clockwise, None, game.demand
        )
        self.start = self._start(_turn_state(self._turn))

    def plans(self) -> dict[Plan, State]:
        """Every safe way to finish the mover's present step, and where it leads."""
        game = self.game
        turn, state = self._turn, self.start
        if game.outcome:
            return {}
        if game.demand.naming:
            return {(_name(ask),): (state[0], ask, *state[2:]) for ask in _turn_states(turn)}
        held = len(self._codes) - 1
        if game.held:
            takes = [(0, held, ask) for ask in state[1].after[self._codes[held]]]
        else:
            takes = self.takes(state)
        free = [slot for slot in range(3) if not self._codes[held - 3 + slot]]
        plans = {}
        for _, block, ask in takes:
            level, slot = divmod(block - 1, 3)
            take = () if game.held else (Move("take", level + 1, SLOTS[slot]),)
            name = () if BLOCKS[self._codes[block]].colour else (_name(ask),)
            for slot in free:
                plan = (*take, Move("stack", slot=SLOTS[slot]), *name)
                plans[plan] = self.after(state, block, ask, slot == 1)
        return plans

    def takes(self, state: State) -> list[SearchTake]:
        """The safe takes, the most pressing first. With none, the mover has lost."""
        safe, ask, stuck, _, cap, _, centre, sides, locks = state
        matches, codes, mover = self._matches, self._codes, ask.mover
        choice = safe & matches[ask.demand]
        if not choice and not stuck >> ask.demand & 1:
            choice, ask = safe, ask.dropped
        if (centre | sides).bit_count() == 2:
            safe |= cap
        after = ask.after
        takes = []
        while choice:
            block = choice.bit_length() - 1
            choice ^= 1 << block
            locked, held_fast, _ = locks[block]
            left = safe & ~locked
            for then in after[codes[block]]:
                replies = (left & matches[then.demand]).bit_count()
                if not replies and not (stuck | held_fast) >> then.demand & 1:
                    replies = left.bit_count()
                rank = KEEPS_THE_MOVE - replies if then.mover == mover else replies
                takes.append((rank, block, then))
        takes.sort(key=_RANK)
        return takes

    def after(self, state: State, block: int, then: TurnState, in_centre: bool) -> State:
        """The position once this block is taken and stacked."""
        safe, _, stuck, shape, cap, cap_shape, centre, sides, locks = state
        locked, held_fast, reshape = locks[block]
        shape += reshape if safe & locked == locked else -self._singles[block]
        safe &= ~locked
        if in_centre:
            centre = 1 << block
        else:
            sides |= 1 << block
        if centre and sides & (sides - 1):
            safe, shape, cap, locks = safe | cap, shape + cap_shape, centre | sides, locks.copy()
            cap_shape = self._lay(centre, sides, locks)
            centre = sides = 0
        return safe, then, stuck | held_fast, shape, cap, cap_shape, centre, sides, locks

    @staticmethod
    def places(state: State) -> tuple[bool, ...]:
        """The values of `in_centre` that the top level has room for."""
        centre, sides = state[6:8]
        if centre:
            return (False,)
        return (True,) if sides & (sides - 1) else (False, True)

    def key(self, state: State) -> tuple[object, ...]:
        """Equal for positions that differ only in ways that cannot change the result."""
        _, ask, stuck, shape, _, cap_shape, centre, sides, _ = state
        singles = self._singles
        while sides:
            side = sides.bit_length() - 1
            sides ^= 1 << side
            cap_shape += singles[side]
        return ask, stuck, shape, cap_shape, centre and self._codes[centre.bit_length() - 1]

    def _start(self, ask: TurnState) -> State:
        codes, locks = self._codes, [(0, 0, 0)] * len(self._codes)
        cap = len(codes) - 7
        safe = stuck = shape = 0
        for first in range(1, cap, 3):
            left, centre, right = level = range(first, first + 3)
            if all(codes[block] for block in level):
                safe |= 7 << first
                shape += self._lay(1 << centre, 1 << left | 1 << right, locks)
                continue
            for block in level:
                if codes[block] and codes[centre] and block != centre:
                    safe |= 1 << block
                    shape += self._singles[block]
                    locks[block] = (1 << block, 0, -self._singles[block])
                else:
                    stuck |= self._holds[block]
        cap_shape = self._lay(2 << cap, 5 << cap, locks)
        left, centre, right = (bool(codes[block]) << block for block in range(cap + 3, cap + 6))
        return safe, ask, stuck, shape, 7 << cap, cap_shape, centre, left | right, locks

    def _lay(self, centre: int, sides: int, locks: list[Lock]) -> int:
        """Note what each take from this full level would do, and return the level's shape."""
        codes, holds, singles = self._codes, self._holds, self._singles
        b, c = centre.bit_length() - 1, sides.bit_length() - 1
        a = (sides ^ 1 << c).bit_length() - 1
        shape = _fingerprint(codes[b], *sorted((codes[a], codes[c])))
        locks[a] = (1 << a | centre, holds[b], singles[c] - shape)
        locks[b] = (sides | centre, holds[a] | holds[c], -shape)
        locks[c] = (1 << c | centre, holds[b], singles[a] - shape)
        return shape


def _name(ask: TurnState) -> Move:
    return Move("name", colour=ask.colour)
