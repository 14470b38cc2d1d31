import subprocess
import sys
from functools import partial
from random import Random

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, render_test, seed_test, state_test
from pettingzoo.utils import TerminateIllegalWrapper, turn_based_aec_to_parallel

from stacko import Game, IllegalMoveError, Move, SetupError
from stacko.env import ACTIONS, env
from stacko.env.encoding import action_mask, observation
from stacko.rules import HOUSE_RULES


def careful_steps(table, seed):
    """Play to the fall, yielding before each move."""
    chance = Random(seed)
    table.reset(seed=seed)
    while moves := table.game.legal_moves:
        yield table.game
        table.step(ACTIONS.index(chance.choice(list(filter(table.game.is_safe, moves)) or moves)))


def allowed(mask):
    return tuple(ACTIONS[action] for action in np.flatnonzero(mask))


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("options", [{}, {"players": 1}, {"players": 10}, {"physics": True}])
def test_pettingzoos_own_tests(options):
    make = partial(env, **options)
    api_test(make(), num_cycles=3 if options.get("physics") else 200)
    seed_test(make, num_cycles=2 if options.get("physics") else 200)


@pytest.mark.parametrize("physics", [False, True])
def test_pettingzoos_state_test(physics):
    # It ignores the mask, so it needs the wrapper that PettingZoo's own board games have.
    wrapped = TerminateIllegalWrapper(env(physics=physics), illegal_reward=-1)
    state_test(wrapped, turn_based_aec_to_parallel(env(physics=physics)))


def test_the_state_tells_every_position_apart_and_counts_seats_from_the_first():
    table, states = env(players=3), {}
    for game in careful_steps(table, seed=2):
        state = table.state()
        assert table.state_space.contains(state)
        assert np.flatnonzero(state[-20:-10]).tolist() == [game.to_move]
        assert states.setdefault(state.tobytes(), game) == game
    assert len(states) > 20


def test_rendering(capsys):
    render_test(env)
    assert "player_0 to take any block" in capsys.readouterr().out
    table = env(render_mode="ansi")
    table.reset(seed=7)
    assert "  1  [G2] [Y2] [R3]" in table.render()


def test_it_is_registered_under_a_versioned_id():
    assert pettingzoo.make("aec", "stacko/stacko-v0", players=4).max_num_agents == 4


@pytest.mark.parametrize("options", [{}, {"players": 5, "house_rules": HOUSE_RULES}])
def test_the_mask_is_the_legal_moves_of_the_agent_to_move(options):
    table, kinds = env(**options), set()
    for seed in range(15):
        for game in careful_steps(table, seed):
            assert table.agent_selection == f"player_{game.to_move}"
            for agent in table.agents:
                mask = table.observe(agent)["action_mask"]
                assert mask.dtype == np.int8
                assert allowed(mask) == (game.legal_moves if agent == table.agent_selection else ())
            kinds.add(game.legal_moves[0].kind)
        assert not table.last()[0]["action_mask"].any()
    assert kinds == {"take", "stack", "name"}


def test_the_observation_is_laid_out_as_documented():
    game = Game.parse("R1,-,BD/G2,G2,G2/-,W,- 4 1 ccw Y+1 Y3 2")
    tower, held, demand, flags, mover, previous = np.split(
        observation(game, seat=3), np.cumsum([43 * 3 * 12, 12, 12, 4, 10])
    )

    def ones(bits):
        return np.flatnonzero(bits).tolist()

    assert [ones(slot) for slot in tower.reshape(-1, 12)[:9]] == [
        *([0, 4], [], [3, 8]),
        *[[2, 5]] * 3,
        *([], [11], []),
    ]
    assert tower.sum() == 11
    assert list(map(ones, (held, demand, flags, mover, previous))) == [[1, 6], [1], [0], [2], [3]]
    assert len(previous) == 10


def test_the_tallest_tower_fits():
    game = Game.parse("-,R1,-/" * 42 + "R1,R1,R1 2 0 cw * - -")
    assert allowed(action_mask(game, 0)) == game.legal_moves
    assert env().observation_space("player_0")["observation"].contains(observation(game, 0))


def test_the_loser_gets_minus_one_and_the_winner_one():
    table = env(players=4)
    list(careful_steps(table, seed=3))
    outcome, rewards = table.game.outcome, {}
    for agent in table.agent_iter():
        _, rewards[agent], terminated, _, _ = table.last()
        assert terminated
        table.step(None)
    expected = {f"player_{outcome.loser}": -1, f"player_{outcome.winner}": 1}
    assert rewards == dict.fromkeys(table.possible_agents, 0) | expected
    with pytest.raises(RuntimeError, match="call reset"):
        table.step(0)


def test_a_seed_fixes_its_tower_and_those_after_it():
    def towers(seed):
        table = env(players=3)
        for each in (seed, None, None):
            table.reset(seed=each)
            yield table.game

    assert list(towers(7)) == list(towers(np.int64(7)))
    assert len({*towers(7), *towers(8)}) == 6
    assert next(towers(7)) == Game.new(3, seed=7)


@pytest.mark.parametrize("physics", [False, True])
@pytest.mark.parametrize("action", [-1, 133, None, 1.5, 42, 126])
def test_an_illegal_action_is_refused_and_changes_nothing(action, physics):
    table = env(physics=physics)
    table.reset(seed=1)
    with pytest.raises(IllegalMoveError):
        table.step(action)
    assert table.game == Game.new(seed=1)


def test_with_physics_the_hand_makes_the_move_and_the_simulation_is_the_judge(monkeypatch):
    from stacko.table import Table

    tables, advance = set(), Table.advance
    monkeypatch.setattr(Table, "advance", lambda *given: tables.add(given[0]) or advance(*given))
    table = env(physics=True)
    table.reset(seed=1)
    for move in map(Move.parse, ("14a", "^b")):
        expected = table.game.play(move)
        table.step(ACTIONS.index(move))
        assert table.game == expected
    [simulated] = tables
    assert simulated.physics and simulated.simulated_seconds > 0


@pytest.mark.parametrize("options", [{"players": 11}, {"render_mode": "3d"}])
def test_bad_options(options):
    with pytest.raises(SetupError):
        env(**options)


def test_there_is_no_game_before_a_reset():
    with pytest.raises(RuntimeError, match="call reset"):
        env().step(0)


def test_without_pettingzoo_the_message_gives_the_install_command():
    code = "import sys; sys.modules['pettingzoo'] = None; import stacko.env"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.stderr.endswith('run: pip install ".[rl]"\n')
