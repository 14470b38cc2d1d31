"""The options and the progress bar that several commands have."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, TypeVar

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from stacko.rules import BLOCK_SETS, HOUSE_RULES

T = TypeVar("T")

HouseRules = Annotated[str, typer.Option(help=f"With commas, any of: {', '.join(HOUSE_RULES)}.")]
_SETS = f"{', '.join(BLOCK_SETS)}, or a list such as R1,G2,W."
Blocks = Annotated[str | None, typer.Option(help=_SETS, show_default="standard")]


def collect(coming: Iterable[T], total: int, doing: str, into: list[T]) -> None:
    """Gather behind a progress bar, until all have come or Ctrl-C is pressed."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with suppress(KeyboardInterrupt), progress:
        bar = progress.add_task(doing, total=total)
        for each in coming:
            into.append(each)
            progress.advance(bar)
