"""Makes localhost and 127.0.0.1 one device, although a browser keeps their cookies apart.

The page at localhost goes to 127.0.0.1 for a pass, which lasts a moment, and comes back with it.
"""

import asyncio
import secrets

from starlette.requests import Request
from starlette.responses import Response

from stacko.errors import RefusedError
from stacko.host.players.entries import entry, value_of
from stacko.host.seating.identity import hashed
from stacko.protocol.players import PlayerClaim
from stacko.server.http.api import Api
from stacko.server.http.bodies import json_response

_PASS_SECONDS = 30


def has_twin(request: Request) -> bool:
    """Did a request for localhost arrive at 127.0.0.1, with no proxy or mapped port between?"""
    arrived = tuple(request.scope.get("server") or ())
    return request.url.hostname == "localhost" and arrived == ("127.0.0.1", request.url.port or 80)


class TwinRoutes:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._passes: dict[str, tuple[str, bool]] = {}

    async def give_pass(self, request: Request) -> Response:
        caller, name = self._api.caller(request), secrets.token_hex(16)
        await self._api.host.limiter.count_read(caller.address)
        self._passes[name] = request.state.secret, caller.owner
        asyncio.get_running_loop().call_later(_PASS_SECONDS, self._passes.pop, name, None)
        return self._api.as_device(request, json_response(PlayerClaim(name)))

    async def take_pass(self, request: Request) -> Response:
        call, store = self._api.call(request), self._api.host.services.store
        if not (given := self._passes.pop((await call.read(PlayerClaim)).secret, None)):
            raise RefusedError("link_used", "that pass has been used, or is too old")
        request.state.secret, owner = given
        before, after = f"device.{call.caller.device}", f"device.{hashed(given[0])}"
        for held in await store.holders(before) if before != after else ():
            await store.put([entry(held.player, after, value_of(held))])
            await store.drop(held.player, before)
        response = self._api.as_device(request, json_response({}))
        return self._api.as_owner(request, response) if owner else response
