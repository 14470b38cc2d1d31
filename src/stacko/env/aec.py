"""The environment: one step is one move, so a turn is two steps or more by the same agent."""

from collections.abc import Iterable
from copy import deepcopy
from operator import index
from random import Random
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from gymnasium import logger
from gymnasium.spaces import Box, Dict, Discrete, Space
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from stacko.env.encoding import (
    ACTIONS,
    OBSERVATION_SIZE,
    Bits,
    action_mask,
    bit_spaces,
    move_of,
    observation,
)
from stacko.rules import Game, Outcome
from stacko.rules.diagram import diagram, move_due
from stacko.rules.errors import check_choice

if TYPE_CHECKING:
    from stacko.env.simulation import SimulatedGame

_RENDER_MODES = ("ansi", "human")


class StackoEnv(AECEnv[str, dict[str, Bits], int | None]):  # type: ignore[misc]
    """It checks its own calls, where PettingZoo's wrappers would take most of the time."""

    def __init__(
        self,
        players: int = 2,
        physics: bool = False,
        render_mode: str | None = None,
        house_rules: Iterable[str] = (),
    ) -> None:
        """With `physics`, the careful hand makes each move on a simulated tower."""
        super().__init__()
        if render_mode is not None:
            check_choice(render_mode, _RENDER_MODES, "render mode")
        self.metadata = {
            "name": "stacko_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self._house_rules = Game.new(players, 0, house_rules=house_rules).house_rules
        self._physics = physics
        self._simulation: SimulatedGame | None = None
        self._towers = Random()
        self._game: Game | None = None
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: Discrete(len(ACTIONS)) for agent in self._seats}
        self.observation_spaces = {agent: Dict(bit_spaces()) for agent in self._seats}
        self.state_space = Box(0, 1, (OBSERVATION_SIZE,), np.int8)

    def __copy__(self) -> Self:
        """A shallow copy would share its tower, agents and rewards with the original."""
        return deepcopy(self)

    @property
    def game(self) -> Game:
        """The position, for a bot to choose from or a person to read."""
        if self._game is None:
            raise RuntimeError("there is no game yet: call reset() first")
        return self._game

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the tower of `Game.new` with that seed, and fixes the towers after it."""
        if seed is None:
            seed = self._towers.getrandbits(32)
        else:
            self._towers.seed(seed := index(seed))
        self._game = Game.new(len(self._seats), seed, house_rules=self._house_rules)
        if self._physics:
            # Late, because steady hands have no need to load the physics.
            from stacko.env import simulation

            self._simulation = simulation.SimulatedGame(self._game, seed)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self._game.to_move]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Bits]:
        game, seat = self.game, self._seats[agent]
        return {"observation": observation(game, seat), "action_mask": action_mask(game, seat)}

    def state(self) -> Bits:
        """Nothing is hidden, so this is what `player_0` observes: seats are counted from 0."""
        return observation(self.game, 0)

    def step(self, action: int | None) -> None:
        game = self.game
        if not self.agents:
            raise RuntimeError("the game is over and every agent has left: call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        move = move_of(action)
        self._game = game = self._simulation.play(move) if self._simulation else game.play(move)
        self.agent_selection = self.possible_agents[game.to_move]
        if outcome := game.outcome:
            self._finish(outcome)
        if self.render_mode == "human":
            self.render()

    def _finish(self, outcome: Outcome) -> None:
        self.rewards[self.possible_agents[outcome.loser]] = -1.0
        if outcome.winner is not None:
            self.rewards[self.possible_agents[outcome.winner]] = 1.0
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)

    def render(self) -> str | None:
        if self.render_mode is None:
            logger.warn("render() shows nothing without a render_mode")
            return None
        picture = f"{diagram(self.game)}\n{self._caption()}\n"
        if self.render_mode == "ansi":
            return picture
        print(picture)
        return None

    def _caption(self) -> str:
        game = self.game
        agent = self.possible_agents[game.to_move]
        return f"{agent} brought the tower down" if game.outcome else f"{agent} to {move_due(game)}"

    def close(self) -> None:
        """Nothing is held open."""
