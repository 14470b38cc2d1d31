"""How strong each bot of a round robin is, on Elo's scale."""

from collections import Counter
from collections.abc import Sequence
from math import log

from msgspec import Struct

from stacko.arena.match import Result
from stacko.arena.round_robin import RoundRobin, cross_table

_POINTS = 400 / log(10)


class Rating(Struct, frozen=True):
    bot: str
    games: int
    wins: int
    forfeits: int
    rating: float
    """The average is 0, and a lead of 400 is odds of ten to one."""
    interval: tuple[float | None, float | None]
    """95%. There is no upper end for a bot that never lost, nor a lower if it never won."""


def ratings(round_robin: RoundRobin, results: Sequence[Result]) -> list[Rating]:
    """One for each bot that has played, best first."""
    if not results:
        return []
    # Late, so that a bot's process does not load numpy unless the bot does.
    from stacko.arena.bradley_terry import strengths

    table = cross_table(round_robin, results)
    games = Counter(bot for result in results for bot in result.seats)
    forfeits = Counter(result.seats[result.loser] for result in results if result.forfeit)
    bots = [bot for bot in round_robin.bots if games[bot]]
    wins = [[table[bot].get(other, 0) for other in bots] for bot in bots]
    rows = []
    for bot, won, fitted in zip(bots, map(sum, wins), strengths(wins), strict=True):
        # Adding zero turns -0.0 into 0.0.
        low, rating, high = (round(_POINTS * part, 1) + 0.0 for part in fitted)
        interval = (low if won else None, high if won < games[bot] else None)
        rows.append(Rating(bot, games[bot], won, forfeits[bot], rating, interval))
    return sorted(rows, key=lambda row: -row.rating)
