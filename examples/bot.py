"""A MaskablePPO model as a bot. `train.py` saves a copy of this file beside its model."""

from pathlib import Path

import torch
from sb3_contrib import MaskablePPO

from stacko import Game, Move
from stacko.env import move_of, observe

# The arena already runs a bot on each core.
torch.set_num_threads(1)
MODEL = MaskablePPO.load(Path(__file__).with_name("model.zip"), device="cpu")


class Trained:
    def choose(self, game: Game) -> Move:
        seen = observe(game)
        action, _ = MODEL.predict(seen, action_masks=seen["action_mask"], deterministic=True)
        return move_of(action)
