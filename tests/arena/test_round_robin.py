from itertools import combinations
from math import log, log10
from random import Random

import pytest

from stacko import SetupError
from stacko.arena import Result, RoundRobin, cross_table, play, ratings
from stacko.arena.referee import Referee


def rated(scores):
    """From each pair's wins and losses."""
    names = {bot: f"bots:{bot}" for pair in scores for bot in pair}
    results = [
        Result(0, (names[one], names[other]), loser, 0, 0.0)
        for (one, other), (won, lost) in scores.items()
        for loser in [1] * won + [0] * lost
    ]
    return {row.bot[-1]: row for row in ratings(RoundRobin(list(names.values())), results)}


def test_each_pair_plays_its_own_match_and_keeps_its_own_records(tmp_path):
    bots = ("random", "greedy", "tests.arena.guests:Raises")
    league = RoundRobin(bots, games=2, seed=4, blocks=("R1",) * 9)
    results = list(play(league, cores=2, records=tmp_path))
    assert len(list(tmp_path.iterdir())) == league.games == 6
    assert (tmp_path / "2-greedy-v-3-Raises-0001.json").exists()
    alone = [Referee(league.matches[0]).play(number).result for number in (0, 1)]
    assert {(r.seats, r.loser, r.stacked) for r in results if not r.forfeit} == {
        (r.seats, r.loser, r.stacked) for r in alone
    }
    assert cross_table(league, results)["greedy"][bots[2]] == 2
    last = ratings(league, results)[-1]
    assert (last.bot, last.games, last.wins, last.forfeits) == (bots[2], 4, 0, 4)


def test_there_may_be_more_bots_than_a_table_seats_but_no_twins():
    assert len(RoundRobin([f"bots:B{n}" for n in range(12)]).matches) == 66
    with pytest.raises(SetupError, match="twice"):
        RoundRobin(("random", "greedy", "random"))
    with pytest.raises(SetupError, match="at least 2"):
        RoundRobin(("random",))


def test_two_bots_get_the_odds_and_the_interval_of_a_coin():
    a = rated({"ab": (75, 25)})["a"]
    assert a.rating == pytest.approx(200 * log10(75.5 / 25.5), abs=0.1)

    def likelihood(rating):
        chance = 1 / (1 + 10 ** (-rating / 200))
        return 75.5 * log(chance) + 25.5 * log(1 - chance)

    drops = [likelihood(a.rating) - likelihood(end) for end in a.interval]
    assert drops == pytest.approx([1.92, 1.92], abs=0.02)


@pytest.mark.parametrize("games", [1, 100, 20_000])
def test_all_wins_or_all_losses_give_an_open_interval_and_disturb_nobody(games):
    sweep = (games, 0)
    rows = rated(dict.fromkeys(["ab", "ac", "ad", "bd", "cd"], sweep) | {"bc": (60, 40)})
    assert list(rows) == list("abcd")
    assert rows["a"].interval[1] is rows["d"].interval[0] is None
    assert (rows["a"].interval[0] > 0) == (rows["d"].interval[1] < 0) == (games > 1)
    assert rows["b"].interval == pytest.approx(rated({"bc": (60, 40)})["b"].interval, abs=2)


def test_the_intervals_hold_the_true_ratings_about_as_often_as_they_claim():
    truth, chance, held = {"a": 200, "b": 0, "c": -200}, Random(1), []
    for _ in range(60):
        scores = {}
        for one, other in combinations(truth, 2):
            odds = 10 ** ((truth[one] - truth[other]) / 400)
            won = sum(chance.random() < odds / (1 + odds) for _ in range(30))
            scores[one + other] = (won, 30 - won)
        held += [r.interval[0] < truth[bot] < r.interval[1] for bot, r in rated(scores).items()]
    assert 0.9 < sum(held) / len(held) < 0.99
