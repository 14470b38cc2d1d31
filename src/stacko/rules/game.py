"""One position of a game, and the moves that lead on from it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import compress
from typing import Any

from stacko.rules import notation
from stacko.rules.blocks import BLOCKS, EMPTY, Block, shuffled
from stacko.rules.moves import NAMES, TAKES, Move
from stacko.rules.refusals import refusal
from stacko.rules.tower import (
    EMPTY_LEVEL,
    IS_EMPTY,
    STACKS_INTO,
    can_spare,
    is_last_of_level,
    split,
)
from stacko.rules.turn import Turn, TurnTaking, first_turn, shared

Level = tuple[Block | None, Block | None, Block | None]

_BYTES = [bytes([code]) for code in range(len(BLOCKS) + 1)]
_blank = object.__new__


class Game(TurnTaking):
    """An immutable, hashable position. Make one with `Game.new` or `Game.parse`."""

    __slots__ = ("_cap", "_fallen", "_held", "_reachable", "_top", "_turn")

    _reachable: bytes
    _cap: bytes
    _top: bytes
    _held: int

    def __init__(self) -> None:
        raise TypeError("make a game with Game.new(...) or Game.parse(text)")

    @staticmethod
    def new(
        players: int = 2,
        seed: int | None = None,
        *,
        first: int = 0,
        house_rules: Iterable[str] = (),
        blocks: Iterable[Block | str] | None = None,
    ) -> Game:
        """A shuffled tower. A seed gives the same one in every release; no seed, a fresh one."""
        turn = first_turn(players, first, house_rules)
        slots = shuffled(blocks, seed)
        return _game(*split(slots + bytes(-len(slots) % 3)), EMPTY, turn, False)

    @staticmethod
    def parse(text: str) -> Game:
        """Read what `str(game)` writes."""
        slots, held, turn, fallen = notation.read(text)
        return _game(*split(slots), held, turn, fallen)

    @property
    def levels(self) -> tuple[Level, ...]:
        """The tower, bottom first, with None in an empty slot."""
        blocks = map(BLOCKS.get, self._slots())
        return tuple(zip(blocks, blocks, blocks, strict=True))

    @property
    def held(self) -> Block | None:
        """The block taken and not yet stacked."""
        return BLOCKS.get(self._held)

    @property
    def demand_dropped(self) -> bool:
        """A take is due and the demand does not bind it, for want of a match or through mercy."""
        demand = self._turn.demand
        if self._held or self._fallen or demand.colour is None:
            return False
        matches = self._reachable.translate(demand._matches)
        if "mercy" not in self._turn.house_rules:
            return 1 not in matches
        places = compress(range(len(matches)), matches)
        return not any(can_spare(self._reachable, place) for place in places)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Takes (unsafe ones too) from the bottom up, stacks from a to c, or the four colours."""
        if self._fallen:
            return ()
        if self._held:
            return STACKS_INTO[self._top.translate(IS_EMPTY)]
        turn = self._turn
        if turn.demand.naming:
            return NAMES
        takes = tuple(compress(TAKES, self._reachable.translate(turn.demand._matches)))
        if (not takes or "mercy" in turn.house_rules) and self.demand_dropped:
            return tuple(compress(TAKES, self._reachable))
        return takes

    @property
    def safe_moves(self) -> tuple[Move, ...]:
        """The legal moves that leave the tower standing by the steady-hands rule."""
        return tuple(filter(self.is_safe, self.legal_moves))

    @property
    def blocks(self) -> tuple[Block, ...]:
        """From the bottom of the tower up, and the held one last."""
        return tuple(BLOCKS[code] for code in (*self._slots(), self._held) if code)

    def blocks_above(self, level: int) -> int:
        """How many lie on this level, which counts from 1."""
        return sum(map(bool, self._slots()[3 * level :]))

    def block_at(self, take: Move) -> Block:
        """The block that a legal take would take."""
        return BLOCKS[self._reachable[take._place]]

    def check(self, move: Move | str) -> None:
        """Raise the `IllegalMoveError` that says why, unless the move is legal."""
        self.play(move)

    def is_safe(self, move: Move | str) -> bool:
        """Is the move legal, and does it leave the tower standing by the steady-hands rule?"""
        move = move if isinstance(move, Move) else Move.parse(move)
        if move.kind != "take":
            return move in self.legal_moves
        return self._turn_while_holding(move._place) is not None and can_spare(
            self._reachable, move._place
        )

    def play(self, move: Move | str, *, judged: bool = True) -> Game:
        """The game after a move.

        With `judged=False` the steady-hands rule does not judge a take, so that physics can, by
        calling `topple`. Taking a level's last block still ends the game: no tower stands on air.
        """
        if not isinstance(move, Move):
            move = Move.parse(move)
        kind, place = move.kind, move._place
        reachable, cap, top = self._reachable, self._cap, self._top
        if kind == "take":
            if turn := self._turn_while_holding(place):
                falls = (
                    not can_spare(reachable, place)
                    if judged
                    else is_last_of_level(reachable, place)
                )
                rest = reachable[:place] + b"\0" + reachable[place + 1 :]
                return _game(rest, cap, top, reachable[place], turn, falls)
        elif kind == "stack":
            if self._held and not top[place] and not self._fallen:
                top = top[:place] + _BYTES[self._held] + top[place + 1 :]
                if EMPTY not in top:
                    reachable, cap, top = reachable + cap, top, EMPTY_LEVEL
                turn = self._turn.after_stacking(self._held)
                return _game(reachable, cap, top, EMPTY, turn, False)
        elif self._turn.demand.naming and not self._fallen:
            return _game(reachable, cap, top, EMPTY, self._turn.after_naming(move.colour), False)
        raise refusal(self, move)

    def topple(self) -> Game:
        """The tower falls now, whatever the mover was doing, and the mover loses."""
        return _game(self._reachable, self._cap, self._top, self._held, self._turn, True)

    def with_turn(self, **changes: Any) -> Game:
        """The same tower with another `to_move`, `previous`, `demand` or number of `players`."""
        turn = shared(replace(self._turn, **changes))
        return _game(self._reachable, self._cap, self._top, self._held, turn, self._fallen)

    def _turn_while_holding(self, place: int) -> Turn | None:
        """The turn once the block at this place is taken, or None if it may not be."""
        turn = self._turn
        if self._held or self._fallen or place >= len(self._reachable):
            return None
        code = self._reachable[place]
        matches = turn.demand._matches[code]
        if matches and "mercy" not in turn.house_rules:
            return turn
        if code and self.demand_dropped:
            return turn.without_demand()
        return turn if matches else None

    def _slots(self) -> bytes:
        return self._reachable + self._cap + (self._top if any(self._top) else b"")

    def _position(self) -> notation.Position:
        return notation.Position(self._slots(), self._held, self._turn, self._fallen)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self is other or self._position() == other._position()

    def __hash__(self) -> int:
        return hash(self._position())

    def __str__(self) -> str:
        return notation.write(self._position())

    def __repr__(self) -> str:
        return f"Game.parse('{self}')"

    def __reduce__(self) -> tuple[Callable[[str], Game], tuple[str]]:
        return Game.parse, (str(self),)


def _game(reachable: bytes, cap: bytes, top: bytes, held: int, turn: Turn, fallen: bool) -> Game:
    game = _blank(Game)
    game._reachable = reachable
    game._cap = cap
    game._top = top
    game._held = held
    game._turn = turn
    game._fallen = fallen
    return game
