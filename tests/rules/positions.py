"""Positions for tests: drawn by hand, or reached by play."""

from random import Random

from hypothesis import settings
from hypothesis import strategies as st

from stacko import Game
from stacko.rules import HOUSE_RULES, STANDARD_SET

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def position(levels, turn="3 0 cw * - -"):
    """The levels, bottom first, under a complete level that plays no part."""
    return Game.parse(f"{levels}/Y4,Y4,Y4 {turn}")


def after(game, moves, judged=True):
    for move in moves.split():
        game = game.play(move, judged=judged)
    return game


def legal(game):
    return " ".join(map(str, game.legal_moves))


def turn(game):
    """The fields after the tower and the player count, such as "1 cw R2 - 0"."""
    return str(game).split(" ", 2)[2]


def walk(game, seed, rashness=0.0, judged=True):
    """Every position of a random game that takes an unsafe block only this often, or if forced."""
    chance, games = Random(seed), [game]
    while moves := game.legal_moves:
        safe = [move for move in moves if game.is_safe(move)]
        move = chance.choice(moves if not safe or chance.random() < rashness else safe)
        games.append(game := game.play(move, judged=judged))
    return games


@st.composite
def whole_games(draw, judged=None):
    """Any players, house rules and blocks, judged by steady hands or left to a lenient physics."""
    players = draw(st.integers(1, 10))
    start = Game.new(
        players,
        draw(st.integers(0, 2**32)),
        first=draw(st.integers(0, players - 1)),
        house_rules=draw(st.sets(st.sampled_from(HOUSE_RULES))),
        blocks=draw(st.none() | st.lists(st.sampled_from(STANDARD_SET), min_size=6, max_size=24)),
    )
    judged = draw(st.booleans()) if judged is None else judged
    return walk(start, draw(st.integers(0, 2**32)), 0.02 if judged else 0.3, judged)
