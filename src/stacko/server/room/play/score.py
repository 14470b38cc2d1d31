"""What a room remembers of its games' moves."""

from collections.abc import Iterable

from stacko.record.record import FALL, Step
from stacko.rules import Game
from stacko.server.room.setup.calls import settle_calls
from stacko.server.room.setup.match import award
from stacko.server.room.state import RoomState


def is_trapped(game: Game) -> bool:
    return bool(game.legal_moves) and not any(map(game.is_safe, game.legal_moves))


def keep_score(state: RoomState, before: Game, steps: Iterable[Step]) -> None:
    for step in steps:
        after = Game.parse(step.position)
        if not before.outcome and not before.held and not before.demand.naming:
            state.trapped, state.taken_by_stand_in = is_trapped(before), step.stand_in
        elif step.move.startswith("^"):
            state.stood_in += step.stand_in or state.taken_by_stand_in
            state.trapped = state.taken_by_stand_in = False
            state.seats[step.seat].stacked += 1
        if after.outcome or step.move.startswith("^"):
            settle_calls(state, fell=after.outcome is not None)
        if step.move == FALL and (outcome := after.outcome) and not state.settings.together:
            award(state, after.players, outcome)
            state.seats[outcome.loser].topples += 1
            if outcome.winner is not None:
                state.seats[outcome.winner].wins += 1
        before = after
