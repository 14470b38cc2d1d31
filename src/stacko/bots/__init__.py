"""Bots: which block to take. How a bot moves it is in `stacko.bots.hands`, not loaded here."""

from stacko.bots.analysis import Analysis, analyse, hint
from stacko.bots.bot import Bot, Weigher, weigh
from stacko.bots.expert import ExpertBot
from stacko.bots.habits import HABITS
from stacko.bots.proofs import turning_point
from stacko.bots.search.budget import check_seconds
from stacko.bots.simple import GreedyBot, RandomBot
from stacko.bots.veteran import VeteranBot
from stacko.rules.errors import check_choice

__all__ = [
    "NAMES",
    "Analysis",
    "Bot",
    "analyse",
    "check_seconds",
    "hint",
    "make",
    "turning_point",
    "weigh",
]

NAMES = ("random", "greedy", "expert", "veteran")
_QUICK: dict[str, type[Weigher]] = {"random": RandomBot, "greedy": GreedyBot, **HABITS}


def make(name: str, seed: int | None = None, seconds: float = 1.0) -> Bot:
    """One of `NAMES`, or a strategy of the ladder.

    `seconds` is about how long `expert` or `veteran` thinks about a move.
    """
    check_seconds(seconds)
    if isinstance(name, str) and name in _QUICK:
        return _QUICK[name](seed)
    check_choice(name, NAMES, "bot")
    return (ExpertBot if name == "expert" else VeteranBot)(seed, seconds)
