"""`stacko analyse`: the best move in a position, and the result if it can be proved."""

import json
from typing import Annotated

import typer

from stacko.rules import Game, RulesError
from stacko.rules.errors import quote

# A position starts with a dash when its first slot is empty, and is still no option.
SETTINGS = {"ignore_unknown_options": True}


def analyse(
    position: Annotated[
        list[str],
        typer.Argument(
            metavar="POSITION", help="Such as 'R1,G2,B3/W,R4,YD/G1,G4,RS 2 0 cw * - -', in quotes."
        ),
    ],
    seconds: Annotated[float, typer.Option(help="The longest that the search may take.")] = 5.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the answer as JSON.")] = False,
) -> None:
    """Find the best move with steady hands and, for two players, prove who wins."""
    from stacko import bots
    from stacko.rules.diagram import in_words

    if options := [word for word in position if word.startswith("--")]:
        raise typer.BadParameter(f"there is no option {quote(options[0])}")
    try:
        game = Game.parse(" ".join(position))
        analysis = bots.analyse(game, seconds)
    except RulesError as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(2) from None
    if as_json:
        typer.echo(json.dumps({"best": str(analysis.best), "result": analysis.result}))
        return
    typer.echo(f"Best move: {analysis.best} ({in_words(game, analysis.best)})")
    if analysis.result:
        typer.echo(f"Result: a proven {analysis.result} for seat {game.to_move}, who is to move")
    elif game.players == 2:
        typer.echo(f"Result: not proved in {seconds:g} s")
    else:
        typer.echo("Result: proved only for two players")
