"""UNO Stacko as a PettingZoo environment. Importing this registers it as `stacko/stacko-v0`."""

try:
    from pettingzoo import register  # type: ignore[import-untyped]
except ImportError as error:
    raise ImportError(
        "stacko.env needs PettingZoo 1.28, and so a Python older than 3.15. "
        'In the project\'s folder, run: pip install ".[rl]"'
    ) from error

from stacko.env.aec import StackoEnv
from stacko.env.encoding import ACTIONS

__all__ = ["ACTIONS", "StackoEnv", "env"]

env = StackoEnv
register("aec", "stacko/stacko-v0", entry_point=env)
