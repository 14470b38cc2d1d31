"""What holds in every position reached by play."""

import pickle
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stacko import Game, IllegalMoveError, Move, RulesError
from stacko.rules.diagram import diagram
from tests.rules.positions import legal, seeded, walk, whole_games

OTHER_MOVES = ["^a", "^b", "^c", "=R", "=Y", "=G", "=B"]


def blocks(game):
    return Counter(filter(None, [game.held, *(b for level in game.levels for b in level)]))


def takes_by_the_book(game):
    """The legal takes, worked out the slow way from the position's text."""
    tower, _, _, _, demand, *_ = str(game).split()
    levels = [level.split(",") for level in tower.split("/")]
    complete = max(n for n, level in enumerate(levels) if "-" not in level)
    reachable = [(n, s) for n in range(complete) for s in range(3) if levels[n][s] != "-"]

    def matches(block):
        if "+" in demand:
            return block[0] == demand[0] and block[1].isdigit()
        return demand == "*" or block == "W" or block[0] == demand[0] or block[1] == demand[1:]

    def stands_without(n, s):
        a, b, c = (block != "-" and slot != s for slot, block in enumerate(levels[n]))
        return b or (a and c)

    takes = [(n, s) for n, s in reachable if matches(levels[n][s])]
    if not takes or ("mercy" in game.house_rules and not any(stands_without(*t) for t in takes)):
        takes = reachable
    return {f"{n + 1}{'abc'[s]}": stands_without(n, s) for n, s in takes}


@seeded
@given(whole_games())
def test_every_position_survives_being_written_and_read(games):
    for game in [*games, *(game.topple() for game in games[::5])]:
        copy = Game.parse(str(game))
        assert (copy, hash(copy)) == (game, hash(game))
        assert (copy.legal_moves, copy.outcome) == (game.legal_moves, game.outcome)
    assert pickle.loads(pickle.dumps(games)) == games


@seeded
@given(whole_games())
def test_the_legal_and_safe_takes_are_those_of_the_book(games):
    for game in games:
        if not (game.outcome or game.held or game.demand.naming):
            found = [(str(move), game.is_safe(move)) for move in game.legal_moves]
            assert found == list(takes_by_the_book(game).items())


@settings(seeded, max_examples=15)
@given(whole_games())
def test_a_move_can_be_played_exactly_when_it_is_listed(games):
    for game in games:
        takes = [f"{n + 1}{slot}" for n in range(len(game.levels) + 1) for slot in "abc"]
        for move in map(Move.parse, takes + OTHER_MOVES):
            if move in game.legal_moves:
                assert (game.play(move).outcome is None) == game.is_safe(move)
            else:
                with pytest.raises(IllegalMoveError):
                    game.play(move)


@seeded
@given(whole_games())
def test_play_keeps_every_block_and_goes_on_until_the_fall(games):
    *standing, fallen = games
    assert all(blocks(game) == blocks(fallen) for game in standing)
    assert all(game.outcome is None for game in standing)
    assert len(set(games)) == len(games)
    assert fallen.outcome.loser == standing[-1].to_move != fallen.outcome.winner


@settings(seeded, max_examples=500)
@given(st.integers(0, 200), st.integers(0, 200), st.text("RGWSD12+-,/?* cw\n\0é", max_size=3))
def test_a_damaged_position_is_refused_or_can_be_played_to_the_end(seed, place, damage):
    games = walk(Game.new(3, seed, blocks="R1 R2 G1 G2 RD RS GR W W"), seed)
    text = str(games[seed % len(games)])
    place %= len(text)
    try:
        game = Game.parse(text[:place] + damage + text[place + len(damage) :])
    except RulesError as error:
        assert error.code
    else:
        assert Game.parse(str(game)) == game
        assert walk(game, seed)[-1].outcome


def test_reading_ignores_case_and_extra_space():
    game = Game.parse("\n r1 , g2,b3 /w,\t-,yd/ g1,g4,rs  3 0  CCW b2 - 2  MERCY symbols ")
    assert str(game) == "R1,G2,B3/W,-,YD/G1,G4,RS 3 0 ccw B2 - 2 symbols mercy"
    assert [str(Move.parse(text)) for text in (" 4 A ", "^ B", "=g")] == ["4a", "^b", "=G"]


def test_the_largest_set_plays_to_the_end_and_still_reads():
    tallest = walk(Game.new(seed=1, blocks=["R1"] * 180), seed=1)[-1]
    assert len(tallest.levels) > 120
    assert Game.parse(str(tallest)) == tallest


def test_a_game_cannot_be_changed():
    game = Game.new(seed=1)
    before = str(game), legal(game)
    game.play("1a").play("^a")
    with pytest.raises(AttributeError):
        game.to_move = 1
    assert (str(game), legal(game)) == before


def test_the_diagram_reads_without_colour():
    assert diagram(Game.parse("R1,G2,B3/W,-,YD/G1,G4,RS/B2,-,- 3 0 cw B2 - 2")).splitlines() == [
        "  4   B2   ..   .. ",
        "  3   G1   G4   RS ",
        "  2  [W ]  ..   YD ",
        "  1   R1  [G2] [B3]",
        "      a    b    c",
    ]
