"""UNO Stacko for reinforcement learning: every seat in PettingZoo, or one seat in Gymnasium.

Importing this registers them as `stacko/stacko-v0` and `stacko/versus-v0`.
"""

try:
    import gymnasium
    from pettingzoo import register  # type: ignore[import-untyped]
except ImportError as error:
    raise ImportError(
        "stacko.env needs PettingZoo 1.28, and so a Python older than 3.15. "
        'In the project\'s folder, run: pip install ".[rl]"'
    ) from error

from stacko.env.aec import StackoEnv
from stacko.env.encoding import ACTIONS, move_of
from stacko.env.observing import COLUMNS, observe
from stacko.env.one_seat import VersusEnv

__all__ = ["ACTIONS", "COLUMNS", "StackoEnv", "VersusEnv", "env", "move_of", "observe", "versus"]

env = StackoEnv
versus = VersusEnv
register("aec", "stacko/stacko-v0", entry_point=env)
gymnasium.register("stacko/versus-v0", entry_point="stacko.env:versus")
