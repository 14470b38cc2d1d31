"""New puzzles, from the endings of games between bots."""

from collections.abc import Iterator
from random import Random

from stacko.bots import make
from stacko.bots.search.budget import TooHardError
from stacko.puzzles.proving import prove
from stacko.puzzles.puzzle import Puzzle
from stacko.rules import Game, SetupError
from stacko.rules.errors import quote

# The endings of random games are the likeliest to hold a puzzle, and greedy ones add fuller towers.
_PAIRS = (*[("random", "random")] * 3, ("greedy", "greedy"))


def generate(count: int, seed: int) -> Iterator[Puzzle]:
    """`count` puzzles, each from a game of its own. A seed gives the same ones on any machine."""
    if not isinstance(count, int) or count < 1:
        raise SetupError("bad_count", f"the count is a whole number from 1, not {quote(count)}")
    if not isinstance(seed, int):
        raise SetupError("bad_seed", f"a seed is a whole number, not {quote(seed)}")
    # As text, because `Random` gives a number and its negative the same stream.
    found = _endless(Random(f"{seed:x}"))
    return (puzzle for _, puzzle in zip(range(count), found, strict=False))


def _endless(chance: Random) -> Iterator[Puzzle]:
    while True:
        found = _in_the_ending(_play(chance))
        # Long puzzles are the rare ones.
        if puzzle := max(found, key=lambda puzzle: puzzle.takes, default=None):
            yield puzzle


def _play(chance: Random) -> list[Game]:
    """The positions of one game in which a turn starts."""
    bots = [make(name, chance.getrandbits(64)) for name in chance.choice(_PAIRS)]
    game = Game.new(players=2, seed=chance.getrandbits(64))
    positions = []
    while not game.outcome:
        if not (game.held or game.demand.naming or game.demand.owed):
            positions.append(game)
        game = game.play(bots[game.to_move].choose(game))
    return positions


def _in_the_ending(positions: list[Game]) -> Iterator[Puzzle]:
    try:
        yield from filter(None, map(prove, reversed(positions)))
    except TooHardError:
        return  # Earlier positions are more open, and seldom easier to prove.
