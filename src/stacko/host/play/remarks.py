"""Lets a bot say something about a move. No line is said twice in a match."""

from collections.abc import Iterator

from stacko.host.play.live_game import Tick
from stacko.host.stored.state import RoomState
from stacko.protocol.views import Occasion, Remark
from stacko.rules import Game


def remark_on(state: RoomState, mover: int, after: Game, tick: Tick) -> None:
    """After a stack or the fall. Bots of one level have the same lines."""
    for number, occasion in _occasions(state, mover, after, tick):
        seat = state.roster.seats[number]
        line = f"{seat.bot} {occasion}"
        if seat.bot and not seat.vacated and line not in state.score.said:
            state.score.said.append(line)
            state.round.remark = Remark(number, occasion)
            return


def _occasions(
    state: RoomState, mover: int, after: Game, tick: Tick
) -> Iterator[tuple[int, Occasion]]:
    """Who might speak, and of what: the most pressing first."""
    others = [(mover + places) % after.players for places in range(1, after.players)]
    if after.outcome:
        yield mover, "own_fall"
        yield from ((seat, "fall") for seat in others)
        return
    if tick.close_call:
        yield mover, "own_close_call"
        yield from ((seat, "close_call") for seat in others)
    hit = after.to_move if after.demand.owed == 2 else tick.lineup.skipped(mover, after)
    if hit is not None and hit != mover:
        yield hit, "hit"
    if state.roster.seats[mover].tally.stacked == 1:
        yield mover, "first"
