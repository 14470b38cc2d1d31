"""`stacko arena`: many games between bots, and who lost how often."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from stacko.rules import HOUSE_RULES, RulesError, SetupError

if TYPE_CHECKING:
    from stacko.arena import Match, Result

_INTERRUPTED = 130
_MOST_REASONS = 10


def arena(
    bots: Annotated[
        str,
        typer.Option(
            help="One for each seat, with commas: random, greedy, expert, veteran, module:Class, "
            "or a bot of the ladder: tumble, dash, doodle, tock, moss, vix, sage or atlas."
        ),
    ] = "greedy,random",
    games: Annotated[int, typer.Option(help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    seconds: Annotated[float, typer.Option(help="How long a searching bot thinks.")] = 0.2,
    limit: Annotated[
        float | None,
        typer.Option(
            help="Seconds over one move that forfeit the game.", show_default="2 × seconds + 2"
        ),
    ] = None,
    house_rules: Annotated[
        str, typer.Option(help=f"With commas, any of: {', '.join(HOUSE_RULES)}.")
    ] = "",
    physics: Annotated[
        bool, typer.Option("--physics", help="Simulate the tower, and move blocks by hand.")
    ] = False,
    hand: Annotated[
        str | None,
        typer.Option(
            help="With --physics: careful, blind or hasty. A bot of the ladder brings its own.",
            show_default="careful",
        ),
    ] = None,
    cores: Annotated[
        int | None, typer.Option(help="How many games to play at once.", show_default="every core")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every game as JSON.")] = False,
) -> None:
    """Play bots against each other and compare how often they lose."""
    from stacko.arena import Match, play

    results: list[Result] = []
    status = 0
    try:
        if hand is not None and not physics:
            raise SetupError("bad_hand", "--hand needs --physics")
        if cores is not None and scheduler is not None:
            raise SetupError("bad_cores", "--cores is for this machine, not for --scheduler")
        match = Match(
            tuple(name.strip() for name in bots.split(",")),
            games,
            seed,
            seconds,
            limit,
            tuple(house_rules.replace(",", " ").split()),
            ("careful" if hand is None else hand) if physics else None,
        )
        if not _collect(play(match, cores=cores, scheduler=scheduler), games, results):
            typer.echo(f"Stopped after {len(results)} of {games} games.", err=True)
            status = _INTERRUPTED
    except RulesError as error:
        typer.echo(f"Error: {error}", err=True)
        if not results:
            raise typer.Exit(2) from None
        status = 1
    results.sort(key=lambda result: result.number)
    (_print_json if as_json else _print_table)(match, results)
    raise typer.Exit(status)


def _collect(coming: Generator[Result, None, None], games: int, results: list[Result]) -> bool:
    """Gather results behind a progress bar. False if Ctrl-C cut them short."""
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
    try:
        with progress, closing(coming):
            bar = progress.add_task("Playing", total=games)
            for result in coming:
                results.append(result)
                progress.advance(bar)
    except KeyboardInterrupt:
        return False
    return True


def _print_json(match: Match, results: list[Result]) -> None:
    from msgspec import json

    from stacko.arena import standings

    typer.echo(json.encode({"games": results, "standings": standings(match, results)}).decode())


def _print_table(match: Match, results: list[Result]) -> None:
    from statistics import median

    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from stacko.arena import standings

    if not results:
        return
    _print_forfeits(results)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    table.add_column("Bot", overflow="fold")
    for heading in ("Games", "Lost", "Forfeits", "Loss rate", "95% interval"):
        table.add_column(heading, justify="right", no_wrap=True)
    for row in standings(match, results):
        counts = map(str, (row.games, row.losses, row.forfeits))
        low, high = row.interval
        table.add_row(Text(row.bot), *counts, f"{row.loss_rate:.1%}", f"{low:.1%} to {high:.1%}")
    Console().print(table)
    typer.echo(f"\nMedian blocks stacked: {median(result.stacked for result in results):g}")


def _print_forfeits(results: list[Result]) -> None:
    forfeits = [(r.seats[r.loser], r.forfeit) for r in results if r.forfeit]
    counts = Counter((bot, forfeit.reason) for bot, forfeit in forfeits)
    positions = {(bot, forfeit.reason): forfeit.position for bot, forfeit in reversed(forfeits)}
    for (bot, reason), count in counts.most_common(_MOST_REASONS):
        typer.echo(f"{bot} forfeited {count} game{'s' * (count > 1)}: {reason}")
        typer.echo(f"  first at {positions[bot, reason]}\n")
    if len(counts) > _MOST_REASONS:
        typer.echo(f"--json lists the other {len(counts) - _MOST_REASONS} reasons.\n")
