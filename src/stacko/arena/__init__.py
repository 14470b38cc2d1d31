"""Many games between bots, on every core of this machine or on a Dask cluster."""

from collections.abc import Generator

from stacko.arena.cluster import play_on_cluster
from stacko.arena.cores import play_on_cores
from stacko.arena.match import Forfeit, Match, Result
from stacko.arena.standings import Standing, standings

__all__ = ["Forfeit", "Match", "Result", "Standing", "play", "standings"]


def play(
    match: Match, *, cores: int | None = None, scheduler: str | None = None
) -> Generator[Result, None, None]:
    """Each game's result as it comes in. Closing the generator stops the match."""
    return play_on_cores(match, cores) if scheduler is None else play_on_cluster(match, scheduler)
