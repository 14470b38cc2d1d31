"""From a name on the command line to a bot."""

import re
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from inspect import signature
from pathlib import Path
from types import ModuleType

from stacko import bots
from stacko.arena.tracebacks import describe, trace
from stacko.bots import Bot
from stacko.bots.ladder import LADDER, rung_named
from stacko.rules import SetupError
from stacko.rules.errors import quote

_CLASS_PATH = re.compile(r"(\w+(\.\w+)*|[^\x00-\x1f\x7f-\x9f]+\.py):\w+")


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
            "or give your own as module:Class or file.py:Class",
        )


def load(name: str, seconds: float) -> Callable[[int], Bot]:
    """What makes this bot from a seed."""
    if strategy := strategy_of(name):
        return lambda seed: bots.make(strategy, seed, seconds)
    source, _, attribute = name.rpartition(":")
    try:
        bot_class = getattr(_import(source), attribute)
    except BaseException as error:
        lines = (f"cannot load {name}: {describe(error)}", trace(error))
        raise SetupError("bad_bot", "\n".join(filter(None, lines))) from error
    if not isinstance(bot_class, type) or not can_choose(bot_class):
        raise SetupError("bad_bot", f"{name} is not a class with a method choose(game)")
    return maker(bot_class, seconds)


def can_choose(bot: object) -> bool:
    return callable(getattr(bot, "choose", None))


def maker(bot_class: Callable[..., Bot], seconds: float) -> Callable[[int], Bot]:
    """The class gets the `seed` and `seconds` that it asks for."""
    wanted = signature(bot_class).parameters

    def make(seed: int) -> Bot:
        offered = {"seed": seed, "seconds": seconds}
        return bot_class(**{key: value for key, value in offered.items() if key in wanted})

    return make


def _import(source: str) -> ModuleType:
    if not source.endswith(".py"):
        _look_in(Path.cwd())
        return import_module(source)
    # A shell leaves a ~ alone after a comma.
    file = Path(source).expanduser().resolve()
    if not file.is_file():
        raise FileNotFoundError(f"there is no file {file}")
    _look_in(file.parent)
    # A file called random.py must not take the place of the module that is already loaded.
    name = f"_bot_{file.stem}" if file.stem in sys.modules else file.stem
    spec = spec_from_file_location(name, file)
    assert spec and spec.loader
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _look_in(folder: Path) -> None:
    if sys.path[:1] != [str(folder)]:
        sys.path.insert(0, str(folder))
