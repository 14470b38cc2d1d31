"""The Gymnasium environment: a step is one move by the agent, and whatever the bots then play."""

from collections.abc import Iterable
from copy import deepcopy
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from gymnasium import Env, logger
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from stacko.bots import Bot, check_seconds
from stacko.bots.custom.asking import LocalPlayer, checked, forfeit_as_error
from stacko.bots.custom.loading import load
from stacko.bots.custom.senses import Senses
from stacko.bots.ladder import rung_named
from stacko.env.encoding import ACTIONS, action_mask, move_of
from stacko.env.observing import Observed, check_seat, observe, observed_space
from stacko.rules import Game, IllegalMoveError, SetupError
from stacko.rules.diagram import diagram, move_due
from stacko.rules.errors import check_choice

if TYPE_CHECKING:
    from stacko.env.simulation import SimulatedGame

_RENDER_MODES = ("ansi", "human")
_MOST_DEALS = 100


class VersusEnv(Env[Observed, Any]):
    metadata = {"render_modes": list(_RENDER_MODES), "render_fps": 2}  # noqa: RUF012

    seat: int
    """The agent's, in this game."""

    def __init__(
        self,
        opponent: str | Bot | type[Bot] = "greedy",
        *,
        players: int = 2,
        seat: int | None = None,
        house_rules: Iterable[str] = (),
        physics: bool = False,
        seconds: float = 0.2,
        render_mode: str | None = None,
    ) -> None:
        """`opponent` has every other seat. With no `seat`, the agent's is drawn for each game."""
        # Stable-Baselines3 asks every registered environment for pixels, and can do without.
        render_mode = None if render_mode == "rgb_array" else render_mode
        if render_mode is not None:
            check_choice(render_mode, _RENDER_MODES, "render mode")
        self.render_mode = render_mode
        self._house_rules = Game.new(players, 0, house_rules=house_rules).house_rules
        self._fixed_seat = None if seat is None else check_seat(seat, players)
        make = load(opponent, check_seconds(seconds))
        self._bots = [LocalPlayer(make) for _ in range(players)]
        rung = rung_named(opponent) if isinstance(opponent, str) else None
        self._hand = rung.hand if rung else "careful"
        self._physics = physics
        self._simulation: SimulatedGame | None = None
        self._game: Game | None = None
        self.action_space = Discrete(len(ACTIONS))
        self.observation_space = observed_space()

    def __copy__(self) -> Self:
        """A shallow copy would share its tower and its bots with the original."""
        return deepcopy(self)

    @property
    def game(self) -> Game:
        """The position, for a bot to choose from or a person to read."""
        if self._game is None:
            raise ResetNeeded("there is no game yet: call reset() first")
        return self._game

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, unsafe takes among them, under the name that MaskablePPO calls."""
        return action_mask(self.game, self.seat).astype(bool)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observed, dict[str, Any]]:
        super().reset(seed=seed)
        # An episode cannot be over before its first step.
        for _ in range(_MOST_DEALS):
            self._deal()
            self._let_bots_play()
            if not self.game.outcome:
                return self._show(), {}
        raise SetupError(
            "bad_bot", f"the opponent ended {_MOST_DEALS} games in a row before the agent's turn"
        )

    def step(self, action: Any) -> tuple[Observed, float, bool, bool, dict[str, Any]]:
        game = self.game
        if game.outcome:
            raise ResetNeeded("the game is over: call reset()")
        move, info = move_of(action), {}
        try:
            self._game = self._simulation.play(move) if self._simulation else game.play(move)
        except IllegalMoveError as error:
            # Gymnasium's tools draw from the whole action space, so this cannot be an error.
            self._game, info = game.topple(), {"forfeit": str(error)}
        self._let_bots_play()
        outcome = self.game.outcome
        reward = (outcome.winner == self.seat) - (outcome.loser == self.seat) if outcome else 0
        return self._show(), float(reward), outcome is not None, False, info

    def render(self) -> Any:
        if self.render_mode is None:
            logger.warn("render() shows nothing without a render_mode")
            return None
        game = self.game
        mover = "The agent" if game.to_move == self.seat else f"Seat {game.to_move}"
        news = "brought the tower down" if game.outcome else f"to {move_due(game)}"
        picture = f"{diagram(game)}\n{mover} {news}\n"
        if self.render_mode == "ansi":
            return picture
        print(picture)
        return None

    def _deal(self) -> None:
        players, draw = len(self._bots), self.np_random.integers
        self.seat = int(draw(players)) if self._fixed_seat is None else self._fixed_seat
        # Above the arena's seeds, so that it never tests an agent on a tower of its training.
        seed = int(draw(2**32, 2**63))
        self._game = game = Game.new(players, seed, house_rules=self._house_rules)
        if self._physics:
            # Late, because steady hands have no need to load the physics.
            from stacko.env import simulation

            self._simulation = simulation.SimulatedGame(game, seed)
        with forfeit_as_error(game):
            for seat, bot in enumerate(self._bots):
                if seat != self.seat:
                    bot.start_game(int(draw(2**32)))

    def _let_bots_play(self) -> None:
        while not (game := self.game).outcome and game.to_move != self.seat:
            senses = self._senses()
            with forfeit_as_error(game):
                decision = checked(self._bots[game.to_move].choose(game, senses), game, senses)
            if self._simulation:
                self._game = self._simulation.follow(decision, self._hand)
            else:
                self._game = game.play(decision.move)

    def _senses(self) -> Senses | None:
        return self._simulation.senses() if self._simulation else None

    def _show(self) -> Observed:
        if self.render_mode == "human":
            self.render()
        return observe(self.game, self._senses(), seat=self.seat)
