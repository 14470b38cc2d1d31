import copy
from contextlib import closing

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

from stacko import Game, IllegalMoveError, SetupError, StackoError
from stacko.bots import make
from stacko.env import ACTIONS, COLUMNS, observe, versus
from tests.arena.guests import Cheats, Raises


class Resigns:
    """Plays an unsafe take as soon as there is one."""

    def choose(self, game):
        return min(game.legal_moves, key=game.is_safe)


class Curious:
    """Tests the two lowest levels, and takes from the highest."""

    def choose(self, game, senses):
        low = [move for move in game.legal_moves if move.level in (1, 2)]
        untested = [take for take in low if take not in senses.felt]
        return f"test {untested[0]}" if untested else game.safe_moves[-1]


def step(table, bot):
    return table.step(ACTIONS.index(bot.choose(table.game)))


def episode(table, bot, seed=None):
    steps = [(table.reset(seed=seed)[0], 0.0, False)]
    while not steps[-1][2]:
        steps.append(step(table, bot)[:3])
    return steps


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [{}, {"players": 1}, {"players": 5, "opponent": Resigns}])
def test_gymnasiums_checker(options):
    check_env(gymnasium.make("stacko/versus-v0", **options).unwrapped)


def test_the_agent_sees_what_a_bot_in_its_seat_would_observe():
    table, bot, seats = versus("random", players=3), make("greedy", 1), set()
    for seed in range(16):
        seen, over = table.reset(seed=seed)[0], False
        seats.add(table.seat)
        while not over:
            assert table.game.to_move == table.seat
            assert data_equivalence(seen, observe(table.game), exact=True)
            assert tuple(np.array(ACTIONS)[table.action_masks()]) == table.game.legal_moves
            seen, _, over, _, _ = step(table, bot)
        assert table.observation_space.contains(seen)
    assert seats == {0, 1, 2}


@pytest.mark.parametrize(("players", "rewards"), [(1, {-1}), (2, {-1, 1}), (3, {-1, 0, 1})])
def test_the_only_reward_is_for_the_outcome(players, rewards):
    table, found = versus(Resigns, players=players), set()
    for seed in range(25):
        *before, last = [reward for _, reward, _ in episode(table, Resigns(), seed)]
        outcome = table.game.outcome
        assert not any(before)
        assert last == {outcome.loser: -1, outcome.winner: 1}.get(table.seat, 0)
        found.add(last)
    assert found == rewards


def test_a_seed_fixes_its_game_and_those_after_it():
    def games(table, seed):
        return [episode(table, make("random", 1), each) for each in (seed, None)]

    table = versus("random")
    first, other = games(table, 7), games(table, 8)
    assert data_equivalence(first, games(table, 7), exact=True)
    assert len({game[0][0]["observation"].tobytes() for game in first + other}) == 4


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vectorised_tables_are_those_of_their_seeds(mode):
    options = {"vector_kwargs": {"context": "spawn"}} if mode == "async" else {}
    with closing(gymnasium.make_vec("stacko/versus-v0", 2, mode, **options)) as tables:
        tables.reset(seed=3)
        actions = np.argmax(tables.call("action_masks"), axis=1)
        seen = tables.step(actions)[0]
    for number, action in enumerate(actions):
        alone = versus()
        alone.reset(seed=3 + number)
        assert np.array_equal(seen["moves"][number], alone.step(action)[0]["moves"])


@pytest.mark.parametrize("physics", [False, True])
def test_an_illegal_action_forfeits_and_a_number_that_is_no_action_is_an_error(physics):
    table = versus(seat=0, physics=physics)
    with pytest.raises(ResetNeeded):
        table.step(0)
    table.reset(seed=1)
    with pytest.raises(IllegalMoveError):
        table.step(133)
    _, reward, terminated, truncated, info = table.step(126)
    assert (reward, terminated, truncated) == (-1, True, False)
    assert "take" in info["forfeit"]
    with pytest.raises(ResetNeeded):
        table.step(0)


@pytest.mark.parametrize(
    ("opponent", "words"),
    [
        (Raises, "raised RuntimeError"),
        (Cheats(), "illegal"),
        ("tests.arena.guests:Unready", "weights"),
    ],
)
def test_an_opponent_that_fails_is_an_error_and_no_win(opponent, words):
    with pytest.raises(StackoError, match=words):
        versus(opponent, seat=1).reset(seed=1)


def test_a_game_that_ends_before_the_agents_turn_is_dealt_again(monkeypatch):
    table = versus(Resigns, players=10, seat=9)
    for seed in range(5):
        table.reset(seed=seed)
        assert table.action_masks().any()
    doomed = Game.parse("-,R1,-/R1,R1,R1 10 0 cw * - -")
    monkeypatch.setattr(Game, "new", lambda *_, **__: doomed)
    with pytest.raises(SetupError, match="before the agent's turn"):
        table.reset()


def test_with_physics_the_agent_sees_the_opponents_tests_and_a_copy_plays_on_alike():
    table = versus(Curious, seat=1, physics=True)
    seen, _ = table.reset(seed=1)
    assert seen["moves"][:, COLUMNS.index("feel")].any()
    assert seen["moves"][:, COLUMNS.index("lean")].any()
    twin, bot = copy.copy(table), make("random", 1)
    assert data_equivalence(step(twin, bot), step(table, bot), exact=True)
    assert twin._simulation.snapshot() == table._simulation.snapshot()


def test_stable_baselines_may_ask_for_pixels_and_is_told_that_there_are_none():
    assert versus(render_mode="rgb_array").render_mode is None


def test_rendering():
    table = versus(seat=0, render_mode="ansi")
    table.reset(seed=1)
    assert table.render().endswith("The agent to take any block\n")


@pytest.mark.parametrize(
    "options",
    [
        {"opponent": "gredy"},
        {"opponent": 3},
        {"seat": 2},
        {"players": 0},
        {"seconds": -1},
        {"render_mode": "3d"},
    ],
)
def test_bad_options(options):
    with pytest.raises(SetupError):
        versus(**options)
