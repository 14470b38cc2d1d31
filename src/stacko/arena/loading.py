"""From a name on the command line to a bot."""

import re
from collections.abc import Callable
from importlib import import_module
from inspect import signature

from stacko import bots
from stacko.bots import Bot
from stacko.bots.ladder import LADDER, rung_named
from stacko.rules import SetupError
from stacko.rules.errors import quote

_CLASS_PATH = re.compile(r"\w+(\.\w+)*:\w+")
_LONGEST_REASON = 200


def strategy_of(name: str) -> str | None:
    """What a built-in bot or a bot of the ladder chooses by. None for any other name."""
    if rung := rung_named(name):
        return rung.strategy
    return name if name in bots.NAMES else None


def check_name(name: str) -> None:
    if not strategy_of(name) and not (isinstance(name, str) and _CLASS_PATH.fullmatch(name)):
        raise SetupError(
            "bad_bot",
            f"{quote(name)} is not a bot: choose from {', '.join(bots.NAMES)}, "
            f"the ladder ({', '.join(rung.name for rung in LADDER)}), "
            "or give your own as module:Class",
        )


def load(name: str, seconds: float) -> Callable[[int], Bot]:
    """What makes this bot from a seed. A class gets the `seed` and `seconds` that it asks for."""
    if strategy := strategy_of(name):
        return lambda seed: bots.make(strategy, seed, seconds)
    module, _, attribute = name.partition(":")
    try:
        bot_class = getattr(import_module(module), attribute)
    except BaseException as error:
        raise SetupError("bad_bot", f"cannot load {name}: {describe(error)}") from error
    if not isinstance(bot_class, type) or not callable(getattr(bot_class, "choose", None)):
        raise SetupError("bad_bot", f"{name} is not a class with a method choose(game)")
    wanted = signature(bot_class).parameters

    def make(seed: int) -> Bot:
        offered = {"seed": seed, "seconds": seconds}
        bot: Bot = bot_class(**{key: value for key, value in offered.items() if key in wanted})
        return bot

    return make


def describe(error: BaseException) -> str:
    """Someone else's error on one short line, with nothing in it that a terminal would obey."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    if len(text) > _LONGEST_REASON:
        text = text[:_LONGEST_REASON] + "…"
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)
