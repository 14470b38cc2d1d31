import pytest
from msgspec.structs import replace

from stacko.client.between_games import due
from stacko.protocol.requests import Lift, Rematch, Start
from stacko.protocol.views import GameView, RoomView, SeatView
from testkit.views import view

ME, ANN = (view(SeatView, guest=name, present=True) for name in ("me", "ann"))
PIP = view(SeatView, bot="easy", present=True)
STANDING = view(GameView)
OVER = {"stage": "play", "game": replace(STANDING, loser=0)}
LOBBY = view(RoomView, stage="lobby", seats=(ME, ANN))


@pytest.mark.parametrize(
    ("changes", "rematches", "request_"),
    [
        ({}, False, Start()),
        ({"seats": (ME, PIP)}, False, Start()),
        ({"host": "ann"}, False, None),
        ({"seats": (ME,)}, False, None),
        ({"seats": (ME, replace(ANN, present=False))}, False, None),
        ({"stage": "build", "game": STANDING, "host": "ann"}, False, Lift()),
        ({"stage": "build", "game": replace(STANDING, to_move=1)}, False, None),
        ({"stage": "play", "game": STANDING}, True, None),
        (OVER, False, None),
        (OVER, True, Rematch()),
        (OVER | {"host": "ann"}, True, None),
    ],
)
def test_what_a_bot_does_between_games(changes, rematches, request_):
    assert due(replace(LOBBY, **changes), "me", rematches) == request_
