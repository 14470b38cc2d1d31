import pytest

from stacko import Game, Move, SetupError
from stacko.bots.hands import make_hand
from stacko.bots.hands.headless import play_move
from stacko.errors import RefusedError
from stacko.protocol.commands import Grip, Release, Tap
from stacko.table import Table
from testkit.physics.towers import FULL, feel, game_of, pull, run


@pytest.fixture(scope="module")
def tight():
    """A seed and a high centre block that one steady pull cannot get out."""

    def fells(seed):
        table = Table(game_of(FULL), seed=seed)
        pull(table, 37, 1)
        return table.game.outcome

    return next(filter(fells, range(50))), 37


@pytest.mark.parametrize(("gentle", "stands"), [([0], True), ([1], False)])
def test_only_a_gentle_seat_gets_a_tight_block_out_with_one_pull(tight, gentle, stands):
    seed, block = tight
    table = Table.restore(Table(game_of(FULL), seed=seed, gentle=gentle).snapshot())
    pull(table, block, 1)
    assert (table.game.outcome is None, table.game.held is not None) == (stands, stands)


ONE_SAFE = "R1,G2,B3/R2,G3,-/Y1,Y2,Y3/B1,B2,B4 2 0 cw G - 1"
"""Of the two green blocks, number 4 holds the tower up."""


@pytest.mark.parametrize("gesture", [Tap, Grip])
def test_only_a_gentle_seat_is_refused_a_block_that_its_level_needs(gesture):
    Table(Game.parse(ONE_SAFE), seed=1, gentle=[1]).command(gesture(4))
    table = Table(Game.parse(ONE_SAFE), seed=1, gentle=[0])
    with pytest.raises(RefusedError) as refusal:
        table.command(gesture(4))
    assert (refusal.value.code, table.moving) == ("holds_the_tower", False)


def test_a_gentle_seat_with_no_safe_match_makes_its_last_stand():
    table = Table(Game.parse(ONE_SAFE.replace("G2", "Y4")), seed=1, gentle=[0])
    pull(table, 4, 1)
    assert table.game.outcome.loser == 0


def test_a_bot_on_a_gentle_seat_does_not_insist_on_a_refused_block():
    table = Table(Game.parse(ONE_SAFE), seed=1, gentle=[0])
    play_move(table, make_hand("blind", seed=1), [(Move.parse("2b"), 1.0)])
    assert str(table.game.held) == "G2"


@pytest.mark.parametrize("seat", [2, -1, "0"])
def test_a_gentle_seat_must_exist(seat):
    with pytest.raises(SetupError, match="no seat"):
        Table(Game.new(2, 1), seed=1, gentle=[seat])


def test_a_test_is_remembered_until_its_level_changes_unless_it_was_gentle(tight):
    seed, block = tight
    table, gentle = (Table(game_of(FULL), seed=seed, gentle=seats) for seats in ([], [0]))
    assert (feel(gentle, block, 1), gentle.sight().remembered) == ("loose", {})
    feel(table, 9, 1)
    run(table, Tap(block), Tap(block, -1))
    run(table, Release())
    pull(table, 11, 1)
    assert table.game.held
    assert table.sight().remembered == {Move.parse("13b"): "tight"}
