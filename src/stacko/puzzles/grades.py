"""How hard a puzzle is."""

from stacko.bots import make, weigh
from stacko.rules import Game, Move

_MANY_CHOICES = 4


def grade(game: Game, winning: Move, takes: int) -> int:
    """A point for each take after the first, for a wide choice, and for misleading `greedy`."""
    # Only safe takes are weighed. A tie for first place would be luck, so it is not a find.
    (first, worth), *others = weigh(make("greedy", seed=0), game)
    found = first == winning and all(other < worth for _, other in others)
    points = takes - 1 + (1 + len(others) >= _MANY_CHOICES) + (not found)
    return min(max(points, 1), 5)
