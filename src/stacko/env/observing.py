"""What a policy is shown: the position, its legal actions, and what each of them does.

In the position's bits, whether a block is safe or what it matches has to be learnt anew for each
of 126 slots. A row for each action lets one small network judge them all.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from gymnasium.spaces import Box, Dict, Space
from numpy.typing import NDArray

from stacko.bots.custom.senses import Senses
from stacko.env.encoding import ACTIONS, LEVELS, action_mask, bit_spaces, observation
from stacko.rules import COLOURS, Game, Move, SetupError
from stacko.rules.blocks import BLOCKS, DRAW_TWO, MAX_BLOCKS, SKIP, WILD
from stacko.rules.errors import quote
from stacko.rules.tower import can_spare

Observed = dict[str, NDArray[Any]]


class MoveRow(NamedTuple):
    """From `again` on it is about the position once the block is stacked, or the colour named."""

    safe: float = 0
    centre: float = 0
    load: float = 0
    feel: float = 0
    lean: float = 0
    again: float = 0
    naming: float = 0
    owed: float = 0
    matches: float = 0
    skips: float = 0
    draw_twos: float = 0
    wilds: float = 0
    spare: float = 0
    scarcest: float = 0


COLUMNS = MoveRow._fields
"""The names of the columns of an observation's `moves`."""

_LOWEST = MoveRow(lean=-1)
_HIGHEST = MoveRow(*[MAX_BLOCKS] * len(COLUMNS))._replace(
    safe=1, centre=1, feel=3, lean=1, again=1, naming=1, owed=2
)
_FEELS = {None: 0, "loose": 1, "snug": 2, "tight": 3}
_TOWARDS_C = {"a": -1, "b": 0, "c": 1}
_COLOUR_OF = bytes([0, *(ord(block.colour or WILD) for block in BLOCKS.values())]).ljust(256)


def observed_space() -> Space[Any]:
    low, high = (np.array([row] * len(ACTIONS), np.float32) for row in (_LOWEST, _HIGHEST))
    return Dict({**bit_spaces(), "moves": Box(low, high)})


def observe(game: Game, senses: Senses | None = None, *, seat: int | None = None) -> Observed:
    """What `versus` shows the seat, which is the one to move unless it is given."""
    seat = game.to_move if seat is None else check_seat(seat, game.players)
    if (levels := len(game._slots()) // 3) > LEVELS:
        raise SetupError(
            "too_many_blocks", f"an observation holds {LEVELS} levels, and the tower has {levels}"
        )
    mask = action_mask(game, seat)
    moves = np.zeros((len(ACTIONS), len(COLUMNS)), np.float32)
    if mask.any():
        sensed = senses if senses and senses.physics else None
        moves[mask == 1] = [_row(game, move, sensed) for move in game.legal_moves]
    return {"observation": observation(game, seat), "action_mask": mask, "moves": moves}


def check_seat(seat: int, players: int) -> int:
    if seat not in range(players):
        raise SetupError("bad_seat", f"the seats go from 0 to {players - 1}, not {quote(seat)}")
    return int(seat)


def _row(game: Game, move: Move, senses: Senses | None) -> MoveRow:
    after = game.play(move)
    return MoveRow(
        safe=not after.outcome,
        centre=move.slot == "b",
        load=game.blocks_above(move.level) if move.kind == "take" else 0,
        feel=_FEELS[senses.felt.get(move)] if senses else 0,
        lean=_lean_towards(game, move, senses) if senses else 0,
        **({} if after.outcome else _left_by(game.to_move, after)),
    )


def _lean_towards(game: Game, move: Move, senses: Senses) -> float:
    if move.kind == "take":
        return _TOWARDS_C[move.slot] * max(-1.0, min(senses.overhangs[move.level - 1], 1.0))
    if move.kind == "stack":
        # The level being filled is two above the last one within reach.
        return _TOWARDS_C[move.slot] * senses.lean[(len(game._reachable) // 3 + 1) % 2]
    return 0.0


def _left_by(seat: int, game: Game) -> dict[str, float]:
    if game.held:
        # The slot makes no difference to what can be taken next.
        game = game.play(game.legal_moves[0])
    demand, tower = game.demand, game._reachable
    faces = [] if demand.naming else [game.block_at(take).face for take in game.safe_moves]
    spare = b"".join([_spare_colours(tower[n : n + 3]) for n in range(0, len(tower), 3)])
    return {
        "again": game.to_move == seat,
        "naming": demand.naming,
        "owed": demand.owed,
        "matches": len(faces),
        "skips": faces.count(SKIP),
        "draw_twos": faces.count(DRAW_TWO),
        "wilds": faces.count(WILD),
        "spare": len(spare),
        "scarcest": min(spare.count(ord(colour)) for colour in COLOURS),
    }


@cache
def _spare_colours(level: bytes) -> bytes:
    """The colour's letter for each block that the level can do without."""
    codes = (code for slot, code in enumerate(level) if code and can_spare(level, slot))
    return bytes(codes).translate(_COLOUR_OF)
