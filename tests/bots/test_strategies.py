import pickle
import subprocess
import sys
from itertools import count, cycle

import pytest
from hypothesis import given, settings

from stacko import Game, IllegalMoveError, Move, SetupError
from stacko.bots import NAMES, make, weigh
from stacko.bots.search import budget
from stacko.rules import BLOCK_SETS
from tests.rules.positions import position, seeded, whole_games


def losses(names, games, blocks=None):
    """How many games the first of the bots loses, going round the seats."""
    lost = 0
    for number in range(games):
        game, seat = Game.new(len(names), number // len(names), blocks=blocks), number % len(names)
        bots = [make(names[n - seat], number, seconds=0.01) for n in range(len(names))]
        while not game.outcome:
            game = game.play(bots[game.to_move].choose(game))
        lost += game.outcome.loser == seat
    return lost


@pytest.fixture
def clock(monkeypatch):
    """A machine so slow that each position takes a hundredth of a second."""
    looks = []
    monkeypatch.setattr(budget, "monotonic", lambda: looks.append(1) or len(looks) / 100)
    return looks


@settings(seeded, max_examples=15)
@given(whole_games())
def test_every_bot_weighs_the_safe_moves_of_any_position(games):
    for game, name in zip(games[:-1], cycle(NAMES)):
        moves, worths = zip(*weigh(make(name, 1, seconds=0.0005), game), strict=True)
        safe = set(filter(game.is_safe, game.legal_moves))
        assert sorted(map(str, moves)) == sorted(map(str, safe or game.legal_moves))
        assert list(worths) == sorted(worths, reverse=True)
        assert 0 <= worths[-1] <= worths[0] <= 1


def test_random_picks_among_all_the_safe_matches():
    game = position("R1,R2,-/G1,B1,R3/R4,-,G4", "2 0 cw R - -")
    assert {str(make("random", seed).choose(game)) for seed in range(30)} == {"1a", "2c"}


def test_greedy_leaves_the_next_player_the_fewest_safe_blocks():
    game = position("R1,B4,-/R2,B4,-/R3,B4,-/G1,G2,G1", "2 0 cw R - -")
    assert [str(move) for move, _ in weigh(make("greedy"), game)] == ["3a", "2a", "1a"]


def test_greedy_names_the_colour_that_traps():
    game = Game.parse("R1,B4,-/G1,G2,Y1/R1,R1,R1/W,-,- 3 0 cw ? - -")
    assert str(make("greedy").choose(game)) == "=B"


def test_greedy_copes_with_a_turn_that_never_ends():
    game = Game.new(2, seed=1, blocks=["RS"] * 24)
    assert game.is_safe(make("greedy").choose(game))


def test_greedy_beats_random():
    assert losses(["greedy", "random"], 100) < 30


@pytest.mark.parametrize("name", ["expert", "veteran"])
@pytest.mark.parametrize(("others", "most"), [(["greedy"], 8), (["greedy"] * 3, 3)])
def test_even_a_short_search_beats_greedy(name, others, most):
    assert losses([name, *others], 24, BLOCK_SETS["short"]) <= most


@pytest.mark.parametrize("players", [2, 10])
def test_the_clock_stops_a_search_on_a_machine_that_is_far_too_slow(clock, players):
    make("expert", 1, seconds=2).choose(Game.new(players, seed=2))
    assert 1000 < len(clock) < 1010


@pytest.mark.parametrize("name", ["expert", "veteran"])
def test_a_machine_that_is_four_times_slower_weighs_the_same(name, monkeypatch):
    def weighed(pace):
        ticks = count()
        monkeypatch.setattr(budget, "monotonic", lambda: next(ticks) * pace)
        return weigh(make(name, 1, seconds=0.05), Game.new(seed=2))

    # A look at the clock pays for several positions.
    assert weighed(0) == weighed(20 / budget.POSITIONS_A_SECOND)


@pytest.mark.parametrize("name", ["expert", "veteran"])
def test_a_searching_bot_stacks_without_thinking_again(clock, name):
    bot, game = make(name, 1, 0.01), Game.new(seed=2)
    game = game.play(bot.choose(game))
    before = len(clock)
    assert bot.choose(game).kind == "stack"
    assert len(clock) == before


@pytest.mark.parametrize("name", NAMES)
def test_a_copy_of_a_bot_weighs_as_the_bot_does(name):
    bot, game = make(name, 4, 0.01), Game.new(3, seed=4)
    copy = pickle.loads(pickle.dumps(bot))
    weighed = pickle.loads(pickle.dumps(weigh(bot, game)))
    assert weigh(copy, game) == weighed
    assert weigh(pickle.loads(pickle.dumps(bot)), game.play(weighed[0][0]))


def test_a_bot_with_only_choose_can_be_weighed():
    class Stubborn:
        def choose(self, game):
            return "1c"

    weighed = weigh(Stubborn(), position("R1,R1,R1"))
    assert weighed == [(Move.parse("1c"), 1), (Move.parse("1a"), 0), (Move.parse("1b"), 0)]
    # Its own choice is kept even when that is a blunder.
    assert weigh(Stubborn(), position("R1,-,R1/R1,R1,R1"))[0] == (Move.parse("1c"), 1)
    with pytest.raises(IllegalMoveError, match="empty"):
        weigh(Stubborn(), position("R1,R1,-"))


@pytest.mark.parametrize("name", NAMES)
def test_no_bot_moves_after_the_fall(name):
    assert weigh(make(name), Game.new().topple()) == []
    with pytest.raises(IllegalMoveError, match="fallen"):
        make(name).choose(Game.new().topple())


def test_an_unknown_bot_is_named_with_the_known_ones():
    with pytest.raises(SetupError, match="'clever' is not a bot: choose from random, greedy"):
        make("clever")


@pytest.mark.parametrize("module", ["stacko", "stacko.bots"])
def test_the_library_loads_only_itself_and_the_standard_library(module):
    code = f"import sys; old = set(sys.modules); import {module}; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"stacko"}
    parts = {name.split(".")[1] for name in loaded if name.startswith("stacko.")}
    assert parts <= {"errors", "rules", "bots"}
