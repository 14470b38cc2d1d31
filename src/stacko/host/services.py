"""All that a host is given from outside."""

from dataclasses import dataclass, field

from stacko.host.clock import Clock
from stacko.host.config import Limits, Site
from stacko.host.meters import Meters
from stacko.host.ports import Store, Workers
from stacko.host.running_time import RunningTime
from stacko.host.slow_work import SlowWork


@dataclass
class Services:
    clock: Clock
    store: Store
    workers: Workers
    limits: Limits = field(default_factory=Limits)
    site: Site = field(default_factory=Site)
    meters: Meters = field(default_factory=Meters)

    def __post_init__(self) -> None:
        self.work = SlowWork(self.workers)
        self.running_time = RunningTime(self.clock, self.store)
