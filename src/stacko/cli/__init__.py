"""The `stacko` command. Each subcommand has its own file and imports its heavy parts late."""

import typer

from stacko.cli import analyse, arena, join, play, puzzles, replay, serve

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(replay.replay)
app.command()(play.play)
app.command(context_settings=analyse.SETTINGS)(analyse.analyse)
app.command()(arena.arena)
app.command()(join.join)
app.command()(puzzles.puzzles)


@app.callback(invoke_without_command=True)
def _stacko(context: typer.Context) -> None:
    """An unofficial digital UNO Stacko. With no command, it serves the game."""
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    app()
