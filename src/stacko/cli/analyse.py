"""`stacko analyse`: the best move in a position, or the review of a game's record."""

import json
from collections.abc import Iterator
from errno import EINVAL, ENOENT
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from stacko import bots
from stacko.cli.errors import MISUSED, fail
from stacko.errors import StackoError
from stacko.record import Record, read_record
from stacko.record.reading import MAX_RECORD
from stacko.review import Finding, Review, review
from stacko.rules import Game, Move
from stacko.rules.diagram import in_words
from stacko.rules.errors import quote
from stacko.terminal import plain

# A position starts with a dash when its first slot is empty, and is still no option.
SETTINGS = {"ignore_unknown_options": True}

_KINDS = {
    "turning_point": "Turning point",
    "missed_win": "Missed forced win",
    "tight_pull": "Tight block pulled when a loose one matched",
}


def analyse(
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="POSITION|FILE",
            help="A position in quotes, such as 'R1,G2,B3/W,R4,YD/G1,G4,RS 2 0 cw * - -', "
            "or a record saved from the page.",
        ),
    ],
    seconds: Annotated[float, typer.Option(help="About how long to search.")] = 5.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the answer as JSON.")] = False,
) -> None:
    """Find the best move in a position, or where a recorded game went wrong."""
    if options := [word for word in words if word.startswith("--")]:
        raise typer.BadParameter(f"there is no option {quote(options[0])}")
    text = " ".join(words)
    if _is_file_name(text):
        _analyse_record(Path(text), seconds, as_json)
    else:
        _analyse_position(Game.parse(text), seconds, as_json)


def _is_file_name(text: str) -> bool:
    """A position has commas and no dot, so a mistake in either gets the message that fits it."""
    try:
        return "," not in text or text.lower().endswith(".json") or Path(text).exists()
    except OSError:  # A position can be too long to be a path.
        return False


def _analyse_position(game: Game, seconds: float, as_json: bool) -> None:
    analysis = bots.analyse(game, seconds)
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


def _analyse_record(file: Path, seconds: float, as_json: bool) -> None:
    name = plain(str(file))
    try:
        with file.open("rb") as opened:
            record = read_record(opened.read(MAX_RECORD + 1))
    except OSError as error:
        # Windows refuses a name with a position's * in it.
        if error.errno in (ENOENT, EINVAL):
            nothing = f"there is no file {name}, and it is not a position, which has seven fields"
            fail(nothing, MISUSED)
        fail(f"cannot read {name}: {error.strerror}", MISUSED)
    except StackoError as error:
        fail(f"{name}: {error}", MISUSED)
    found = review(record, seconds)
    if as_json:
        typer.echo(json.dumps(msgspec.to_builtins(found)))
    else:
        typer.echo("\n".join(_report(record, found, seconds)))


def _report(record: Record, found: Review, seconds: float) -> Iterator[str]:
    players = enumerate(record.opening.players, 1)
    names = [plain(player.name) or f"Player {number}" for number, player in players]
    outcome = Game.parse((record.moves or [record.opening])[-1].position).outcome
    yield f"Players: {', '.join(names)}"
    together = record.opening.cooperative
    if outcome:
        yield "The tower fell." if together else f"{names[outcome.loser]} knocked it over."
    else:
        yield "The tower still stands."
    if found.points:
        yield f"\nStep  Take  Safe matches  {'Sway (mm)  ' * found.physics}Player"
    for point in found.points:
        take, sway = record.moves[point.step - 1].move, f"{point.sway:9.1f}  " * found.physics
        yield f"{point.step:4}  {plain(take):4}  {point.safe:12}  {sway}{names[point.seat]}"
    yield ""
    if together:
        yield "This game was played together, so no move is marked as a mistake."
        return
    games = {point.step: point.position for point in found.points}
    for finding in found.findings:
        basis = "proved" if finding.proved else "estimate"
        yield (
            f"Step {finding.step}, {names[finding.seat]}: {_KINDS[finding.kind]} ({basis})."
            + _advice(finding, Game.parse(games[finding.step]))
        )
    if not found.findings:
        yield "No mistake was found."
    yield _reach(found, len(names), outcome is not None, seconds)


def _advice(finding: Finding, game: Game) -> str:
    if finding.better is None:
        return ""
    return f" Better: {finding.better} ({in_words(game, Move.parse(finding.better))})."


def _reach(found: Review, players: int, finished: bool, seconds: float) -> str:
    if found.physics:
        return "With physics any pull can fail, so nothing is proved."
    if players == 1:
        return "Nothing is proved in a game for one."
    if players > 2 and not finished:
        return "With more than two players, nothing is proved until the tower has fallen."
    if found.proved_from is None:
        return f"No take was settled in {seconds:g} s."
    whole = found.proved_from == found.points[0].step
    reach = "the whole game" if whole else f"step {found.proved_from} onwards, and nothing before"
    together = " They assume that the others play together against the loser." * (players > 2)
    return f"Proofs cover {reach}.{together}"
