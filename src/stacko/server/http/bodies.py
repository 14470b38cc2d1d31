"""Reads requests and writes answers."""

import asyncio
from collections.abc import AsyncIterator

from msgspec import json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from stacko.errors import RefusedError

_BODY_SECONDS = 120


async def read_chunks(request: Request, most: int) -> AsyncIterator[bytes]:
    too_large = RefusedError("too_large", f"the request is larger than {most:,} bytes")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    try:
        async for chunk in request.stream():
            if (most := most - len(chunk)) < 0:
                raise too_large
            yield chunk
    except ClientDisconnect:
        raise RefusedError("too_slow", "the request did not arrive whole") from None


async def read_body(request: Request, most: int) -> bytes:
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            return b"".join([chunk async for chunk in read_chunks(request, most)])
    except TimeoutError:
        raise RefusedError("too_slow", "the request did not arrive whole") from None


def json_response(body: object, status: int = 200) -> Response:
    """`body` may be JSON already, as bytes."""
    encoded = body if isinstance(body, bytes) else json.encode(body)
    return Response(encoded, status, media_type="application/json")
