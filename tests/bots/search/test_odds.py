from functools import cache

import pytest

from stacko import Game, Move
from stacko.bots import make, weigh
from stacko.bots.search.budget import Budget
from stacko.bots.search.hazards import Hazards
from stacko.bots.search.odds import MARGIN, OddsSearch
from stacko.bots.search.state import SearchSpace
from stacko.rules import STANDARD_SET


class ByKind:
    """Hazards that a brute force through the rules can work out too."""

    def later(self, state, block, stacked):
        return 0.2 if state[8][block][0].bit_count() == 3 else 0.05


@cache
def chance(game, seat):
    """That the seat wins, by trying every safe move."""
    mine = [0.0]
    for move in filter(game.is_safe, game.legal_moves):
        holds = 1 if move.kind != "take" else 0.8 if move.slot == "b" else 0.95
        mine.append(holds * chance(game.play(move), game.to_move))
    return max(mine) if game.to_move == seat else 1 - max(mine)


@pytest.mark.parametrize("seed", range(12))
def test_the_chances_are_those_of_a_brute_force_through_the_rules(seed):
    game = Game.new(2, seed, blocks=STANDARD_SET[seed % 5 :: 5])
    space = SearchSpace(game)
    plans = space.plans()
    found = OddsSearch(space, ByKind()).chances(0, list(plans.values()), Budget())
    for plan, value in zip(plans, found, strict=True):
        after = game
        for move in plan:
            after = after.play(move)
        floor = max(found) - MARGIN
        assert max(value, floor) == pytest.approx(max(chance(after, 0), floor))


def test_a_centre_block_is_riskiest_with_little_on_it_and_when_it_felt_tight():
    game = Game.new(2, 1)
    low, high, side = map(Move.parse, ("2b", "14b", "14a"))
    unfelt = Hazards(SearchSpace(game), {})
    felt = Hazards(SearchSpace(game), {high: "tight", low: "loose"})
    assert felt.now(high) > unfelt.now(high) > unfelt.now(low) > unfelt.now(side)
    assert felt.now(low) < unfelt.now(low)


def first_choice(position, felt):
    bot = make("veteran", 1, seconds=1e-9)
    bot.remember({Move.parse(take): feel for take, feel in felt.items()})
    return str(weigh(bot, Game.parse(position))[0][0])


@pytest.mark.parametrize(("tight", "loose"), [("1b", "2b"), ("2b", "1b")])
def test_the_veteran_takes_the_block_that_felt_loose(tight, loose):
    position = "Y1,R2,Y1/Y1,R2,Y1/G3,G3,G3 2 0 cw R - 1"
    assert first_choice(position, {tight: "tight", loose: "loose"}) == loose


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize(("tight", "loose", "colour"), [("7b", "8b", "=R"), ("8b", "7b", "=G")])
def test_the_veteran_leaves_the_next_player_only_a_tight_block(players, tight, loose, colour):
    low = "/".join(["Y1,B3,Y1", "B3,Y1,B3"] * 3)
    position = f"{low}/Y1,R2,Y1/Y1,G4,Y1/B3,B3,B3/W,-,- {players} 0 cw ? - 1"
    bot = make("veteran", 1, seconds=1e-9)
    bot.remember({Move.parse(tight): "tight", Move.parse(loose): "loose"})
    assert str(bot.choose(Game.parse(position))) == colour
