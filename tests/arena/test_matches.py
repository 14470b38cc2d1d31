import pytest

from stacko import Game, SetupError
from stacko.arena import Forfeit, Match, Result, play, standings
from stacko.arena.referee import Referee
from stacko.bots import make, weigh
from stacko.bots.hands import make_hand, play_game
from testkit.waiting import has_ended, until, waiting_at

GUESTS = "tests.arena.guests"


def results(match, cores=1):
    return sorted(play(match, cores=cores), key=lambda result: result.number)


def test_every_bot_plays_each_tower_from_every_seat():
    match = Match(("random", "greedy", "expert"), games=6)
    for seats in zip(*map(match.seats, range(3)), strict=True):
        assert sorted(seats) == sorted(match.bots)
    assert match.start(0) == match.start(1) == match.start(2) != match.start(3)


def test_a_result_is_that_of_the_game_played_by_hand():
    match = Match(("greedy", "random", "random"), games=6, seed=3, house_rules=("mercy",))
    for result in results(match):
        game, stacked = match.start(result.number), 0
        assert game.house_rules == {"mercy"}
        bots = [make(n, match.seat_seed(result.number, s)) for s, n in enumerate(result.seats)]
        while not game.outcome:
            stacked += game.held is not None
            game = game.play(bots[game.to_move].choose(game))
        assert (result.loser, result.stacked) == (game.outcome.loser, stacked)
        assert (result.simulated_seconds, result.forfeit) == (0, None)


def test_one_seed_gives_the_same_games_on_one_core_or_many():
    bots = ("random", f"{GUESTS}:Chatty", f"{GUESTS}:Seeded")
    alone = results(Match(bots, games=24, seed=5))
    assert not any(result.forfeit for result in alone)
    assert alone == results(Match(bots, games=24, seed=5), cores=3)
    assert alone != results(Match(bots, games=24, seed=6))


def test_one_seed_gives_the_same_games_with_bots_that_search():
    match = Match(("expert", "veteran"), games=4, seed=5, seconds=0.005)
    assert results(match, cores=2) == [Referee(match).play(n).result for n in range(4)]


@pytest.mark.parametrize(
    ("guest", "reason"),
    [
        ("Raises", r"raised RuntimeError: [bold]no\x1b[2J idea[/red]"),
        ("Unready", "raised FileNotFoundError: weights"),
        ("Exits", "raised SystemExit: 3"),
        ("Crashes", "ended its process with status 7"),
        ("Cheats", "played '15a', which is illegal: 15a is too high"),
        ("Mute", "played 'None', which is illegal"),
        ("Hangs", "overran its time of 0.5 s"),
    ],
)
def test_a_bot_that_misbehaves_forfeits_and_the_match_goes_on(guest, reason):
    name = f"{GUESTS}:{guest}"
    match = Match(("random", name), games=2, limit=0.5 if guest == "Hangs" else None)
    played = results(match)
    assert [result.seats[result.loser] for result in played] == [name, name]
    for result in played:
        assert result.forfeit.reason.startswith(reason)
        assert Game.parse(result.forfeit.position).players == 2
    assert [row.forfeits for row in standings(match, played)] == [0, 2]


def test_an_answer_that_comes_late_forfeits_too():
    result = Referee(Match(("random", "random"), limit=1e-9)).play(0).result
    assert result.forfeit.reason.startswith("overran")


def test_closing_a_match_ends_its_processes(tmp_path, monkeypatch):
    monkeypatch.setenv("GATE", str(tmp_path))
    coming = play(Match(("random", f"{GUESTS}:Gated"), limit=600), cores=1)
    next(coming)
    [(_, stuck)] = until(lambda: waiting_at(tmp_path))
    coming.close()
    until(lambda: has_ended(stuck))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        (f"{GUESTS}:Absent", "has no attribute 'Absent'"),
        (f"{GUESTS}:Path", "not a class with a method choose"),
    ],
)
def test_a_bot_that_cannot_be_loaded_stops_the_match(name, cause):
    with pytest.raises(SetupError, match=cause):
        results(Match((f"{GUESTS}:Unready", name), games=1))


@pytest.mark.parametrize("mistake", ["def (", "undefined"])
def test_a_file_that_cannot_be_imported_is_shown_with_its_line(mistake, tmp_path):
    (tmp_path / "mine.py").write_text(f"import os\n{mistake}\n")
    with pytest.raises(SetupError, match=r'File ".*mine.py", line 2') as error:
        results(Match(("random", f"{tmp_path}/mine.py:Bot"), games=1))
    assert str(error.value).count("File") == 1


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"bots": ("random", "clever")}, "bad_bot"),
        ({"bots": "random"}, "bad_bot"),
        ({"bots": ("random",) * 11}, "bad_players"),
        ({"games": 0}, "bad_games"),
        ({"first_game": -1}, "bad_games"),
        ({"blocks": "huge"}, "bad_block_set"),
        ({"seconds": 0}, "bad_seconds"),
        ({"limit": float("nan")}, "bad_limit"),
        ({"house_rules": ("jump-in",)}, "bad_house_rule"),
        ({"hand": "steady"}, "bad_hand"),
    ],
)
def test_a_match_that_cannot_be_played(options, code):
    with pytest.raises(SetupError) as error:
        Match(**{"bots": ("random", "random")} | options)
    assert error.value.code == code


def test_with_physics_a_result_is_that_of_the_table():
    match = Match(("random", "random"), games=1, seed=1, hand="hasty")
    seeds = [match.seat_seed(0, seat) for seat in (0, 1)]
    table = play_game(
        match.start(0),
        [lambda game, seed=seed: weigh(make("random", seed), game) for seed in seeds],
        [make_hand("hasty", seed) for seed in seeds],
        seed=match.tower_seed(0),
    )
    assert table.simulated_seconds > 0
    assert results(match) == [
        Result(0, match.bots, table.game.outcome.loser, table.stacked, table.simulated_seconds)
    ]


@pytest.mark.parametrize("guest", ["Cheats", "WeighsBadly"])
def test_with_physics_every_choice_must_be_legal(guest):
    match = Match((f"{GUESTS}:{guest}", "random"), games=1, hand="careful")
    [result] = results(match)
    assert result.loser == 0
    assert result.forfeit.reason.startswith("played '15a', which is illegal")


def test_standings_follow_each_bot_round_the_seats():
    match = Match(("random", "random"))
    # The first bot sits in seat 0 in the even games, and loses the first ten.
    played = [
        Result(n, match.seats(n), (n + (n >= 10)) % 2, 0, 0.0, Forfeit("", "") if n == 1 else None)
        for n in range(100)
    ]
    first, second = standings(match, played)
    assert (first.losses, first.forfeits, first.loss_rate) == (10, 1, 0.1)
    assert (second.losses, second.forfeits) == (90, 0)
    assert first.interval == pytest.approx((0.0552, 0.1744), abs=1e-4)
    lost, won = standings(match, played[:10])
    assert lost.interval == pytest.approx((0.7225, 1), abs=1e-4)
    assert won.interval == pytest.approx((0, 0.2775), abs=1e-4)
