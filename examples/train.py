"""Trains a bot with MaskablePPO, from nothing, in a few minutes on one core.

It needs `pip install ".[rl]" sb3-contrib matplotlib`.
"""

import shlex
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import numpy as np
import torch
import typer
from gymnasium.spaces import Dict
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from rich.progress import MofNCompleteColumn, Progress
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import DummyVecEnv
from torch import Tensor, nn

from stacko import StackoError
from stacko.env import COLUMNS, versus

TABLES = 32
ROLLOUT = 128
"""Steps at each table between two updates."""
WIDTH = 64
WINDOW = 500
"""The games over which the share of wins is taken."""


def layers(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(
        nn.Linear(inputs, WIDTH),
        nn.ReLU(),
        nn.Linear(WIDTH, WIDTH),
        nn.ReLU(),
        nn.Linear(WIDTH, outputs),
    )


class LegalMoves(BaseFeaturesExtractor):
    """Hands on the mask and the rows of the legal actions, which are a handful of the 133."""

    def __init__(self, space: Dict) -> None:
        super().__init__(space, len(COLUMNS))

    def forward(self, seen: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
        legal = seen["action_mask"].bool()
        # Like a logarithm: one safe match differs from none far more than nine do from eight.
        return legal, seen["moves"][legal].asinh()


class Scorer(nn.Module):
    """The same network scores every move, so what it learns of one slot holds for all."""

    def __init__(self) -> None:
        super().__init__()
        self.actor, self.critic = layers(len(COLUMNS), 1), layers(len(COLUMNS), 1)

    def forward(self, moves: tuple[Tensor, Tensor]) -> tuple[Tensor, Tensor]:
        return self.forward_actor(moves), self.forward_critic(moves)

    def forward_actor(self, moves: tuple[Tensor, Tensor]) -> Tensor:
        legal, rows = moves
        return torch.zeros(legal.shape).masked_scatter(legal, self.actor(rows))

    def forward_critic(self, moves: tuple[Tensor, Tensor]) -> Tensor:
        """A position is worth as much as its best move."""
        legal, rows = moves
        worths = torch.full(legal.shape, -torch.inf).masked_scatter(legal, self.critic(rows))
        return worths.amax(dim=1, keepdim=True)


class MovePolicy(MaskableMultiInputActorCriticPolicy):
    def _build(self, lr_schedule: Callable[[float], float]) -> None:
        self.mlp_extractor = Scorer()
        # The scorer's outputs are already the logits and the value.
        self.action_net = self.value_net = nn.Identity()
        self.optimizer = torch.optim.Adam(self.parameters(), lr_schedule(1), eps=1e-5)


class Watcher(BaseCallback):
    """Keeps the learning curve, and moves the progress bar."""

    def __init__(self, progress: Progress, steps: int) -> None:
        super().__init__()
        self.curve: list[tuple[int, float]] = []
        self._won: list[bool] = []
        self._progress, self._task = progress, progress.add_task("Training", total=steps)

    def _on_step(self) -> bool:
        self._won.extend(self.locals["rewards"][self.locals["dones"]] > 0)
        return True

    def _on_rollout_end(self) -> None:
        share = float(np.mean(self._won[-WINDOW:]))
        self.curve.append((self.num_timesteps, share))
        self._progress.update(
            self._task, completed=self.num_timesteps, description=f"Winning {share:4.0%}"
        )


def draw(curve: list[tuple[int, float]], opponent: str, file: Path) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    axes.plot([steps for steps, _ in curve], [share for _, share in curve])
    axes.set(xlabel="Steps", ylabel=f"Won of the last {WINDOW} games", ylim=(0, 1))
    axes.set_title(f"Training against {opponent}", parse_math=False)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid()
    figure.savefig(file)


def train(
    opponent: Annotated[str, typer.Option(help="A bot, named as in the arena.")] = "greedy",
    steps: Annotated[int, typer.Option(min=1, help="How many moves to learn from.")] = 200_000,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help="Fixes the whole run.")] = 0,
    out: Annotated[Path, typer.Option(help="A new or empty folder.")] = Path("trained"),
) -> None:
    """Train a bot, and save it with its learning curve. Ctrl-C saves what it has learnt so far."""
    try:
        tables = DummyVecEnv([lambda: versus(opponent)] * TABLES)
    except StackoError as error:
        raise typer.BadParameter(str(error), param_hint="--opponent") from None
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise typer.BadParameter(str(error), param_hint="--out") from None
    if any(out.iterdir()):
        raise typer.BadParameter(f"{out} is not empty: choose another folder", param_hint="--out")

    # The network is too small to gain from more threads.
    torch.set_num_threads(1)
    model = MaskablePPO(
        MovePolicy,
        tables,
        policy_kwargs={"features_extractor_class": LegalMoves},
        learning_rate=lambda left: 3e-3 * left,
        n_steps=ROLLOUT,
        batch_size=512,
        n_epochs=4,
        # A win is worth the same however long it takes.
        gamma=1.0,
        gae_lambda=0.8,
        seed=seed,
        device="cpu",
    )
    # Whole rollouts, or the last would overrun and its learning rate be below zero.
    steps += -steps % (TABLES * ROLLOUT)
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn()) as progress:
        watcher = Watcher(progress, steps)
        with suppress(KeyboardInterrupt):
            model.learn(steps, callback=watcher)

    model.save(out / "model.zip")
    shutil.copy(Path(__file__).with_name("bot.py"), out)
    draw(watcher.curve, opponent, out / "curve.png")
    bot = f"{out.as_posix()}/bot.py:Trained"
    print(f"Saved the bot and its learning curve in {out}. Try it:")
    print(f"  stacko arena --bots {shlex.quote(f'{bot},random')} --games 400")
    print(f"  stacko join LINK --bot {shlex.quote(bot)}")


if __name__ == "__main__":
    typer.run(train)
