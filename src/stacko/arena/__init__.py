"""Many games between bots, on every core of this machine or on a Dask cluster."""

from collections.abc import Generator
from contextlib import closing
from os import PathLike
from pathlib import Path

from msgspec.structs import replace

from stacko.arena.cluster import play_on_cluster
from stacko.arena.cores import play_on_cores
from stacko.arena.match import Forfeit, Match, Result
from stacko.arena.ratings import Rating, ratings
from stacko.arena.record_folder import RecordFolder
from stacko.arena.round_robin import RoundRobin, cross_table
from stacko.arena.standings import Standing, standings
from stacko.arena.worker import Order

__all__ = [
    "Forfeit",
    "Match",
    "Rating",
    "Result",
    "RoundRobin",
    "Standing",
    "cross_table",
    "play",
    "ratings",
    "standings",
]


def play(
    match: Match | RoundRobin,
    *,
    cores: int | None = None,
    scheduler: str | None = None,
    records: str | PathLike[str] | None = None,
) -> Generator[Result, None, None]:
    """Each game's result as it comes in. Closing the generator stops the match.

    `records` is a folder on this machine, in which each game is kept as a record.
    """
    matches = match.matches if isinstance(match, RoundRobin) else (match,)
    in_pairs = isinstance(match, RoundRobin)
    folder = None if records is None else RecordFolder(Path(records), matches, in_pairs)
    orders = (Order(each, n, folder is not None) for each in matches for n in each.numbers)
    coming = (
        play_on_cores(orders, match.games, cores)
        if scheduler is None
        else play_on_cluster(orders, match.games, scheduler)
    )
    with closing(coming):
        for order, (result, record) in coming:
            path = folder.keep(order.match, order.number, record) if folder else None
            yield replace(result, record=path)
