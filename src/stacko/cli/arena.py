"""`stacko arena`: many games between bots, and who lost how often."""

from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import typer

from stacko.cli.common import Blocks, HouseRules, collect
from stacko.cli.errors import INTERRUPTED, print_error
from stacko.rules import RulesError, SetupError

_GAMES = 100


def arena(
    bots: Annotated[
        str,
        typer.Option(
            help="One for each seat, with commas: random, greedy, expert, veteran, module:Class, "
            "file.py:Class, or a bot of the ladder: "
            "tumble, dash, doodle, tock, moss, vix, sage or atlas."
        ),
    ] = "greedy,random",
    games: Annotated[
        int | None,
        typer.Option(help="How many games to play, or for each pair.", show_default=str(_GAMES)),
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    seconds: Annotated[float, typer.Option(help="How long a searching bot thinks.")] = 0.2,
    limit: Annotated[
        float | None,
        typer.Option(
            help="Seconds over one move that forfeit the game.", show_default="2 × seconds + 2"
        ),
    ] = None,
    house_rules: HouseRules = "",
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
    blocks: Blocks = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep each game here, for stacko replay.")
    ] = None,
    round_robin: Annotated[
        bool, typer.Option("--round-robin", help="Play any number of bots in pairs, and rate them.")
    ] = False,
    game: Annotated[
        int | None, typer.Option(metavar="NUMBER", help="Play only this game, counted from 0.")
    ] = None,
) -> None:
    """Play bots against each other and compare how often they lose."""
    from stacko.arena import Match, Result, RoundRobin, play
    from stacko.arena.printing import print_json, print_results
    from stacko.arena.repeating import typed

    names = tuple(name.strip() for name in bots.split(","))
    options: dict[str, Any] = {
        "games": 1 if game is not None else _GAMES if games is None else games,
        "seed": seed,
        "seconds": seconds,
        "limit": limit,
        "house_rules": tuple(house_rules.replace(",", " ").split()),
        "hand": ("careful" if hand is None else hand) if physics else None,
        "blocks": blocks,
        "first_game": game or 0,
    }
    results: list[Result] = []
    status = 0
    try:
        if hand is not None and not physics:
            raise SetupError("bad_hand", "--hand needs --physics")
        if cores is not None and scheduler is not None:
            raise SetupError("bad_cores", "--cores is for this machine, not for --scheduler")
        if game is not None and games is not None:
            raise SetupError("bad_games", "--game plays one game, so leave out --games")
        contest = RoundRobin(names, **options) if round_robin else Match(names, **options)
        with closing(play(contest, cores=cores, scheduler=scheduler, records=records)) as coming:
            collect(coming, contest.games, "Playing", results)
        if len(results) < contest.games:
            typer.echo(f"Stopped after {len(results)} of {contest.games} games.", err=True)
            status = INTERRUPTED
    except RulesError as error:
        if not results:
            raise
        print_error(str(error))
        status = 1
    results.sort(key=lambda result: (result.number, [names.index(bot) for bot in result.seats]))
    (print_json if as_json else print_results)(contest, results)
    if results and records is not None and not as_json:
        typer.echo(f"To watch a game: {typed(['stacko', 'replay', str(results[0].record)])}")
    raise typer.Exit(status)
