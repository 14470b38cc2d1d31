import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import httpx
import pytest

from stacko.server import running
from stacko.server.app import create_app
from stacko.server.limits import Limits
from stacko.server.page import Page
from stacko.server.site import Site
from stacko.server.store import Store
from stacko.server.workshop import Workshop
from tests.support.guest import Guest


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def page():
    return Page()


class Running:
    """The real app on a real socket, in the test's own event loop."""

    def __init__(self, port, http, workshop, store):
        self.port, self.http, self.workshop, self.store = port, http, workshop, store
        self.url = f"http://127.0.0.1:{port}"
        self.guests = []

    async def table(self, **options):
        response = await self.http.post("/api/tables", json=options)
        assert response.status_code == 200, response.text
        return response.json()["code"]

    async def join(self, code, token=None, **options):
        self.guests.append(Guest(self.url, code, token))
        return await self.guests[-1].join(**options)

    async def host(self, **options):
        return await self.join(await self.table(**options))

    async def friends(self, count=2, **options):
        """A game under way between guests with a seat each."""
        guests = [await self.host(**{"seats": [{"name": "P0"}], "physics": False, **options})]
        for seat in range(1, count):
            guests.append(await self.join(guests[0].code))
            assert await guests[-1].do("sit", name=f"P{seat}") == "done"
        assert await guests[0].do("start") == await guests[0].do("lift") == "done"
        for guest in guests:
            await guest.until(lambda guest=guest: guest.room["stage"] == "play" and guest.head)
        return guests


@asynccontextmanager
async def _serving(page, folder, site, limits):
    store, listener = Store(folder), running.listen("127.0.0.1", 0)
    workshop, port = Workshop(store, site, limits), listener.getsockname()[1]
    server = running.server_for(create_app(workshop, page), site.public)
    task = asyncio.create_task(server.serve([listener]))
    async with httpx.AsyncClient(
        base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False, verify=False
    ) as http:
        made = Running(port, http, workshop, store)
        made.connections = server.server_state.connections
        try:
            yield made
        finally:
            for guest in made.guests:
                if hasattr(guest, "socket"):
                    guest.socket.transport.abort()
            server.should_exit = True
            await task
            workshop.close()
            store.close()


@pytest.fixture
async def serve(page, tmp_path):
    async with AsyncExitStack() as stack:

        async def start(site=None, **limits):
            limits = {"tray": 0.3} | limits
            serving = _serving(page, tmp_path / "data", site or Site(), Limits(**limits))
            return await stack.enter_async_context(serving)

        yield start


@pytest.fixture
async def server(serve):
    return await serve()
