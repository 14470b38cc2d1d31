"""The referee's route. The page keeps the game, so a restart loses nothing."""

from msgspec import json
from starlette.requests import Request
from starlette.responses import Response

from stacko.protocol.referee import RefereeLog, Ruling
from stacko.protocol.requests import decode
from stacko.protocol.sizes import MAX_OPTIONS
from stacko.protocol.views import demand_view, skipped_seat
from stacko.rules import RealTower
from stacko.server.http.bodies import json_response, read_body
from stacko.server.http.ratelimit import RateLimiter, address_of

_LOG = json.Decoder(RefereeLog)


class RefereeRoute:
    def __init__(self, limiter: RateLimiter) -> None:
        self._limiter = limiter

    async def rule(self, request: Request) -> Response:
        await self._limiter.count_read(address_of(request))
        log = decode(await read_body(request, MAX_OPTIONS), _LOG)
        game, skipped = (
            RealTower.new(log.players, first=log.first, house_rules=log.house_rules),
            None,
        )
        for entry in log.entries:
            mover, game = game.to_move, game.play(entry)
            stacked = entry not in ("none", "fell") and not entry.startswith("=")
            skipped = skipped_seat(mover, game, log.players) if stacked else None
        loser, winner = (game.outcome.loser, game.outcome.winner) if game.outcome else (None, None)
        asked = demand_view(game.demand)
        return json_response(Ruling(game.to_move, game.clockwise, asked, skipped, loser, winner))
