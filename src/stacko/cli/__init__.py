"""The `stacko` command. Each subcommand has its own file and imports the engine and server late."""

from typing import Annotated

import typer

from stacko.cli import analyse, arena, backup, copy_store, join, play, puzzles, replay, serve
from stacko.cli.errors import Commands

app = typer.Typer(cls=Commands, add_completion=False, pretty_exceptions_enable=False)
app.command(context_settings=serve.SETTINGS)(serve.serve)
app.command(context_settings=serve.SETTINGS)(backup.backup)
app.command(context_settings=serve.SETTINGS)(backup.restore)
app.command(context_settings=serve.SETTINGS)(copy_store.copy_store)
app.command()(replay.replay)
app.command()(play.play)
app.command(context_settings=analyse.SETTINGS)(analyse.analyse)
app.command()(arena.arena)
app.command()(join.join)
app.command()(puzzles.puzzles)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"Stacko {version('stacko')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _stacko(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """An unofficial digital UNO Stacko. With no command, it serves the game."""
    if context.invoked_subcommand is None:
        # Not called directly, which would leave the environment unread.
        app(["serve"])


def main() -> None:
    app()
