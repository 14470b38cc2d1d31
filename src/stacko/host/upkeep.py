"""What a host does by itself: it expires old tables, and hands over those that another wants."""

from stacko.errors import StoreError
from stacko.host import events
from stacko.host.room.registry import Registry
from stacko.host.services import Services

_DAY = 86_400
_SWEEP_EVERY = 600
_HAND_OVER_EVERY = 0.5


async def sweep(services: Services, registry: Registry) -> None:
    """Delete lobbies in which nothing began, and played tables only if that was asked for."""
    await services.running_time.save()
    now, days = services.running_time.now(), services.limits.keep_days
    played, unplayed = now - days * _DAY if days else 0, 0 if days == 0 else now - _DAY
    for code, changed in (await services.store.stale(played, unplayed)).items():
        await registry.expire(code, changed)


async def keep_sweeping(services: Services, registry: Registry) -> None:
    while True:
        try:
            await sweep(services, registry)
        except StoreError as error:
            events.note("sweep_failed", warning=True, cause=error.detail)
        await services.clock.sleep(_SWEEP_EVERY)


async def hand_over(services: Services, registry: Registry) -> None:
    """Close the rooms whose tables another server wants or has taken."""
    rooms = list(registry.rooms.values())
    owned = await services.store.owned()
    for room in rooms:
        if room.open and owned.get(room.state.code) != room.epoch:
            events.note("table_handed_over", room.state.code, epoch=room.epoch)
            room.stop()


async def keep_handing_over(services: Services, registry: Registry) -> None:
    away = False
    while services.store.shared:
        try:
            await hand_over(services, registry)
            if away:
                events.note("database_back", warning=True)
            away = False
        except StoreError as error:
            if not away:
                events.note("database_away", warning=True, cause=error.detail)
            away = True
        await services.clock.sleep(_HAND_OVER_EVERY)
