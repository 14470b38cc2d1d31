"""`stacko join`: your own bot at any table."""

import signal
from typing import Annotated

import typer

from stacko.errors import StackoError
from stacko.rules import SetupError

_INTERRUPTED = 130


def join(
    link: Annotated[str, typer.Argument(help="The table's address, as a browser shows it.")],
    bot: Annotated[
        str, typer.Option(help="file.py:Class, module:Class, or the name of a built-in bot.")
    ],
    name: Annotated[
        str | None, typer.Option(help="The seat's name.", show_default="the bot's")
    ] = None,
    hand: Annotated[
        str | None,
        typer.Option(help="With physics: careful, blind or hasty.", show_default="careful"),
    ] = None,
    games: Annotated[
        int | None, typer.Option(help="Leave after this many games.", show_default="at Ctrl-C")
    ] = None,
    seconds: Annotated[float, typer.Option(help="How long a searching bot thinks.")] = 1.0,
    seed: Annotated[int | None, typer.Option(help="For the bot's seed and the hand.")] = None,
) -> None:
    """Seat a bot at a table. It runs on this machine."""
    from stacko import client

    # So that a bot which is stopped by the system gives up its seat too.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        client.join(
            link, bot, name=name, hand=hand, games=games, seconds=seconds, seed=seed, say=typer.echo
        )
    except KeyboardInterrupt:
        raise typer.Exit(_INTERRUPTED) from None
    except client.BotError as error:
        if error.traceback:
            typer.echo(error.traceback, err=True)
        typer.echo(f"Error: {error}\n  at {error.position}", err=True)
        raise typer.Exit(1) from None
    except StackoError as error:
        typer.echo(f"Error: {error}", err=True)
        misused = isinstance(error, SetupError) or error.code == "bad_link"
        raise typer.Exit(2 if misused else 1) from None
    finally:
        signal.signal(signal.SIGTERM, before)
