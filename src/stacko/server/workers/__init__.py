"""Work that must not run on the event loop, each kind with its own threads or processes."""

from dataclasses import dataclass

from loky import cpu_count

from stacko.server.meters import Meters
from stacko.server.workers.load import LoadMeter
from stacko.server.workers.pools import Pool, ProcessPool, ThreadPool


@dataclass(frozen=True, slots=True)
class Workers:
    load: LoadMeter
    physics: Pool
    bots: Pool
    """Bots that decide at once."""
    searches: Pool
    """Bots that search."""
    hints: Pool
    records: Pool
    """Downloads and replays of this server's own games."""
    uploads: Pool
    puzzles: Pool
    pars: Pool

    def close(self) -> None:
        for pool in (
            self.physics,
            self.bots,
            self.searches,
            self.hints,
            self.records,
            self.uploads,
            self.puzzles,
            self.pars,
        ):
            pool.close()


def start_workers(meters: Meters | None = None) -> Workers:
    """A process starts at its first job, and ends when it has long had none."""
    cores = cpu_count()
    load = LoadMeter(cores, meters)
    return Workers(
        load,
        # About half of a tick needs the GIL, so more threads would only fight over it.
        physics=ThreadPool(max(2, min(cores - 1, 4)), load.note_tick),
        bots=ProcessPool(1, patience=5, deadline=10),
        searches=ProcessPool(max(2, min(cores - 1, 8)), patience=3, deadline=10),
        hints=ProcessPool(1, patience=10, deadline=10),
        records=ProcessPool(2, patience=30, deadline=30, interrupt=True),
        uploads=ProcessPool(1, patience=30, deadline=30, interrupt=True),
        puzzles=ProcessPool(1, patience=5, deadline=10),
        pars=ProcessPool(1, patience=20, deadline=90),
    )
