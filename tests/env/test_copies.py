import copy
import pickle

import cloudpickle
import numpy as np
import pytest

from stacko.bots import make
from stacko.env import ACTIONS, env

WAYS = {
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda table: pickle.loads(pickle.dumps(table)),
    "cloudpickle": lambda table: pickle.loads(cloudpickle.dumps(table)),
}


def started(physics):
    table = env(physics=physics)
    table.reset(seed=7)
    return table


def play(table, moves):
    """Everything that the moves led to, down to the pose of each block."""
    seen = []
    for _ in range(moves):
        table.step(ACTIONS.index(make("random", 1).choose(table.game)))
        poses = table._simulation and table._simulation.snapshot().poses
        seen.append((table.game, table.agent_selection, poses))
    return seen


@pytest.fixture(scope="module", params=[False, True], ids=["steady", "physics"])
def undisturbed(request):
    return request.param, play(started(request.param), 4)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("moves_before", [1, 2])
def test_a_copy_plays_on_by_itself_just_as_the_original_does(way, moves_before, undisturbed):
    physics, expected = undisturbed
    original = started(physics)
    play(original, moves_before)
    twin = WAYS[way](WAYS[way](original))
    for table in (twin, original):
        assert play(table, 2) == expected[moves_before : moves_before + 2]


def test_where_the_physics_does_not_repeat_a_copy_goes_on_from_its_poses():
    original = started(physics=True)
    play(original, 1)
    twin = copy.deepcopy(original)
    twin._simulation._seed += 1
    [(game, _, poses)], [(expected_game, _, expected_poses)] = play(twin, 1), play(original, 1)
    assert game == expected_game
    assert np.array(poses)[:, :3] == pytest.approx(np.array(expected_poses)[:, :3], abs=0.5)
    assert twin._simulation.snapshot().seed == 7


@pytest.mark.parametrize("way", WAYS)
def test_a_copy_has_its_own_ending_towers_and_spaces(way):
    original = started(physics=False)
    original.action_space("player_0").seed(1)
    twin = WAYS[way](original)
    while not twin.game.outcome:
        twin.step(ACTIONS.index(twin.game.legal_moves[0]))
    assert WAYS[way](twin).game == twin.game
    twin.step(None)
    assert original.agents == original.possible_agents
    assert not any(
        [*original.rewards.values(), *original.terminations.values(), original.last()[1]]
    )

    def next_draws(table):
        table.reset()
        return table.game, [table.action_space("player_0").sample() for _ in range(5)]

    assert next_draws(twin) == next_draws(original)
