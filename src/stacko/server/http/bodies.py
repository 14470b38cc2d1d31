"""Reads requests and writes answers."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from msgspec import json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from stacko.errors import RefusedError

T = TypeVar("T")

_BODY_SECONDS = 120


async def read_body(request: Request, most: int) -> bytes:
    too_large = RefusedError("too_large", f"the request is larger than {most:,} bytes")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise RefusedError("too_slow", "the request did not arrive whole") from None
    return bytes(body)


async def while_connected(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """The work's result. It is cancelled if the caller goes first."""
    working, gone = asyncio.create_task(work), asyncio.create_task(_disconnection(request))
    try:
        await asyncio.wait((working, gone), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise RefusedError("too_slow", "the caller has gone")
        return working.result()
    finally:
        working.cancel()
        gone.cancel()


def json_response(body: object, status: int = 200) -> Response:
    """`body` may be JSON already, as bytes."""
    encoded = body if isinstance(body, bytes) else json.encode(body)
    return Response(encoded, status, media_type="application/json")


async def _disconnection(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
