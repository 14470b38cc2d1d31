"""Any number of bots, each pair of which plays a match on the same towers."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any

from stacko.arena.match import Match, Result
from stacko.rules import SetupError
from stacko.rules.errors import quote


class RoundRobin:
    def __init__(self, bots: Sequence[str], **options: Any) -> None:
        """The options are those of `Match`, so `games` is the number for each pair."""
        if isinstance(bots, str) or len(bots) < 2:
            raise SetupError("bad_players", "a round robin needs a list of at least 2 bots")
        self.bots = tuple(bots)
        for bot in self.bots:
            if self.bots.count(bot) > 1:
                raise SetupError("bad_bot", f"{quote(bot)} is in the round robin twice")
        self.matches = tuple(Match(pair, **options) for pair in combinations(self.bots, 2))

    @property
    def games(self) -> int:
        """In all."""
        return sum(match.games for match in self.matches)


def cross_table(round_robin: RoundRobin, results: Iterable[Result]) -> dict[str, dict[str, int]]:
    """How many games each bot won against each of the others."""
    bots = round_robin.bots
    wins = {bot: {other: 0 for other in bots if other != bot} for bot in bots}
    for result in results:
        wins[result.seats[1 - result.loser]][result.seats[result.loser]] += 1
    return wins
