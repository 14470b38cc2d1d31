"""Waiting players' calls on the take under way. Nothing in the game reads them."""

from stacko.errors import RefusedError
from stacko.protocol.requests import Call
from stacko.server.room.setup.asker import Asker
from stacko.server.room.state import RoomState

_RIGHT = {"holds": 1, "falls": 5}
"""Nearly every take holds, so saying so earns little."""
_WRONG = -1


def make_call(state: RoomState, asker: Asker, call: Call) -> None:
    own = state.seats_of(asker.guest)
    if not own:
        raise RefusedError("not_seated", "only the players can call")
    seat = state.seats[own[0]]
    if asker.taker is None or asker.taker in own or seat.call not in (None, call.result):
        raise RefusedError(
            "calls_closed", "a call is made once, on another's take, before the tower moves"
        )
    seat.call = call.result


def settle_calls(state: RoomState, fell: bool) -> None:
    for seat in state.seats:
        if seat.call:
            seat.call_points += _RIGHT[seat.call] if (seat.call == "falls") == fell else _WRONG
            seat.call = None
