"""`stacko join`: your own bot at any table."""

import signal
from typing import Annotated

import typer

from stacko.cli.errors import MISUSED, fail, redact
from stacko.errors import StackoError
from stacko.rules import SetupError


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
    except client.BotError as error:
        for line in (error.traceback or "").splitlines():
            typer.echo(redact(line), err=True)
        fail(f"{error}\n  at {error.position}")
    except StackoError as error:
        misused = isinstance(error, SetupError) or error.code == "bad_link"
        fail(str(error), MISUSED if misused else 1)
    finally:
        signal.signal(signal.SIGTERM, before)
