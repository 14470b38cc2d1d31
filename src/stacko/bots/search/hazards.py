"""How likely a take is to lose the game at a real tower, from what a person knows of the block."""

from stacko.bots.bot import Feels
from stacko.bots.search.state import SearchSpace, State
from stacko.rules import SLOTS, Move

_ByFeel = dict[str | None, float]

# The falls of a careful hand, and the chance that a player gives up the right move in fear of one.
_SIDE: _ByFeel = {None: 0.008, "loose": 0.003, "snug": 0.012, "tight": 0.05}
_HIGH_SIDE: _ByFeel = {None: 0.02, "loose": 0.003, "snug": 0.025, "tight": 0.08}
_LOADED_CENTRE: _ByFeel = {None: 0.05, "loose": 0.01, "snug": 0.03, "tight": 0.2}
_HIGH_CENTRE: _ByFeel = {None: 0.2, "loose": 0.01, "snug": 0.07, "tight": 0.45}
_LIGHT = 10
"""Under fewer blocks than this one often bears them all, and they follow even a tap."""
_STEADY_UNTIL, _WOBBLE = 18, 0.003
"""Each block stacked beyond so many adds this to the hazard of all but a loose one."""


class Hazards:
    def __init__(self, space: SearchSpace, felt: Feels) -> None:
        game = space.game
        self._felt, self._locks = felt, space.start[8]
        levels = len(game.levels)
        self._loads = [game.blocks_above(level) for level in range(levels + 3)]
        """By level, from 1."""
        self._beyond_steady = 3 * levels - self._loads[0] - _STEADY_UNTIL
        self._feels = {3 * m.level - 2 + SLOTS.index(m.slot): feel for m, feel in felt.items()}

    def now(self, take: Move) -> float:
        return self._hazard(take.slot == "b", self._loads[take.level], self._felt.get(take), 0)

    def later(self, state: State, block: int, stacked: int) -> float:
        """In a position that the search has reached by stacking so many more blocks."""
        lock = state[8][block]
        level, centre = lock[0], lock[0].bit_count() == 3
        if lock is not self._locks[block]:
            return self._hazard(centre, 0, None, stacked)
        feel = self._feels.get(block) if state[0] & level == level else None
        return self._hazard(centre, self._loads[(block + 2) // 3] + stacked, feel, stacked)

    def _hazard(self, centre: bool, load: int, feel: str | None, stacked: int) -> float:
        high, loaded = (_HIGH_CENTRE, _LOADED_CENTRE) if centre else (_HIGH_SIDE, _SIDE)
        own = (high if load < _LIGHT else loaded)[feel]
        beyond = self._beyond_steady + stacked
        return own + _WOBBLE * min(beyond, 30) if beyond > 0 and feel != "loose" else own
