"""What a room remembers of its games' moves."""

from collections.abc import Iterable

from stacko.host.formats import scoring_of
from stacko.host.seating.calls import settle_calls
from stacko.host.stored.state import RoomState
from stacko.record.record import FALL, Step
from stacko.rules import Game


def keep_score(state: RoomState, before: Game, steps: Iterable[Step]) -> None:
    now = state.round
    for step in steps:
        after = Game.parse(step.position)
        if step.stand_in and step.seat not in now.helped:
            now.helped.append(step.seat)
        if not before.outcome and not before.held and not before.demand.naming:
            now.trapped = bool(before.legal_moves) and not before.safe_moves
            now.taken_by_stand_in = step.stand_in
        elif step.move.startswith("^"):
            by_stand_in = step.stand_in or now.taken_by_stand_in
            now.stood_in += by_stand_in
            state.roster.seats[step.seat].tally.stacked += not by_stand_in
            now.trapped = now.taken_by_stand_in = False
        if after.outcome or step.move.startswith("^"):
            settle_calls(state, fell=after.outcome is not None)
        if step.move == FALL and after.outcome:
            scoring_of(state.settings).score(state, after, after.outcome)
        before = after
