"""The ladder's bots play as they are described, and bring their own hands to the arena."""

import subprocess
import sys

import pytest

from stacko import Game, Move, bots
from stacko.arena import Match, Result
from stacko.arena.referee import Referee
from stacko.bots.hands import make_hand, play_game, play_move
from stacko.bots.ladder import LADDER
from stacko.protocol.commands import Drag, Tap
from stacko.protocol.events import Felt
from stacko.table import Table

RUNGS = {rung.name: rung for rung in LADDER}
# Red is due. The safe matches are 1b, 2a and 3b, and level 4 cannot spare 4b.
MIXED = Game.parse("G1,R1,G2/R2,B1,B2/Y1,RS,Y2/-,R3,B3/G3,G4,Y3/Y4,Y4,Y4 2 0 cw R - -")


def first_choices(name, game, seeds=60):
    return [str(bots.make(RUNGS[name].strategy, seed).choose(game)) for seed in range(seeds)]


def test_the_ladder_runs_from_tumble_to_the_strongest_bot():
    assert " ".join(RUNGS) == "tumble dash doodle tock moss vix sage atlas"
    assert (LADDER[-1].strategy, LADDER[-1].hand) == ("veteran", "careful")
    assert all(make_hand(rung.hand).physics for rung in LADDER)


def test_reading_the_ladder_loads_no_physics():
    program = "import sys, stacko.bots.ladder; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"rapier3d", "stacko.bots.hands"} & set(loaded)


@pytest.mark.parametrize("players", [1, 2, 5])
@pytest.mark.parametrize("rung", LADDER[:5], ids=list(RUNGS)[:5])
def test_a_habit_plays_a_whole_game_and_a_copy_plays_the_same(rung, players):
    game, bot = Game.new(players, seed=players), bots.make(rung.strategy, 1)
    while not game.outcome:
        weighed = bots.weigh(bot, game)
        assert weighed == bots.weigh(bots.make(rung.strategy, 1), game)
        assert all(move in game.legal_moves and 0 <= worth <= 1 for move, worth in weighed)
        game = game.play(weighed[0][0])


def test_tumble_now_and_then_takes_what_a_level_cannot_spare():
    choices = first_choices("tumble", MIXED)
    assert set(choices) == {"1b", "2a", "3b", "4b"}
    assert 10 <= choices.count("4b") <= 30


@pytest.mark.parametrize(("name", "take"), [("dash", "3b"), ("tock", "2a")])
def test_each_habit_has_its_own_block(name, take):
    assert set(first_choices(name, MIXED)) == {take}


def test_doodle_favours_the_lowest_match_but_wanders():
    choices = first_choices("doodle", MIXED)
    assert set(choices) == {"1b", "2a", "3b"}
    assert 32 <= choices.count("1b") <= 50


def test_moss_leaves_the_most_and_vix_the_fewest():
    game = Game.parse("R1,B4,-/R2,B4,-/R3,B4,-/G1,G2,G1/Y4,Y4,Y4 2 0 cw R - -")
    assert set(first_choices("moss", game)) == {"1a"}
    assert set(first_choices("vix", game)) == {"3a"}


@pytest.mark.parametrize(
    ("takes", "feels", "taken", "last"),
    [
        ("3a 2b 1a", ["tight", "loose"], "2b", Drag),
        ("1a 3a 1c 2b", ["snug", "tight", "snug"], "1a", Drag),
        ("3a", ["tight"], "3a", Tap),
    ],
    ids=["stops at a loose one", "tests no more than three", "taps out a tight one"],
)
def test_tock_takes_the_loosest_block_that_it_tests(takes, feels, taken, last):
    table, sent = Table(Game.new(2, 1), seed=1), []
    hand = make_hand(RUNGS["tock"].hand, 1)

    def act(sight, dt, act=hand.act):
        if command := act(sight, dt):
            sent.append(command)
        return command

    hand.act = act
    events = play_move(table, hand, [(Move.parse(take), 1.0) for take in takes.split()])
    first_felt = {}
    for event in events:
        if isinstance(event, Felt):
            first_felt.setdefault(event.block, event.feel)
    assert list(first_felt.values()) == feels
    assert (events[-1].move, type(sent[-1])) == (taken, last)


def test_only_a_bot_of_the_ladder_brings_its_own_hand():
    match = Match(("tumble", "greedy", "tock"), hand="blind")
    assert match.hands(0) == ("hasty", "blind", "tapping")
    assert match.hands(1) == ("tapping", "hasty", "blind")
    assert Match(("tumble", "greedy")).hands(0) == ("steady", "steady")


def test_the_arena_plays_each_rung_with_its_strategy_and_hand():
    match = Match(("tumble", "doodle"), games=2, seed=1, hand="careful")
    seats = [(RUNGS[name], match.seat_seed(1, seat)) for seat, name in enumerate(match.seats(1))]
    table = play_game(
        match.start(1),
        [bots.make(rung.strategy, seed).weigh for rung, seed in seats],
        [make_hand(rung.hand, seed) for rung, seed in seats],
        seed=match.tower_seed(1),
    )
    assert Referee(match).play(1).result == Result(
        1, ("doodle", "tumble"), table.game.outcome.loser, table.stacked, table.simulated_seconds
    )
