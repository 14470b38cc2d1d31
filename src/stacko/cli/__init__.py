"""The `stacko` command. Each subcommand has its own file and imports its heavy parts late."""

import typer

from stacko.cli import analyse, arena, play

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(play.play)
app.command()(analyse.analyse)
app.command()(arena.arena)


def main() -> None:
    app()
