"""The host's `Workers`, on this machine's cores."""

from loky import cpu_count

from stacko.host.meters import Meters
from stacko.server.workers.load import LoadMeter
from stacko.server.workers.processes import Processes
from stacko.server.workers.threads import ThreadPool


class MachineWorkers(LoadMeter):
    def __init__(self, meters: Meters | None = None) -> None:
        cores = cpu_count()
        super().__init__(cores, meters)
        # Reviews can then fill the cores, and still leave a slot for each more urgent kind.
        self.slots = min(cores, 8) + 3
        # About half of a tick needs the GIL, so more threads would only fight over it.
        threads = ThreadPool(max(2, min(cores - 1, 4)), self.note_tick)
        self.step, self.run, self.close = threads.run, Processes().run, threads.close
