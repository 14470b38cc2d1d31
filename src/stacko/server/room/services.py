"""All that a room is given from outside."""

from dataclasses import dataclass, field

from stacko.server.clock import Clock
from stacko.server.config import Limits, Site
from stacko.server.meters import Meters
from stacko.server.storage.store import Store
from stacko.server.workers import Workers


@dataclass(frozen=True, slots=True)
class Services:
    clock: Clock
    store: Store
    workers: Workers
    limits: Limits
    site: Site
    meters: Meters = field(default_factory=Meters)
