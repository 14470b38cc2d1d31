"""Keeps other sites out: the Host and Origin checks, and the headers on every answer."""

import re
from urllib.parse import quote

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stacko.server.config import Site
from stacko.server.http.static import wants_page
from stacko.server.http.wrong_host import wrong_host_page

_HOST = re.compile(r"[\w.\-\[\]:]{1,260}", re.ASCII)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self' ws://{host} wss://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site, self._prefix = site, site.prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        # Some proxies pass the prefix on, and some take it off.
        if self._prefix and f"{scope['path']}/".startswith(f"{self._prefix}/"):
            scope = {**scope, "path": scope["path"].removeprefix(self._prefix) or "/"}
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if refusal := self._refusal(scope, host, headers.get("origin")):
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            elif wants_page(Request(scope)):
                port = (scope.get("server") or ("", 80))[1]
                link = self._site.link or f"http://localhost:{port}"
                page = wrong_host_page(
                    headers.get("accept-language", ""), f"{link}/{quote(scope['path'].lstrip('/'))}"
                )
                await page(scope, receive, send)
            else:
                await JSONResponse(refusal, 403)(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = MutableHeaders(scope=message)
                # Older Safari does not count a WebSocket as 'self'. No policy can name IPv6.
                named = "localhost" if "[" in host else host
                added["Content-Security-Policy"] = _POLICY.format(host=named)
                added["X-Content-Type-Options"] = "nosniff"
                added["Referrer-Policy"] = "same-origin"
                added.setdefault("Cache-Control", "no-store")
            await send(message)

        await self._app(scope, receive, send if scope["type"] == "websocket" else send_with_headers)

    def _refusal(self, scope: Scope, host: str, origin: str | None) -> dict[str, str] | None:
        if not (_HOST.fullmatch(host) and self._site.knows_host(host)):
            return {
                "error": "foreign_host",
                "message": "this server does not answer to that name: "
                "start it with --lan or --public-url",
            }
        reads = scope.get("method") in ("GET", "HEAD")
        if origin is not None and not reads and not self._site.knows_origin(origin, host):
            return {"error": "foreign_origin", "message": "requests from other sites are refused"}
        return None
