"""Waiting players' calls on the take under way. Nothing in the game reads them."""

from stacko.errors import RefusedError
from stacko.host.seating.asker import Asker
from stacko.host.stored.state import RoomState
from stacko.protocol.requests import Call

_RIGHT = {"holds": 1, "falls": 5}
"""Nearly every take holds, so saying so earns little."""
_WRONG = -1


def make_call(state: RoomState, asker: Asker, call: Call) -> None:
    own = state.roster.seats_of(asker.guest)
    if not own:
        raise RefusedError("not_seated", "only the players can call")
    tally = state.roster.seats[own[0]].tally
    if asker.taker is None or asker.taker in own or tally.call not in (None, call.result):
        raise RefusedError(
            "calls_closed", "a call is made once, on another's take, before the tower moves"
        )
    tally.call = call.result


def settle_calls(state: RoomState, fell: bool) -> None:
    for tally in (seat.tally for seat in state.roster.seats):
        if tally.call:
            tally.call_points += _RIGHT[tally.call] if (tally.call == "falls") == fell else _WRONG
            tally.call = None
