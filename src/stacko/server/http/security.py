"""Keeps other sites out: the Host and Origin checks, and the headers on every answer."""

import re
from html import escape
from urllib.parse import quote, urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stacko.host.config import Site
from stacko.server.addresses import is_address, is_loopback
from stacko.server.http.page import wants_page

_HOST = re.compile(r"[\w.\-\[\]:]{1,260}", re.ASCII)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self' ws://{host} wss://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

# The page itself cannot say it, since its script is refused under that name too.
_WRONG_HOST = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Stacko</title><main>
<p>Stacko is not at this address. Try this link, or ask whoever runs the game.</p>
<p lang="nb">Stacko er ikke på denne adressen. Prøv lenken, eller spør den som har spillet.</p>
<h1><a href="{link}" autofocus>Stacko</a></h1></main></html>"""
_LASTING = "max-age=31536000, immutable"
"""An asset's name holds its hash."""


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
                link = escape(f"{link}/{quote(scope['path'].lstrip('/'))}")
                await HTMLResponse(_WRONG_HOST.format(link=link), 403)(scope, receive, send)
            else:
                await JSONResponse(refusal, 403)(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = MutableHeaders(scope=message)
                # Older Safari does not count a WebSocket as 'self'. No policy can name IPv6.
                named = host if _HOST.fullmatch(host) and "[" not in host else "localhost"
                added["Content-Security-Policy"] = _POLICY.format(host=named)
                added["X-Content-Type-Options"] = "nosniff"
                added["Referrer-Policy"] = "same-origin"
                lasting = scope["path"].startswith("/assets/") and message["status"] < 400
                added.setdefault("Cache-Control", _LASTING if lasting else "no-store")
            await send(message)

        await self._app(scope, receive, send if scope["type"] == "websocket" else send_with_headers)

    def _refusal(self, scope: Scope, host: str, origin: str | None) -> dict[str, str] | None:
        # A health check comes by whatever name a cluster has given the machine, and learns nothing.
        if not (scope["path"] == "/healthz" or self._knows_host(host)):
            return {"error": "foreign_host", "message": "this server does not answer to that name"}
        link = (self._site.link or "").removesuffix(self._prefix)
        own = link, f"http://{host.lower()}", f"https://{host.lower()}"
        if origin and origin.lower() not in own and scope.get("method") not in ("GET", "HEAD"):
            return {"error": "foreign_origin", "message": "requests from other sites are refused"}
        return None

    def _knows_host(self, header: str) -> bool:
        """A foreign name that leads to loopback is how another site would get at this one."""
        site = self._site
        try:
            name = _HOST.fullmatch(header) and urlsplit(f"//{header}").hostname
        except ValueError:
            return False
        if not name:
            return False
        if is_loopback(name) or name == urlsplit(site.link or "").hostname:
            return True
        return site.exposed and (not site.public or is_address(name))
