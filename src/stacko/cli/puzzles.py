"""`stacko puzzles`: new puzzles from games between bots."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from stacko.cli.errors import INTERRUPTED
from stacko.rules import Game, Move

if TYPE_CHECKING:
    from stacko.puzzles import Puzzle


def puzzles(
    count: Annotated[int, typer.Option(help="How many puzzles to make.")] = 5,
    seed: Annotated[int, typer.Option(help="The same seed gives the same puzzles.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the puzzles as JSON.")] = False,
) -> None:
    """Make puzzles in which exactly one take traps the opponent against every defence."""
    from stacko.puzzles import generate
    from stacko.puzzles.puzzle import to_json

    made = _collect(generate(count, seed), count)
    if as_json:
        typer.echo(to_json(made))
    else:
        typer.echo("\n\n".join(_in_words(number, each) for number, each in enumerate(made, 1)))
    if len(made) < count:
        typer.echo(f"Stopped after {len(made)} of {count} puzzles.", err=True)
        raise typer.Exit(INTERRUPTED)


def _collect(coming: Iterator[Puzzle], count: int) -> list[Puzzle]:
    """Gather puzzles behind a progress bar, until there are enough or Ctrl-C is pressed."""
    from contextlib import suppress

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    made = []
    with suppress(KeyboardInterrupt), progress:
        bar = progress.add_task("Searching", total=count)
        for puzzle in coming:
            made.append(puzzle)
            progress.advance(bar)
    return made


def _in_words(number: int, puzzle: Puzzle) -> str:
    from stacko.rules.diagram import in_words

    first = in_words(Game.parse(puzzle.position), Move.parse(puzzle.solution[0]))
    return (
        f"{number}. Trap them in {puzzle.takes} "
        f"(grade {puzzle.grade}; {', '.join(puzzle.themes)})\n"
        f"Position: {puzzle.position}\n"
        f"Solution: {' '.join(puzzle.solution)} (first {first})"
    )
