"""Results as tables in a terminal, or as JSON."""

import sys
from collections.abc import Sequence
from statistics import median
from textwrap import indent

from msgspec import json
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from stacko.arena.match import Forfeit, Match, Result
from stacko.arena.ratings import ratings
from stacko.arena.round_robin import RoundRobin, cross_table
from stacko.arena.standings import standings

_MOST_REASONS = 10
_UNLIMITED = 100_000


def print_results(contest: Match | RoundRobin, results: Sequence[Result]) -> None:
    if not results:
        return
    _print_forfeits(results)
    if isinstance(contest, Match):
        _print_standings(contest, results)
    else:
        _print_round_robin(contest, results)
    print(f"\nMedian blocks stacked: {median(result.stacked for result in results):g}")


def print_json(contest: Match | RoundRobin, results: Sequence[Result]) -> None:
    document: dict[str, object] = {"games": results}
    if isinstance(contest, Match):
        document |= {"standings": standings(contest, results)}
    else:
        document |= {"wins": cross_table(contest, results), "ratings": ratings(contest, results)}
    sys.stdout.buffer.write(json.encode(document) + b"\n")


def _print_standings(match: Match, results: Sequence[Result]) -> None:
    table = _table("Games", "Lost", "Forfeits", "Loss rate", "95% interval")
    for row in standings(match, results):
        counts = map(str, (row.games, row.losses, row.forfeits))
        low, high = row.interval
        table.add_row(Text(row.bot), *counts, f"{row.loss_rate:.1%}", f"{low:.1%} to {high:.1%}")
    Console().print(table)


def _print_round_robin(round_robin: RoundRobin, results: Sequence[Result]) -> None:
    rows, wins = ratings(round_robin, results), cross_table(round_robin, results)
    cross = _table(*(f"v {place}" for place in range(1, len(rows) + 1)))
    rated = _table("Games", "Won", "Forfeits", "Rating", "95% interval")
    for place, row in enumerate(rows, 1):
        name, won = Text(f"{place}. {row.bot}"), wins[row.bot]
        scores = ("" if o is row else f"{won[o.bot]}-{wins[o.bot][row.bot]}" for o in rows)
        cross.add_row(name, *scores)
        counts = map(str, (row.games, row.wins, row.forfeits))
        rated.add_row(name, *counts, _points(row.rating), _span(*row.interval))
    # Squeezed to fit the terminal, a wide table would lose digits.
    Console(width=_UNLIMITED).print(cross, "")
    Console().print(rated)


def _span(low: float | None, high: float | None) -> str:
    if low is None:
        return f"{_points(high or 0)} or less"
    return f"{_points(low)} or more" if high is None else f"{_points(low)} to {_points(high)}"


def _points(rating: float) -> str:
    return f"{round(rating):+}"


def _table(*headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    table.add_column("Bot", overflow="fold")
    for heading in headings:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def _print_forfeits(results: Sequence[Result]) -> None:
    alike: dict[tuple[str, str], list[Forfeit]] = {}
    for result in results:
        if forfeit := result.forfeit:
            alike.setdefault((result.seats[result.loser], forfeit.reason), []).append(forfeit)
    commonest = sorted(alike.items(), key=lambda each: -len(each[1]))
    for (bot, reason), (first, *others) in commonest[:_MOST_REASONS]:
        print(f"{bot} forfeited {1 + len(others)} game{'s' * bool(others)}: {reason}")
        print(f"  first at {first.position}")
        if first.traceback:
            print(indent(first.traceback, "  "))
        print(f"  To repeat it: {first.command}\n")
    if len(alike) > _MOST_REASONS:
        print(f"--json lists the other {len(alike) - _MOST_REASONS} reasons.\n")
