"""The `stacko` command. Each subcommand has its own file and imports its heavy parts late."""

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def main() -> None:
    app()
