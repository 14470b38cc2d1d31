"""The referee's request. The page keeps the game, so a restart loses nothing."""

from stacko.host.api.host import ApiCall, Host
from stacko.protocol.requests import RefereeLog
from stacko.protocol.responses import Ruling
from stacko.protocol.views import demand_view, skipped_seat
from stacko.rules import RealTower


async def rule(host: Host, call: ApiCall) -> Ruling:
    await host.limiter.count_read(call.caller.address)
    log = await call.read(RefereeLog)
    game, skipped = RealTower.new(log.players, first=log.first, house_rules=log.house_rules), None
    for entry in log.entries:
        mover, game = game.to_move, game.play(entry)
        stacked = entry not in ("none", "fell") and not entry.startswith("=")
        skipped = skipped_seat(mover, game, log.players) if stacked else None
    loser, winner = (game.outcome.loser, game.outcome.winner) if game.outcome else (None, None)
    return Ruling(game.to_move, game.clockwise, demand_view(game.demand), skipped, loser, winner)
