"""How a bot moves a block. Hands use only the commands and the readings that a person has."""

from stacko.bots.hands.careful import CarefulHand
from stacko.bots.hands.hand import Choices, Hand
from stacko.bots.hands.headless import Chooser, play_game, play_move
from stacko.bots.hands.simple import BlindHand, HastyHand, SteadyHand
from stacko.bots.hands.tapping import TappingHand
from stacko.rules import SetupError
from stacko.rules.errors import quote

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
}
HANDS = tuple(_KINDS)
"""`steady` is for a table without physics, and the others for a table with it."""
_LADDER_KINDS: dict[str, type[Hand]] = {"tapping": TappingHand}


def make_hand(name: str, seed: int | None = None) -> Hand:
    kind = _KINDS.get(name) or _LADDER_KINDS.get(name)
    if kind is None:
        raise SetupError("bad_hand", f"{quote(name)} is not a hand: choose from {', '.join(HANDS)}")
    return kind(seed)
