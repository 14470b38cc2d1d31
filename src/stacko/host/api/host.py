"""A running host, and a request to it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from msgspec import json

from stacko.host import upkeep
from stacko.host.api.ratelimit import RateLimiter
from stacko.host.caller import Caller
from stacko.host.room.registry import Registry
from stacko.host.services import Services
from stacko.protocol.requests import decode

T = TypeVar("T")


@dataclass(slots=True)
class ApiCall:
    caller: Caller
    body: Callable[[], Awaitable[bytes]]
    """It is read only once the request has passed its limits."""
    params: Mapping[str, str] = field(default_factory=dict)
    """From the path."""
    query: Mapping[str, str] = field(default_factory=dict)
    device_noted: bool = False
    """Set if the caller's device must keep its secret from now on."""

    async def read(self, kind: type[T]) -> T:
        return decode(await self.body() or b"{}", json.Decoder(kind))

    def number(self, name: str) -> int:
        """0 for anything that is not a number."""
        typed = self.params.get(name) or self.query.get(name, "")
        return int(typed) if typed.isascii() and typed.isdigit() and len(typed) < 16 else 0


class Download(NamedTuple):
    name: str
    data: bytes


class Host:
    def __init__(self, services: Services, opened: bytes | None = None) -> None:
        """`opened` is the record that `stacko replay` shows."""
        self.services, self.opened, self.store_id = services, opened, ""
        self.registry = Registry(services)
        self.changing_players = asyncio.Lock()
        """Held while a device gains a player, so that it cannot pass its limit."""
        self.limiter = RateLimiter(services.clock, services.limits)

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Host"]:
        await self.read_facts()
        chores = upkeep.keep_sweeping, upkeep.keep_handing_over
        tasks = [asyncio.create_task(chore(self.services, self.registry)) for chore in chores]
        try:
            yield self
        finally:
            async with self.registry.closed():
                for task in tasks:
                    task.cancel()

    @asynccontextmanager
    async def changing_store(self) -> AsyncIterator[None]:
        """While a backup is restored."""
        async with self.registry.closed():
            yield
            await self.read_facts()

    def shows_players_to(self, caller: Caller) -> bool:
        """A family's owner sees them all. On servers that share a database, nobody does."""
        return caller.owner and not self.services.store.shared

    def set_link(self, link: str | None) -> None:
        self.services.site.link = link
        for room in self.registry.rooms.values():
            room.wake()

    async def read_facts(self) -> None:
        await self.services.running_time.load()
        self.store_id = await self.services.store.fact("id") or ""
