"""One trial: what its player is told, and how its tower is built."""

from dataclasses import dataclass

from stacko.protocol.trials import Gesture, TrialView, Words
from stacko.rules import Game
from stacko.table import Table
from stacko.table.layout import Build


@dataclass(frozen=True, slots=True)
class Trial:
    view: TrialView
    game: Game
    """The player has seat 0, and bots the others."""
    build: Build
    guide: tuple[Gesture, ...]
    """The taps and pulls that a lesson shows."""

    def table(self, seed: int) -> Table:
        """The seed decides only how the hand shakes."""
        return Table(self.game, seed=seed, build=self.build)


@dataclass(frozen=True, slots=True)
class TrialChapter:
    name: Words
    trials: tuple[Trial, ...]
