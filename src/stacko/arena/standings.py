"""How often each bot lost, and how far that figure can be trusted."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist

from msgspec import Struct

from stacko.arena.match import Match, Result

_Z = NormalDist().inv_cdf(0.975)


class Standing(Struct, frozen=True):
    bot: str
    games: int
    losses: int
    forfeits: int
    """Counted among the losses too."""
    loss_rate: float
    interval: tuple[float, float]
    """Wilson's 95% interval for the loss rate."""


def standings(match: Match, results: Sequence[Result]) -> list[Standing]:
    """One for each of the match's bots, in their order. None before any game has finished."""
    if not results:
        return []
    games = len(results)
    losses = Counter(match.entrant(r.number, r.loser) for r in results)
    forfeits = Counter(match.entrant(r.number, r.loser) for r in results if r.forfeit)
    return [
        Standing(bot, games, losses[n], forfeits[n], losses[n] / games, _wilson(losses[n], games))
        for n, bot in enumerate(match.bots)
    ]


def _wilson(losses: int, games: int) -> tuple[float, float]:
    centre = (losses + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(losses * (games - losses) / games + _Z**2 / 4) / (games + _Z**2)
    return (centre - reach if losses else 0.0, centre + reach if losses < games else 1.0)
