"""How a bot moves a block. Hands use only the commands and the readings that a person has."""

from stacko.bots.hands.careful import CarefulHand
from stacko.bots.hands.hand import Choices, Hand
from stacko.bots.hands.headless import Chooser, play_game, play_move
from stacko.bots.hands.simple import BlindHand, HastyHand, SteadyHand
from stacko.bots.hands.tapping import TappingHand
from stacko.rules.errors import check_choice

__all__ = [
    "HANDS",
    "BlindHand",
    "CarefulHand",
    "Choices",
    "Chooser",
    "Hand",
    "make_hand",
    "play_game",
    "play_move",
]

_KINDS: dict[str, type[Hand]] = {
    "careful": CarefulHand,
    "blind": BlindHand,
    "hasty": HastyHand,
    "steady": SteadyHand,
    "tapping": TappingHand,
}
HANDS = ("careful", "blind", "hasty", "steady")
"""`steady` is for a table without physics, and the others for a table with it."""


def make_hand(name: str, seed: int | None = None) -> Hand:
    check_choice(name, _KINDS, "hand")
    return _KINDS[name](seed)
