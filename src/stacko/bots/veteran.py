"""The bot that plays the real tower, where a block that will not come also loses games."""

from types import MappingProxyType

from stacko.bots.bot import Feels
from stacko.bots.expert import ExpertBot, think
from stacko.bots.search.budget import Budget
from stacko.bots.search.hazards import Hazards
from stacko.bots.search.odds import OddsSearch
from stacko.bots.search.state import Plan, SearchSpace, State
from stacko.rules import Game, Move

_WORTH_OF_A_WIN = 2.5
"""Makes a difference in chances comparable with the careful hand's fear of a snug block."""
_UNDECIDED, _HASTE = (0.3, 0.66), 0.9
"""Between these chances a side block counts for this much of its worth. It makes the game longer,
and a long game is decided by a wobble, not by skill."""
_OPEN, _GLANCE = 30, 0.1
"""With more safe blocks than this nothing is decided yet, and it uses this share of its budget."""


class VeteranBot(ExpertBot):
    """Keeps to blocks that should come easily, and leaves the next player those that will not."""

    _felt: Feels = MappingProxyType({})

    def remember(self, felt: Feels) -> None:
        """What the players' tests have shown of the tower as it now stands."""
        self._felt = felt

    def _worths(self, game: Game, chances: dict[Move, float]) -> dict[Move, float]:
        if next(iter(chances)).kind == "take":
            hazards = Hazards(SearchSpace(game), self._felt)
            undecided = game.players == 2 and _UNDECIDED[0] < max(chances.values()) < _UNDECIDED[1]
            for take in chances:
                # A block that has not been felt can still be tested, and left if it is tight.
                chances[take] *= 1 - hazards.now(take) * (1 if take in self._felt else 0.4)
                chances[take] *= _HASTE if undecided and take.slot != "b" else 1
        best = max(chances.values())
        return {m: max(1 - _WORTH_OF_A_WIN * (best - c), c / 20) for m, c in chances.items()}

    def _search(self, game: Game) -> dict[Plan, float]:
        """Each plan's chance of not losing, once its own block is out."""
        space, seat = SearchSpace(game), game.to_move
        plans, hazards = space.plans(), Hazards(space, self._felt)
        budget = Budget.of(self._seconds)
        budget.left *= _GLANCE if space.start[0].bit_count() > _OPEN else 1
        if game.players == 2:
            distinct = {space.key(state): state for state in plans.values()}
            found = OddsSearch(space, hazards).chances(seat, list(distinct.values()), budget)
            by_key = dict(zip(distinct, found, strict=True))
            return {plan: by_key[space.key(state)] for plan, state in plans.items()}

        def with_next_take(chance: float, state: State) -> float:
            """Whoever takes next may knock the tower over, even at their easiest block."""
            takes = space.takes(state)
            falls = min((hazards.later(state, block, 1) for _, block, _ in takes), default=0.0)
            return (1 - falls) * chance + falls * (state[1].mover != seat)

        steady = think(game, budget, self._chance(game), 0.4).worths
        return {plan: with_next_take(chance, plans[plan]) for plan, chance in steady.items()}
