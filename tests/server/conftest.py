import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, closing

import httpx
import pytest

from stacko.server.app import create_app, open_services
from stacko.server.config import Limits, Site
from stacko.server.http.static import StaticFiles
from stacko.server.serve import listen, server_for
from stacko.server.storage.sqlite import SqliteDatabase
from testkit.server.guest import Guest
from testkit.server.tables import Tables


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def files():
    return StaticFiles()


class SocketServer(Tables):
    """The real app on a real socket, in the test's own event loop."""

    def __init__(self, port, http, services, database, connections):
        self.port, self.http, self.services, self.database = port, http, services, database
        self.url, self.connections = f"http://127.0.0.1:{port}", connections
        self.guests = []

    async def table(self, **options):
        response = await self.http.post("/api/tables", json=options)
        assert response.status_code == 200, response.text
        return response.json()["code"]

    async def join(self, code, token=None, **options):
        self.guests.append(Guest(self.url, code, token))
        return await self.guests[-1].join(**options)


@asynccontextmanager
async def _serving(files, folder, site, limits):
    listener = listen("127.0.0.1", 0)
    port = listener.getsockname()[1]
    http = httpx.AsyncClient(
        base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False, verify=False
    )
    with (
        closing(SqliteDatabase(folder)) as database,
        open_services(database, site, limits) as services,
    ):
        server = server_for(create_app(services, files), site.public)
        task = asyncio.create_task(server.serve([listener]))
        made = SocketServer(port, http, services, database, server.server_state.connections)
        try:
            async with http:
                yield made
        finally:
            for guest in made.guests:
                if hasattr(guest, "socket"):
                    guest.socket.transport.abort()
            server.should_exit = True
            await task


@pytest.fixture
async def serve(files, tmp_path):
    async with AsyncExitStack() as stack:

        async def start(site=None, **limits):
            serving = _serving(files, tmp_path / "data", site or Site(), Limits(**limits))
            return await stack.enter_async_context(serving)

        yield start


@pytest.fixture
async def server(serve):
    return await serve()
