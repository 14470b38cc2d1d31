"""An unofficial digital UNO Stacko. Importing this loads the rules and nothing else."""

from stacko.errors import StackoError
from stacko.rules import (
    Game,
    IllegalMoveError,
    Move,
    NotationError,
    Outcome,
    RulesError,
    SetupError,
)

__all__ = [
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Outcome",
    "RulesError",
    "SetupError",
    "StackoError",
]
