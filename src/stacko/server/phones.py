"""Lets phones in, by a second listener that is open only on networks that the owner has chosen."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import uvicorn
from msgspec import json
from starlette.types import ASGIApp, Receive, Scope, Send

from stacko.errors import RefusedError, ServeError, StackoError
from stacko.host.api.host import Host
from stacko.protocol.requests import PhonesChange
from stacko.protocol.responses import NetworkAddress, Phones
from stacko.server.networks import Network, networks
from stacko.server.serve import listen, server_for

_LOOK_EVERY = 3


class PhoneListener:
    def __init__(self, host: Host, app: ASGIApp, port: int) -> None:
        self._host, self._app, self._port = host, app, port
        self._allowed: set[str] = set()
        self._network: Network | None = None
        self._server: uvicorn.Server | None = None
        self._closing: asyncio.Task[None] | None = None
        self._arrived, self._lock = False, asyncio.Lock()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        stored = await self._host.services.store.fact("networks")
        self._allowed = json.decode(stored or "[]", type=set[str])
        await self.follow_network()
        watching = asyncio.create_task(self._keep_following())
        try:
            yield
        finally:
            watching.cancel()
            await self._close()
            if self._closing:
                await self._closing

    async def view(self) -> Phones:
        choices = (NetworkAddress(n.address, n.adapter) for n in await asyncio.to_thread(networks))
        return Phones(self._network.address if self._network else None, (*choices,), self._arrived)

    async def change(self, wanted: PhonesChange) -> None:
        async with self._lock:
            here = await asyncio.to_thread(networks)
            chosen = next((n for n in here if wanted.address in (None, n.address)), None)
            if wanted.open and not chosen:
                raise RefusedError("no_network", "this machine is not on such a network")
            self._allowed -= {each.name for each in (*here, self._network) if each}
            if not (wanted.open and chosen):
                await self._close()
            elif self._network and chosen.address == self._network.address:
                self._allowed.add(chosen.name)
            else:
                await self._open(chosen)
                self._allowed.add(chosen.name)
            await self._save()

    async def follow_network(self) -> None:
        """Close on a network that was never allowed, and open again on one that was."""
        async with self._lock:
            here = await asyncio.to_thread(networks) if self._allowed or self._network else []
            if before := self._network:
                if not (now := next((n for n in here if _is_same(before, n)), None)):
                    await self._close()
                elif now.router and not before.router:
                    # From now on the router tells this network from others like it.
                    self._network, self._allowed = now, self._allowed - {before.name} | {now.name}
                    with suppress(StackoError):
                        await self._save()
            if not self._network and (known := [n for n in here if n.name in self._allowed]):
                with suppress(StackoError):
                    await self._open(known[0])

    async def _save(self) -> None:
        await self._host.services.store.set_fact("networks", json.encode(self._allowed).decode())

    async def _keep_following(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            await self.follow_network()

    async def _open(self, network: Network) -> None:
        async def noting_arrivals(scope: Scope, receive: Receive, send: Send) -> None:
            self._arrived |= (scope["client"] or [network.address])[0] != network.address
            await self._app(scope, receive, send)

        await self._close()
        try:
            listener = listen(network.address, self._port)
        except ServeError as error:
            raise RefusedError("no_network", f"cannot listen on {network.address}") from error
        server = server_for(noting_arrivals, lifespan="off")
        server.config.load()
        server.lifespan = server.config.lifespan_class(server.config)
        await server.startup([listener])
        self._server, self._network, self._arrived = server, network, False
        self._host.set_link(f"http://{network.address}:{self._port}")

    async def _close(self) -> None:
        if self._server:
            # Not awaited, since it waits for open requests, and this may be one of them.
            self._closing = asyncio.create_task(self._server.shutdown())
            self._server = self._network = None
            self._host.set_link(None)
            await asyncio.sleep(0)


def _is_same(before: Network, now: Network) -> bool:
    """The system forgets a router that has been quiet, so only another one tells of a move."""
    moved = before.router and now.router and before.router != now.router
    return (before.address, before.subnet) == (now.address, now.subnet) and not moved
