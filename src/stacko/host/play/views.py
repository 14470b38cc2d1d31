"""A game and its events, as the players are shown them."""

from stacko.host.formats import scoring_of, twist_of
from stacko.host.formats.teams import Lineup
from stacko.host.play.live_game import LiveGame
from stacko.host.stored.state import RoomState
from stacko.protocol.events import Event, Fell, Felt, Moved
from stacko.protocol.messages import MoveMade
from stacko.protocol.views import GameView, Tilt, demand_view, parsed_move
from stacko.rules import Game, Move
from stacko.table.lean import lean_of

_TILTS_APART = 0.5


def game_view(state: RoomState, live: LiveGame) -> GameView:
    sight = live.table.sight()
    game, outcome, demand = sight.game, sight.game.outcome, sight.game.demand
    safe = {block: game.is_safe(take) for take, block in live.takes().items()}
    in_tower = {block for level in sight.layout for block in level}
    standing, now = live.table.physics and not outcome, state.round
    x, z = lean_of(sight.layout, sight.poses, sight.weights) if standing else (0.0, 0.0)
    return GameView(
        position=str(game),
        moves=live.moves,
        blocks=live.blocks,
        layout=sight.layout,
        to_move=game.to_move,
        players=game.players,
        clockwise=game.clockwise,
        previous=game.previous,
        demand=str(demand),
        demand_dropped=game.demand_dropped,
        held=next((n for n in range(len(live.blocks)) if n not in in_tower), None),
        matches=tuple(safe),
        fatal=tuple(block for block in safe if not safe[block]),
        feels=dict(sight.feels),
        spots=dict(sight.spots),
        stacked=live.table.stacked,
        loser=outcome.loser if outcome else None,
        winner=outcome.winner if outcome else None,
        trapped=not any(safe.values()) if safe else now.trapped,
        stood_in=now.stood_in,
        asked=demand_view(demand),
        stopped=sight.stopped,
        gave_way=now.gave_way and not now.out_of_time,
        lean=(round(x, 2), round(z, 2)),
        trial=scoring_of(state.settings).attempt(state, sight),
        marked=now.marked,
        gold=now.gold,
        out_of_time=now.out_of_time,
        teams=live.lineup.teams,
        waits=live.lineup.waits(game),
        remark=now.remark,
    )


def event_view(event: Event, lineup: Lineup) -> Felt | MoveMade | Fell:
    if not isinstance(event, Moved):
        return event
    move, after = Move.parse(event.move), Game.parse(event.position)
    skipped = lineup.skipped(event.seat, after) if move.kind == "stack" else None
    return MoveMade(event.seat, event.move, event.block, event.position, parsed_move(move), skipped)


def tilt_view(state: RoomState, now: float) -> Tilt | None:
    twist = twist_of(state)
    steps = range(round(twist.tilt_seconds / _TILTS_APART))
    slopes = tuple(round(twist.tilt(now + step * _TILTS_APART), 4) for step in steps)
    return Tilt(slopes, _TILTS_APART) if slopes else None
