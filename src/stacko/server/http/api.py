"""The host's requests over HTTP: who is calling, and their cookies."""

import asyncio
import io
import secrets
from functools import lru_cache

import segno
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from stacko.errors import RefusedError
from stacko.host.api import Route, tables
from stacko.host.api.host import ApiCall, Download, Host
from stacko.host.caller import Caller
from stacko.host.seating.identity import hashed
from stacko.protocol.requests import MAX_OPTIONS
from stacko.server.addresses import household
from stacko.server.http.bodies import json_response, read_body
from stacko.server.owner import Ownership

_COOKIE_SECONDS = 400 * 86_400
"""The most that browsers allow."""


class Api:
    def __init__(self, host: Host) -> None:
        self.host, self.ownership = host, Ownership(host)

    def caller(self, connection: HTTPConnection) -> Caller:
        secret = connection.cookies.get(self._device_cookie, "")
        connection.state.secret = secret if len(secret) >= 32 else secrets.token_urlsafe(24)
        owner = self.ownership.is_owner(connection.cookies.get(self.ownership.cookie_name, ""))
        address = household(connection.client.host if connection.client else "")
        return Caller(address, owner, hashed(connection.state.secret))

    def call(self, request: Request, most: int = MAX_OPTIONS) -> ApiCall:
        read = request.state.read = asyncio.Event()
        if request.method in ("GET", "HEAD"):
            read.set()

        async def body() -> bytes:
            data = await read_body(request, most)
            read.set()
            return data

        return ApiCall(self.caller(request), body, request.path_params, request.query_params)

    async def answer(self, route: Route, request: Request) -> Response:
        """The work is cancelled if the caller goes first."""
        call = self.call(request, route.most_bytes)
        working = asyncio.ensure_future(route.answer(self.host, call))
        gone = asyncio.create_task(_disconnection(request))
        try:
            await asyncio.wait((working, gone), return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                raise RefusedError("too_slow", "the caller has gone")
            answer = working.result()
        finally:
            working.cancel()
            gone.cancel()
        response = json_response(answer.data if isinstance(answer, Download) else answer)
        if isinstance(answer, Download):
            response.headers["Content-Disposition"] = f'attachment; filename="{answer.name}"'
        return self.as_device(request, response) if call.device_noted else response

    async def qr_code(self, request: Request) -> Response:
        code = (await tables.find(self.host, self.call(request))).room.code
        link = self.host.services.site.table_link(code) or f"{request.base_url}t/{code}"
        return Response(await asyncio.to_thread(_qr_code, link), media_type="image/svg+xml")

    def as_device(self, request: Request, response: Response) -> Response:
        return self._with_cookie(request, response, self._device_cookie, request.state.secret)

    def as_owner(self, request: Request, response: Response) -> Response:
        ownership = self.ownership
        return self._with_cookie(request, response, ownership.cookie_name, ownership.cookie)

    def _with_cookie(self, request: Request, response: Response, name: str, value: str) -> Response:
        response.set_cookie(
            name,
            value,
            _COOKIE_SECONDS,
            path=self.host.services.site.prefix or "/",
            secure=request.url.scheme == "https",
            httponly=True,
            samesite="strict",
        )
        return response

    @property
    def _device_cookie(self) -> str:
        # Cookies ignore ports, so each store on a machine has a name of its own.
        return f"stacko-device-{self.host.store_id}"


async def _disconnection(request: Request) -> None:
    await request.state.read.wait()
    while (await request.receive())["type"] != "http.disconnect":
        pass


@lru_cache(maxsize=200)
def _qr_code(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return picture.getvalue()
