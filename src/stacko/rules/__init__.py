"""The rules of UNO Stacko: immutable, standard library only, with no clock and no I/O."""

from stacko.rules.blocks import COLOUR_NAMES, COLOURS, MAX_BLOCKS, STANDARD_SET, Block
from stacko.rules.demand import Demand
from stacko.rules.errors import IllegalMoveError, NotationError, RulesError, SetupError
from stacko.rules.game import Game
from stacko.rules.moves import SLOTS, Move
from stacko.rules.real_tower import RealTower
from stacko.rules.sets import BLOCK_SETS
from stacko.rules.turn import HOUSE_RULES, MAX_PLAYERS, Outcome

__all__ = [
    "BLOCK_SETS",
    "COLOURS",
    "COLOUR_NAMES",
    "HOUSE_RULES",
    "MAX_BLOCKS",
    "MAX_PLAYERS",
    "SLOTS",
    "STANDARD_SET",
    "Block",
    "Demand",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Outcome",
    "RealTower",
    "RulesError",
    "SetupError",
]
