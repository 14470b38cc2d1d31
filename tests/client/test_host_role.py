import pytest
from msgspec.structs import replace

from stacko.client.host_role import HostRole
from stacko.protocol.requests import Leave, Rematch, Settings, Start
from stacko.protocol.views import GameView, MatchView, RoomView, SeatView
from testkit.views import view

ME, ANN = (view(SeatView, guest=name, present=True) for name in ("me", "ann"))
PIP = view(SeatView, bot="easy", present=True)
STANDING = view(GameView)
OVER = {"stage": "play", "game": replace(STANDING, loser=0)}
LOBBY = view(RoomView, stage="lobby", host="me", seats=(ME, ANN), settings=Settings(games=3))


@pytest.mark.parametrize(
    ("changes", "due"),
    [
        ({}, Leave()),
        ({"deputy": True}, Leave()),
        ({"host": "ann"}, None),
        ({"seats": (ME,)}, None),
        ({"seats": (ME, PIP)}, Start()),
        ({"seats": (ME, PIP), "deputy": True}, None),
        ({"seats": (ME, replace(ANN, present=False))}, None),
        ({"stage": "play", "game": STANDING}, None),
        (OVER, Leave()),
        (OVER | {"deputy": True}, None),
        (OVER | {"match": view(MatchView, played=1)}, None),
        (OVER | {"seats": (ME, PIP)}, None),
    ],
)
def test_what_a_bot_does_between_games(changes, due):
    assert HostRole(rematches=False).due(replace(LOBBY, **changes), "me") == due


def test_a_bot_that_is_handed_the_role_back_keeps_it_and_starts_the_games():
    role = HostRole(rematches=True)
    role.handed_over(replace(LOBBY, host="ann", seats=(ANN,)))
    assert role.due(LOBBY, "me") == Start()
    assert role.due(replace(LOBBY, **OVER), "me") == Rematch()
