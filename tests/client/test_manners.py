import pytest
from msgspec.structs import replace

from stacko.client.manners import Manners
from stacko.client.messages import SeenGame, SeenMatch, SeenRoom, SeenSeat, SeenSettings
from stacko.protocol.requests import Leave, Lift, Rematch, Start

ME, ANN = (SeenSeat(name, name, None, True, False) for name in ("me", "ann"))
PIP = SeenSeat("Pip", None, "easy", True, False)
STANDING = SeenGame("", 0, (), (), 0, 2, None, {}, {})
OVER = {"stage": "play", "game": replace(STANDING, loser=0)}
LOBBY = SeenRoom("ACDEFH", "lobby", 0, "me", (ME, ANN), SeenSettings(False, 3), None)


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
        ({"stage": "build", "game": STANDING, "host": "ann"}, Lift()),
        ({"stage": "build", "game": replace(STANDING, to_move=1)}, None),
        ({"stage": "play", "game": STANDING}, None),
        (OVER, Leave()),
        (OVER | {"deputy": True}, None),
        (OVER | {"match": SeenMatch(1)}, None),
        (OVER | {"seats": (ME, PIP)}, None),
    ],
)
def test_what_a_bot_does_between_games(changes, due):
    assert Manners(rematches=False).due(replace(LOBBY, **changes), "me") == due


def test_a_bot_that_is_handed_the_role_back_keeps_it_and_starts_the_games():
    manners = Manners(rematches=True)
    manners.handed_over(replace(LOBBY, host="ann", seats=(ANN,)))
    assert manners.due(LOBBY, "me") == Start()
    assert manners.due(replace(LOBBY, **OVER), "me") == Rematch()
