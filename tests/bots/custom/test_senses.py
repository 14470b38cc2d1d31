import re
from dataclasses import replace
from pathlib import Path

import pytest

from stacko import Game, Move
from stacko.arena import Match, play
from stacko.bots.custom.asking import ForfeitError, LocalPlayer, checked
from stacko.bots.custom.senses import Senses
from stacko.bots.custom.touching import carry_out, felt_at, senses_at
from stacko.bots.hands import make_hand
from stacko.table import Table

MANUAL = (Path(__file__).parents[3] / "docs/bots.md").read_text(encoding="utf-8")
GAME = Game.new(seed=1)
SENSES = Senses({Move.parse("1a"): "snug"}, (0.5, 0.0), (0.5,) + (0.0,) * 14)


class Chooses:
    def choose(self, game, senses):
        self.senses = senses
        return "1c"


class Weighs:
    def choose(self, game):
        return "1c"

    def weigh(self, game, *, senses):
        self.senses = senses
        return [("1c", 1)]


def ask(bot, senses):
    player = LocalPlayer(lambda seed: bot)
    player.start_game(0)
    return checked(player.choose(GAME, senses), GAME, senses)


@pytest.mark.parametrize("bot", [Chooses(), Weighs()])
def test_a_method_that_asks_for_the_senses_gets_them(bot):
    assert ask(bot, SENSES).move == Move.parse("1c")
    assert bot.senses == SENSES


def test_with_steady_hands_all_is_loose_and_level():
    ask(bot := Chooses(), None)
    assert bot.senses == Senses(dict.fromkeys(GAME.legal_moves, "loose"), (0, 0), (0,) * 15, False)


def test_a_compiled_method_with_no_signature_is_given_the_game_alone():
    bot = Chooses()
    bot.choose = "1c{!s:.0}".format
    assert ask(bot, SENSES).move == Move.parse("1c")


@pytest.mark.parametrize(
    ("game", "answer", "senses", "words"),
    [
        (GAME, "test 1a", SENSES, "already in senses.felt"),
        (GAME, "test 1b", None, "already in senses.felt"),
        (GAME, "test 15a", SENSES, "played 'test 15a', which is illegal"),
        (GAME.play("1a"), "test ^a", SENSES, "only a take"),
    ],
)
def test_a_test_that_can_show_nothing_forfeits(game, answer, senses, words):
    with pytest.raises(ForfeitError, match=words):
        checked([(answer, None)], game, senses)


def test_a_test_shows_the_feel_of_that_block_alone_and_makes_no_move():
    table, takes = Table(GAME, seed=1), GAME.legal_moves[:6]
    for count, take in enumerate(takes, 1):
        decision = checked([(f"test {take}", None)], GAME, senses_at(table.sight()))
        carry_out(table, make_hand("hasty"), decision)
        assert set(senses_at(table.sight()).felt) == set(takes[:count])
    sight = table.sight()
    assert sight.game == GAME
    assert len(set(felt_at(sight).values())) > 1
    # As a client sees it after a lost connection.
    assert felt_at(replace(sight, remembered={})) == sight.remembered
    assert felt_at(replace(sight, gentle=True)) == dict.fromkeys(GAME.legal_moves, "loose")


@pytest.mark.parametrize(("slot", "sign"), [("a", -1), ("c", 1)])
def test_the_lean_is_towards_the_slot_that_bears_the_weight(slot, sign):
    top = "R1,-,-" if slot == "a" else "-,-,R1"
    table = Table(Game.parse(f"R1,R1,R1/-,R1,-/R1,R1,R1/{top} 2 0 cw * - -"), seed=1)
    senses = senses_at(table.sight())
    assert sign * senses.overhangs[1] > 0.1
    assert senses.lean == pytest.approx((0, senses.overhangs[1]), abs=0.05)


@pytest.mark.parametrize("hand", [None, "blind"])
def test_the_manuals_bot_plays_in_the_arena(hand, tmp_path):
    file = tmp_path / "feeler.py"
    file.write_text(re.search(r"^# feeler.py\n.*?(?=^```)", MANUAL, re.S | re.M)[0])
    match = Match((f"{file}:Feeler", "random"), games=1, hand=hand, blocks=("R1",) * 9)
    [result] = play(match, cores=1)
    assert result.stacked and not result.forfeit
