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
from stacko.bots import Bot
from stacko.bots.custom.tracebacks import describe, trace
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


def load(bot: str | Bot | type[Bot], seconds: float) -> Callable[[int], Bot]:
    """What makes this bot from a seed. A class gets the `seed` and `seconds` that it asks for."""
    if isinstance(bot, str):
        check_name(bot)
        if strategy := strategy_of(bot):
            return lambda seed: bots.make(strategy, seed, seconds)
        bot = _class_named(bot)
    if not _can_choose(bot):
        raise SetupError("bad_bot", f"{quote(bot)} has no method choose(game)")
    if not isinstance(bot, type):
        return lambda _: bot
    wanted = signature(bot).parameters

    def make(seed: int) -> Bot:
        offered = {"seed": seed, "seconds": seconds}
        return bot(**{key: value for key, value in offered.items() if key in wanted})

    return make


def _class_named(name: str) -> type[Bot]:
    source, _, attribute = name.rpartition(":")
    try:
        found = getattr(_import(source), attribute)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        lines = (f"cannot load {name}: {describe(error)}", trace(error))
        raise SetupError("bad_bot", "\n".join(filter(None, lines))) from error
    if not isinstance(found, type) or not _can_choose(found):
        raise SetupError("bad_bot", f"{name} is not a class with a method choose(game)")
    return found


def _can_choose(bot: object) -> bool:
    return callable(getattr(bot, "choose", None))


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
