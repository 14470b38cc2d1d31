"""Someone else's error as text, with nothing in it that a terminal would obey."""

from itertools import dropwhile
from pathlib import Path
from traceback import FrameSummary, TracebackException

from stacko.terminal import plain

_LONGEST_REASON = 200
_LONGEST_LINE = 500
_MOST_LINES = 200
_PACKAGE = Path(__file__).parents[2]


def describe(error: BaseException) -> str:
    """On one short line."""
    return _shortened(f"{type(error).__name__}: {error}".removesuffix(": "), _LONGEST_REASON)


def trace(error: BaseException) -> str | None:
    """The traceback from where the bot's own code begins. None if the error was not in it."""
    report = TracebackException.from_exception(error)
    report.stack[:] = list(dropwhile(_is_ours, report.stack))
    if not (report.stack or isinstance(error, SyntaxError)):
        return None
    lines = "".join(report.format()).rstrip("\n").split("\n")
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES // 2 : -_MOST_LINES // 2] = ["  …"]
    return "\n".join(_shortened(line, _LONGEST_LINE) for line in lines)


def _is_ours(frame: FrameSummary) -> bool:
    path = Path(frame.filename)
    importing = frame.filename.startswith("<frozen ") or path.parent.name == "importlib"
    return importing or path.is_relative_to(_PACKAGE)


def _shortened(text: str, most: int) -> str:
    return plain(text if len(text) <= most else text[:most] + "…")
