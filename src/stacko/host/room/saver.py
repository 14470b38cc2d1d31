"""Holds a room's state, and lets a change in only once it is stored."""

from dataclasses import replace

from stacko.host.services import Services
from stacko.host.stored.model import Change
from stacko.host.stored.state import RoomState


class Saver:
    def __init__(self, state: RoomState, services: Services, epoch: int) -> None:
        self.state = state
        self.trouble: str | None = None
        """The code of the failure that holds the table up."""
        self._services, self._epoch = services, epoch

    async def save(self, change: Change) -> None:
        services, began = self._services, self._services.clock.now()
        change.room.number = self.state.number + (change.room is not self.state)
        await services.store.save(
            replace(change, at=services.running_time.now(), epoch=self._epoch)
        )
        services.meters.save(services.clock.now() - began)
        self.state, self.trouble = change.room, None
