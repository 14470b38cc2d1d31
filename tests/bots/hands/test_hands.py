import subprocess
import sys
from collections import deque
from contextlib import suppress
from statistics import median

import pytest

from stacko import Game, bots
from stacko.bots.hands import HANDS, make_hand, play_game, play_move
from stacko.errors import RefusedError
from stacko.protocol.commands import Drag, Grip
from stacko.protocol.events import Felt, Moved
from stacko.rules import SLOTS, Move, SetupError
from stacko.table import Table
from testkit.physics import skill, towers
from testkit.physics.towers import TICK, game_of, run

SHORT = ["###"] * 6


def only(move):
    return [(Move.parse(move), 1.0)]


@pytest.mark.parametrize("name", HANDS)
def test_each_hand_takes_stacks_and_names(name):
    hand = make_hand(name, seed=1)
    game = Game.parse("R1,R1,R1/W,R1,R1/R1,R1,R1/R1,R1,R1 2 0 cw * - -")
    table = Table(game, seed=1, physics=hand.physics)
    for move in ("2a", "^c", "=G"):
        game = game.play(move)
        assert play_move(table, hand, only(move))[-1].move == move
        assert table.game == game


@pytest.mark.parametrize("name", ["careful", "blind", "steady"])
def test_a_hand_copes_with_a_stale_sight_and_lost_commands(name):
    hand, bot = make_hand(name, seed=1), bots.make("random", 1)
    game = Game.parse("R1,RD,R2/R3,W,R1/R1,R4,R2/R2,R3,RS/R1,R1,R1 2 0 cw * - -")
    table = Table(game, seed=1, physics=hand.physics)
    sights, sent = deque(maxlen=6), 0
    hand.begin(bots.weigh(bot, game))
    for _ in range(round(60 / TICK)):
        sights.append(table.sight())
        if command := hand.act(sights[0], TICK):
            sent += 1
            if sent % 3 != 1:
                with suppress(RefusedError):
                    table.command(command)
        if any(isinstance(event, Moved) for event in table.advance(TICK)):
            if table.stacked == 3:
                break
            hand.begin(bots.weigh(bot, table.game))
    assert table.stacked == 3


@pytest.mark.parametrize("name", ["careful", "blind"])
@pytest.mark.parametrize("move", ["2a", "3c"], ids=["same block", "another block"])
def test_a_hand_stands_in_during_a_pull(name, move):
    table = Table(game_of(SHORT), seed=1)
    run(table, Grip(3), Drag(1.5, -2.53))
    assert play_move(table, make_hand(name, seed=1), only(move))[-1].move == move


def test_a_hand_stands_in_while_a_block_is_being_lined_up():
    table = Table(game_of(SHORT, "2 0 cw * R1 -"), seed=1)
    run(table, Drag(9.0, 9.0))
    assert play_move(table, make_hand("careful"), only("^a"))[-1].move == "^a"


def test_the_careful_hand_weighs_feel_against_worth():
    def first_felt(seed):
        table, block, way = towers.trial(seed)
        return towers.feel(table, block, way)

    seed = next(seed for seed in range(200) if first_felt(seed) == "tight")

    def taken(others_worth):
        table, block, _ = towers.trial(seed)
        layout = table.sight().layout
        safe = [move for move in table.game.legal_moves if table.game.is_safe(move)]
        [tight] = [m for m in safe if layout[m.level - 1][SLOTS.index(m.slot)] == block]
        choices = [(tight, 1.0), *((move, others_worth) for move in safe if move != tight)]
        events = play_move(table, make_hand("careful", seed=1), choices)
        assert events[0] == Felt(table.game.to_move, block, "tight")
        return {event.block for event in events if isinstance(event, Felt)} == {block}

    assert taken(others_worth=0.0)
    assert not taken(others_worth=0.9)


def test_a_trapped_hand_takes_a_fatal_block():
    table = Table(game_of([".#.", "#.#", "###", "#.."]), seed=1)
    play_move(table, make_hand("careful", seed=1), bots.weigh(bots.make("random"), table.game))
    run(table)
    assert table.game.outcome.loser == 0


@pytest.mark.parametrize("name", ["careful", "blind"])
def test_a_hand_gets_out_from_under_a_tower_that_rides_on_its_block(name):
    table = Table(game_of([".#.", "###"]), seed=1)
    play_move(table, make_hand(name, seed=1), only("1b"))
    assert table.game.outcome


def test_care_beats_luck_and_haste():
    """A quick seeded sample of `benchmarks.skill`."""
    careful = median(skill.scores("careful", 3))
    assert careful >= 22
    assert median(skill.scores("blind", 4)) < careful
    assert median(skill.scores("hasty", 5)) <= careful - 8


def test_a_seed_gives_the_same_game():
    first, second = (towers.random_game(make_hand("hasty", 3), 3) for _ in range(2))
    assert first.snapshot() == second.snapshot()


def test_steady_hands_play_the_game_of_the_rules():
    game, bot = Game.new(2, 5), bots.make("random", 5)
    while not game.outcome:
        game = game.play(bot.choose(game))
    assert towers.random_game(make_hand("steady"), 5).game == game


def test_hands_must_suit_the_table():
    with pytest.raises(SetupError, match="not a hand"):
        make_hand("left")
    with pytest.raises(SetupError, match="steady hands"):
        play_move(Table(Game.new(2, 1), seed=1), make_hand("steady"), only("1a"))
    with pytest.raises(SetupError, match="each of 2 seats"):
        play_game(Game.new(2, 1), [], [make_hand("blind")], seed=1)


def test_the_strategies_do_not_load_the_physics():
    check = "import sys, stacko.bots; sys.exit('rapier3d' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
