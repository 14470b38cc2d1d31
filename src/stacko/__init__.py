"""An unofficial digital UNO Stacko. Importing this loads the rules and nothing else."""

from stacko._moved import keep_old_imports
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

keep_old_imports()
