"""A game as arrays of zeros and ones, and its moves as numbers."""

from functools import lru_cache
from operator import index
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

from stacko.rules import COLOURS, MAX_PLAYERS, STANDARD_SET, Game, IllegalMoveError, Move
from stacko.rules.blocks import BLOCKS, EMPTY, FACE_NAMES, NUMBERS
from stacko.rules.errors import quote
from stacko.rules.moves import NAMES, STACKS, TAKES
from stacko.rules.turn import Turn

Bits = NDArray[np.int8]

# The tallest tower has one block to a level, but for its highest complete one.
LEVELS = len(STANDARD_SET) - 2
_TAKES = 3 * (LEVELS - 1)
ACTIONS = (*TAKES[:_TAKES], *STACKS, *NAMES)
"""The move that each action stands for."""
_FIRST_OF_KIND = {"take": 0, "stack": _TAKES}

_FACES = (*NUMBERS, *FACE_NAMES)
_SLOT = len(COLOURS) + len(_FACES)


def _one_hot(value: object, choices: tuple[object, ...] | range) -> bytes:
    return bytes(value == choice for choice in choices)


_BLOCK_BITS = {EMPTY: bytes(_SLOT)} | {
    code: _one_hot(block.colour, COLOURS) + _one_hot(block.face, _FACES)
    for code, block in BLOCKS.items()
}
_TOWER_SIZE = 3 * LEVELS * _SLOT
OBSERVATION_SIZE = _TOWER_SIZE + 2 * _SLOT + 4 + 2 * MAX_PLAYERS


def bit_spaces() -> dict[str, Space[Any]]:
    sizes = {"observation": OBSERVATION_SIZE, "action_mask": len(ACTIONS)}
    return {name: Box(0, 1, (size,), np.int8) for name, size in sizes.items()}


def move_of(action: Any) -> Move:
    """The move that an action stands for. A numpy or torch scalar will do."""
    try:
        if (number := index(action)) >= 0:
            return ACTIONS[number]
    except (TypeError, IndexError):
        pass
    raise IllegalMoveError(
        "bad_action", f"an action is a number from 0 to {len(ACTIONS) - 1}, not {quote(action)}"
    )


def observation(game: Game, seat: int) -> Bits:
    # Straight from the game's bytes: going through `levels` would halve the environment's speed.
    slots, held, turn, _ = game._position()
    bits = bytearray().join(map(_BLOCK_BITS.__getitem__, slots)).ljust(_TOWER_SIZE, b"\0")
    bits += _BLOCK_BITS[held]
    bits += _turn_bits(turn, seat)
    return np.frombuffer(bits, np.int8)


@lru_cache(maxsize=1 << 16)
def _turn_bits(turn: Turn, seat: int) -> bytes:
    demand, seats = turn.demand, range(MAX_PLAYERS)
    previous = None if turn.previous is None else (turn.previous - seat) % turn.players
    return (
        _one_hot(demand.colour, COLOURS)
        + _one_hot(demand.face, _FACES)
        + bytes([demand.owed == 1, demand.owed == 2, demand.naming, turn.clockwise])
        + _one_hot((turn.to_move - seat) % turn.players, seats)
        + _one_hot(previous, seats)
    )


def action_mask(game: Game, seat: int) -> Bits:
    mask = bytearray(len(ACTIONS))
    moves = game.legal_moves if seat == game.to_move else ()
    if moves is NAMES:
        mask[-len(NAMES) :] = b"\1" * len(NAMES)
    elif moves:
        first = _FIRST_OF_KIND[moves[0].kind]
        for move in moves:
            mask[first + move._place] = 1
    return np.frombuffer(mask, np.int8)
