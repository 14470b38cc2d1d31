"""Teams, the last game, what the bots say, and the honours."""

from itertools import pairwise

import pytest

from stacko import Game
from stacko.host.formats.honours import honours_of
from stacko.host.formats.needs import need_of
from stacko.record import read_record, write_record
from stacko.review import review
from testkit.host.players import Device, finish, stack
from testkit.server.guest import topple

pytestmark = pytest.mark.anyio


def points(guest):
    lines = sorted(guest.room["match"]["standings"], key=lambda line: line["seat"])
    return [line["points"] for line in lines]


async def in_teams(server, teams, **options):
    return await Device(server).play(*({"team": team} for team in teams), seed=1, **options)


async def movers(host, turns):
    seats = []
    for _ in range(turns):
        seats.append(host.game["to_move"])
        await stack(host, 1)
    return seats


@pytest.mark.parametrize(
    ("teams", "order"),
    [
        ([1, 1, 2, 2], [0, 2, 1, 3, 0, 2]),
        ([1, 1, 0], [0, 2, 1, 2, 0, 2]),
        ([1, 0, 0, 1], [0, 1, 2, 3, 1, 2]),
        ([1, 1, 1], [0, 1, 2, 0, 1, 2]),
    ],
)
async def test_turns_alternate_between_teams_through_a_restart(server, teams, order):
    host = await in_teams(server, teams, blocks=["R1"] * 45)
    played = await movers(host, 3)
    await server.kill()
    await host.join()
    assert host.game["waits"][order[4]] == 1
    assert played + await movers(host, 3) == order


async def test_a_skip_passes_over_the_other_team_and_a_draw_two_is_paid_by_one_seat(server):
    skips = await in_teams(server, [1, 1, 2, 2], blocks=["RS"] * 30)
    assert set(await movers(skips, 3)) <= {0, 1} and skips.events[-1]["skipped"] == 2
    position = "RD,R1,R1" + "/R1,R1,R1" * 6 + " 4 0 cw * - -"
    draws = await in_teams(server, [1, 1, 2, 2], position=position)
    await draws.move("1a")
    await draws.move("^a")
    assert await movers(draws, 3) == [2, 2, 1]


async def test_a_team_shares_its_points_and_its_game_is_recorded(server):
    host = await in_teams(server, [1, 1, 2, 2], games=2, blocks="short")
    outcome = await finish(host, 3)
    assert points(host) == ([0, 0, 3, 3] if outcome.loser < 2 else [3, 3, 0, 0])
    assert [line["place"] for line in host.room["match"]["standings"]] == [1, 1, 2, 2]
    record = read_record(write_record(await server.record(host.code)))
    assert record.opening.teams == (0, 0, 1, 1)
    assert not [each for each in review(record).findings if each.proved]


async def test_a_player_picks_their_own_team_and_only_between_games(server):
    host = await server.host(seats=[{}], physics=False)
    guest = await server.join(host.code)
    await guest.do("sit")
    assert await guest.do("edit", seat=1, team=2) == "done"
    assert await guest.do("edit", seat=0, team=2) == "not_host"
    assert [seat["team"] for seat in guest.room["seats"]] == [0, 2]
    await host.do("start")
    assert await guest.do("edit", seat=1, team=1) == "wrong_stage"


async def test_the_last_game_counts_double_and_the_standings_say_what_each_needs(server):
    guests = await server.friends(3, games=2, finale=True, seed=1, blocks="short")
    await topple(guests)
    before, lines = points(guests[0]), guests[0].room["match"]["standings"]
    assert [line["points"] for line in lines] == [3, 1, 0]
    assert [line["need"] for line in lines] == ["to_win", "to_win", "to_win"]
    await guests[0].do("rematch")
    for guest in guests:
        await guest.until(lambda g=guest: g.room["stage"] == "play" and not g.game["moves"])
    await topple(guests)
    assert sorted(now - was for was, now in zip(before, points(guests[0]), strict=True)) == [
        0,
        2,
        6,
    ]


@pytest.mark.parametrize(
    ("totals", "need"),
    [
        ([7, 0, 0], ("nothing", None)),
        ([6, 1, 1], ("to_stand", None)),
        ([6, 2, 0], ("to_win", None)),
        ([1, 6, 1], ("to_win_over", 1)),
        ([0, 6, 2], ("to_win_with_help", None)),
        ([0, 5, 5], ("out", None)),
    ],
)
def test_what_the_first_side_needs(totals, need):
    assert need_of(0, totals, winner=6, standing=2) == need


def test_everyone_gets_an_honour_of_their_own_for_something_that_they_did():
    feats = [{"blocks": 9, "load": 30, "stood": 2}, {"blocks": 4, "load": 12}, {"toppled": 2}]
    given = [(honour.feat, honour.amount) for honour in honours_of(feats)]
    assert given == [("load", 30), ("blocks", 4), ("toppled", 2)]
    assert [honour.feat for honour in honours_of([{"stood": 1}] * 3)] == ["stood"] * 3


async def test_a_match_of_bots_has_no_line_twice_and_its_honours_are_in_the_records(server):
    seats = [{"bot": level} for level in ("easy", "easy", "dash")]
    options = {"physics": False, "games": 2, "blocks": "short", "house_rules": ["mercy"]}
    host = await server.host(seats=seats, seed=5, start=True, **options)
    await host.until(lambda: host.phase == "over", 600)
    await server.kill()
    await host.join()
    await host.do("rematch")
    await host.until(lambda: host.room["match"]["over"] and host.phase == "over", 600)
    games = [update["room"]["game"] for update in host.of_type("update")]
    said = [(now["remark"], now) for was, now in pairwise(games) if now["remark"] != was["remark"]]
    said = [(seats[line["seat"]]["bot"], line, game) for line, game in said if line]
    assert len({(bot, line["occasion"]) for bot, line, _ in said}) == len(said) >= 4
    for _, line, game in said:
        assert line["occasion"].endswith("fall") == (game["loser"] is not None)
        assert (line["occasion"] == "own_fall") == (game["loser"] == line["seat"])

    records = [await server.record(host.code, number) for number in (1, 2)]
    done = [{"blocks": 0, "load": 0, "summit": 0, "actions": 0, "centres": 0} for _ in seats]
    for record in records:
        game = Game.parse(record.opening.position)
        for step in record.moves[:-1]:
            own, after = done[step.seat], Game.parse(step.position)
            if step.move[0].isdigit():
                load, centre = game.blocks_above(int(step.move[:-1])), step.move[-1] == "b"
            elif step.move[0] == "^":
                own["blocks"] += 1
                own["centres"] += centre
                own["actions"] += not str(game.held)[-1].isdigit()
                own["load"] = max(own["load"], load)
                own["summit"] = max(own["summit"], len(after.levels))
            game = after
    match = host.room["match"]
    honours = {line["seat"]: line["honour"] for line in match["standings"]}
    checked = [(seat, each) for seat, each in honours.items() if each["feat"] in done[seat]]
    assert len(checked) >= 2 and all(done[seat][h["feat"]] == h["amount"] for seat, h in checked)
    assert len(match["tallest"]) == max(own["summit"] for own in done)
    assert match["started"] == records[0].opening.started
