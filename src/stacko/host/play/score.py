"""What a room remembers of its games' moves."""

from stacko.host.formats import scoring_of, twist_of
from stacko.host.play.feats import note_fall, note_stack, note_take
from stacko.host.play.live_game import Tick
from stacko.host.play.remarks import remark_on
from stacko.host.seating.calls import settle_calls
from stacko.host.stored.state import RoomState
from stacko.protocol.events import Moved
from stacko.record.record import OUT_OF_TIME
from stacko.rules import Game, Move


def keep_score(state: RoomState, tick: Tick) -> None:
    now, before, twist = state.round, tick.before, twist_of(state)
    now.gave_way, now.attempt, now.teams = tick.gave_way, tick.attempt, tick.lineup.teams
    moved = next((event.block for event in tick.events if isinstance(event, Moved)), None)
    for _, step in tick.steps:
        after, stacks = Game.parse(step.position), step.move.startswith("^")
        if step.stand_in and step.seat not in now.helped:
            now.helped.append(step.seat)
        if not before.outcome and not before.held and not before.demand.naming:
            now.trapped = bool(before.legal_moves) and not before.safe_moves
            now.taken_by_stand_in = step.stand_in
            note_take(state, before, None if step.ends_the_game else Move.parse(step.move))
        elif stacks:
            assert moved is not None and tick.snapshot
            if step.stand_in or now.taken_by_stand_in:
                now.stood_in += 1
            else:
                state.roster.seats[step.seat].tally.stacked += 1
                note_stack(state, before, after, tick.close_call)
            now.trapped = now.taken_by_stand_in = False
            now.fuse = twist.pass_fuse(now.fuse, tick.snapshot.stacked, after.players)
            twist.note_stack(now, step.seat, moved)
        if after.outcome or stacks:
            settle_calls(state, fell=after.outcome is not None)
        if step.ends_the_game and after.outcome:
            now.out_of_time = step.move == OUT_OF_TIME
            note_fall(state, after)
            scoring_of(state.settings).score(state, after, after.outcome)
        if stacks or step.ends_the_game:
            remark_on(state, step.seat, after, tick)
        before = after
