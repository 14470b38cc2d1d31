"""Bots: which block to take. How a bot moves it is in `stacko.bots.hands`, not loaded here."""

from stacko.bots.analysis import Analysis, analyse, check_seconds, turning_point
from stacko.bots.bot import Bot, weigh
from stacko.bots.expert import ExpertBot
from stacko.bots.habits import HABITS
from stacko.bots.simple import GreedyBot, RandomBot
from stacko.bots.veteran import VeteranBot
from stacko.rules import SetupError
from stacko.rules.errors import quote

__all__ = ["NAMES", "Analysis", "Bot", "analyse", "check_seconds", "make", "turning_point", "weigh"]

NAMES = ("random", "greedy", "expert", "veteran")


def make(name: str, seed: int | None = None, seconds: float = 1.0) -> Bot:
    """One of `NAMES`, or a strategy of the ladder.

    `seconds` is the most that `expert` or `veteran` thinks about a move.
    """
    check_seconds(seconds)
    if name == "random":
        return RandomBot(seed)
    if name == "greedy":
        return GreedyBot(seed)
    if name == "expert":
        return ExpertBot(seed, seconds)
    if name == "veteran":
        return VeteranBot(seed, seconds)
    if isinstance(name, str) and name in HABITS:
        return HABITS[name](seed)
    raise SetupError("bad_bot", f"{quote(name)} is not a bot: choose from {', '.join(NAMES)}")
