import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, closing

import httpx
import pytest

from stacko.host.config import Limits, Site
from stacko.server.app import App
from stacko.server.serve import listen, server_for
from stacko.server.storage.sqlite import SqliteStore
from testkit.server.guest import Guest
from testkit.server.tables import Tables


@pytest.fixture
def anyio_backend():
    return "asyncio"


class SocketServer(Tables):
    """The real app on a real socket, in the test's own event loop."""

    def __init__(self, port, app, connections):
        self.port, self.app, self.services = port, app, app.api.host.services
        self.url, self.connections = f"http://127.0.0.1:{port}", connections
        self.store, self.guests, self.browsers = self.services.store, [], []
        self.http = self.browser()

    def browser(self):
        """A client with cookies of its own."""
        client = httpx.AsyncClient(base_url=self.url, timeout=60, trust_env=False, verify=False)
        self.browsers.append(client)
        return client

    def ticket(self):
        return self.app.api.ownership.link("").partition("#owner=")[2]

    async def owner(self):
        browser = self.browser()
        (await browser.post("/api/owner", json={"ticket": self.ticket()})).raise_for_status()
        return browser

    async def table(self, **options):
        response = await self.http.post("/api/tables", json=options)
        assert response.status_code == 200, response.text
        return response.json()["code"]

    async def join(self, code, token=None, **options):
        self.guests.append(Guest(self.url, code, token))
        return await self.guests[-1].join(**options)


@asynccontextmanager
async def _serving(folder, site, limits):
    listener = listen("127.0.0.1", 0)
    port = listener.getsockname()[1]
    with closing(SqliteStore(folder)) as store:
        app = App(store, site, limits, phones_port=None if site.link else port)
        server = server_for(app, site.public)
        task = asyncio.create_task(server.serve([listener]))
        made = SocketServer(port, app, server.server_state.connections)

        async def stop():
            for guest in made.guests:
                if hasattr(guest, "socket"):
                    guest.socket.transport.abort()
            server.should_exit = True
            await task
            store.close()

        made.stop = stop
        try:
            while not server.started:
                await asyncio.wait([task], timeout=0.005)
            yield made
        finally:
            for browser in made.browsers:
                await browser.aclose()
            await stop()


@pytest.fixture
async def serve(tmp_path):
    async with AsyncExitStack() as stack:

        async def start(site=None, folder="data", **limits):
            site = site or Site(host_key="ACDE-FHJK-MNPR-TWXY")
            return await stack.enter_async_context(
                _serving(tmp_path / folder, site, Limits(**limits))
            )

        yield start


@pytest.fixture
async def server(serve):
    return await serve()
