"""`stacko puzzles`: new puzzles from games between bots."""

from typing import Annotated

import typer

from stacko.cli.common import collect
from stacko.cli.errors import INTERRUPTED
from stacko.puzzles import Puzzle, generate
from stacko.puzzles.puzzle import to_json
from stacko.rules import Game, Move
from stacko.rules.diagram import in_words


def puzzles(
    count: Annotated[int, typer.Option(help="How many puzzles to make.")] = 5,
    seed: Annotated[int, typer.Option(help="The same seed gives the same puzzles.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the puzzles as JSON.")] = False,
) -> None:
    """Make puzzles in which exactly one take traps the opponent against every defence."""
    made: list[Puzzle] = []
    collect(generate(count, seed), count, "Searching", made)
    if as_json:
        typer.echo(to_json(made))
    else:
        typer.echo("\n\n".join(_in_words(number, each) for number, each in enumerate(made, 1)))
    if len(made) < count:
        typer.echo(f"Stopped after {len(made)} of {count} puzzles.", err=True)
        raise typer.Exit(INTERRUPTED)


def _in_words(number: int, puzzle: Puzzle) -> str:
    first = in_words(Game.parse(puzzle.position), Move.parse(puzzle.solution[0]))
    return (
        f"{number}. Trap them in {puzzle.takes} "
        f"(grade {puzzle.grade}; {', '.join(puzzle.themes)})\n"
        f"Position: {puzzle.position}\n"
        f"Solution: {' '.join(puzzle.solution)} (first {first})"
    )
