"""A game's draws follow from the seed and its number, whatever its process has played before."""

import json
from contextlib import closing

import pytest

from stacko.arena import Match
from stacko.arena.referee import Referee

RECORDER = """
import json, random

class Recorder:
    def __init__(self):
        self.drawn = False

    def choose(self, game):
        if not self.drawn:
            self.drawn = True
            with open("draws", "a") as file:
                print(json.dumps(draw()), file=file)
        return next(filter(game.is_safe, game.legal_moves), game.legal_moves[0])

class Reseeds(Recorder):
    def __init__(self):
        self.drawn = True
        random.seed(42)
"""

EARLY = """
import numpy as np
made = [random.Random(), random.Random(), random.Random(1)]
made += [np.random.default_rng(), np.random.default_rng(1), np.random.RandomState()]
constant = random.random() + np.random.random() + np.random.default_rng().random()

def draw():
    draws = [random.random(), random.Random().random(), random.Random().random()]
    draws += [np.random.normal(), np.random.default_rng().random(), made[-1].normal()]
    draws += [generator.random() for generator in made]
    random.seed()
    np.random.seed()
    order = random.choice(list({str(number) for number in range(10**4)}))
    return [*draws, random.random() + constant, np.random.random(), order]
"""

LATE = """
def draw():
    import numpy as np
    return [np.random.random(), np.random.default_rng().random(), random.Random().random()]
"""

TORCH = """
import torch
made = torch.Generator()

def draw():
    return [torch.rand(1).item(), torch.rand(1, generator=made).item()]
"""


@pytest.fixture
def draws(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def play(source, numbers, seed=0, opponent="random"):
        (tmp_path / "mine.py").write_text(RECORDER + source)
        (tmp_path / "draws").write_text("")
        with closing(Referee(Match(("mine:Recorder", opponent), seed=seed, limit=60))) as referee:
            assert [referee.play(number).result.forfeit for number in numbers] == [None] * len(
                numbers
            )
        return [json.loads(line) for line in (tmp_path / "draws").read_text().splitlines()]

    return play


@pytest.mark.parametrize("source", [EARLY, LATE, TORCH], ids=["at import", "in a move", "torch"])
def test_draws_repeat_and_differ_between_games_and_seeds(source, draws):
    if source is TORCH:
        pytest.importorskip("torch")
    first, second = draws(source, [0, 1])
    assert draws(source, [1, 0]) == [second, first]
    [other] = draws(source, [0], seed=1)
    everything = [*first, *second, *other]
    assert len(set(everything)) == len(everything)


def test_a_bot_that_seeds_the_shared_generator_does_not_fix_its_opponents_draws(draws):
    drawn = draws("def draw(): return random.random()", range(10), opponent="mine:Reseeds")
    assert len(set(drawn)) == 10
