"""The big screen, matches, building together, calls, and hurrying the bots."""

import asyncio

import pytest

from stacko import Game
from stacko.errors import StoreError
from stacko.host.formats import scoring_of
from stacko.host.stored.state import Dealing, RoomState, Roster, Seat, Tally
from stacko.protocol.requests import Settings
from stacko.rules import BLOCK_SETS
from testkit.server.guest import topple

pytestmark = pytest.mark.anyio
SMALL = "R1,R2,R3/R1,R2,R3/R1,R2,R3/R1,R2,R3 2 0 cw * - -"


async def next_game(guests):
    assert await guests[0].do("rematch") == "done"
    for guest in guests:
        await guest.until(lambda g=guest: g.room["stage"] == "play" and not g.game["moves"])


def lines(guest):
    return [(s["seat"], s["place"], s["points"]) for s in guest.room["match"]["standings"]]


async def test_a_screen_holds_nothing_and_the_first_player_to_sit_is_the_host(server):
    screen = await server.screen(await server.table(seats=[]))
    assert (screen.room["host"], screen.room["screens"], screen.room["watchers"]) == (None, 1, 0)
    assert await screen.do("sit", name="TV") == await screen.do("start") == "only_a_screen"
    preview, phone = await server.join(screen.code), await server.join(screen.code)
    await phone.do("sit", name="Ann")
    assert phone.room["host"] == phone.guest
    assert [guest["guest"] for guest in phone.room["guests"]] == [preview.guest]
    await screen.leave()
    await phone.until(lambda: not phone.room["screens"])


async def test_the_seats_made_for_people_wait_while_a_screen_watches_a_bot_move(server):
    code = await server.table(position=SMALL, physics=False, seats=[{"bot": "easy"}, {}])
    screen = await server.screen(code)
    await screen.until(lambda: screen.game["to_move"] == 1)
    person = await server.join(code)
    assert person.room["seats"][1]["guest"] == person.room["host"] == person.guest


async def test_a_screen_with_a_players_token_does_not_push_them_out(server):
    host = await server.host()
    screen = await server.screen(host.code)
    screen.token = host.token
    await screen.join(screen=True)
    assert screen.guest != host.guest and await host.do("start") == "done"


async def test_a_match_is_scored_through_a_restart_and_a_leaving_and_then_begins_anew(server):
    guests, totals = await server.friends(4, games=3, seed=1), [0] * 4
    for played in (1, 2, 3):
        outcome = await topple(guests)
        for seat in range(len(guests)):
            totals[seat] += {outcome.winner: 3, outcome.loser: 0}.get(seat, 1)
        await server.kill()
        for guest in guests:
            await guest.join()
        assert guests[0].room["match"]["played"] == played
        assert sorted((seat, points) for seat, _, points in lines(guests[0])) == list(
            enumerate(totals[: len(guests)])
        )
        if played == 1:
            await guests.pop().do("leave")
            await guests[0].until(lambda: lines(guests[0])[-1][:2] == (3, 4))
        champion = lines(guests[0])[0]
        await next_game(guests)
    assert champion[1:] == (1, max(totals[:3]))
    assert (guests[0].room["match"]["played"], lines(guests[0])[0][2]) == (0, 0)


@pytest.mark.parametrize(
    ("scores", "places"),
    [
        ([((3, 0), 1), ((1, 1), 9)], [1, 2]),
        ([((3, 0), 4), ((0, 3), 2)], [1, 2]),
        ([((3, 0), 2), ((0, 3), 2)], [2, 1]),
        ([((1, 1), 2), ((1, 1), 2), ((0, 0), 2)], [1, 1, 3]),
    ],
)
def test_ties_go_to_the_most_blocks_and_then_to_the_later_game(scores, places):
    seats = [Seat(n, tally=Tally(0, 0, *score)) for n, score in enumerate(scores)]
    state = RoomState("", Settings(games=2), Dealing(0), Roster(seats))
    standings = scoring_of(state.settings).standings(state).standings
    assert [line.place for line in sorted(standings, key=lambda line: line.seat)] == places


async def test_the_lobby_keeps_a_match_unless_its_length_is_changed(server):
    host, other = await server.friends(games=3)
    await topple([host, other])
    await host.do("reopen")
    await host.do("configure", settings=host.room["settings"] | {"timer": 60})
    assert host.room["match"]["played"] == 1
    await host.do("configure", settings=host.room["settings"] | {"games": 5})
    assert (host.room["match"]["played"], lines(host)[0][2]) == (0, 0)


@pytest.mark.parametrize(
    ("seats", "options", "taller"),
    [
        (10, {"games": 3, "house_rules": ["mercy"]}, True),
        (3, {"games": 3, "house_rules": ["mercy"]}, False),
        (10, {"house_rules": ["mercy"]}, False),
        (10, {"games": 3}, False),
        (9, {"games": 3, "house_rules": ["mercy"], "blocks": "standard"}, False),
    ],
)
async def test_only_a_large_party_gets_a_taller_tower(server, seats, options, taller):
    host = await server.host(seats=[{}] * seats, start=True, **options)
    assert (len(host.game["blocks"]) > 45) == host.room["format"]["taller"] == taller


async def test_together_nobody_wins_or_topples_and_the_best_height_is_kept(server):
    host, other = await server.friends(blocks=["R1"] * 12, together=True, games=3)
    for move in ("1a", "^a"):
        await host.move(move)
    await topple([host, other])
    assert [(seat["wins"], seat["topples"]) for seat in host.room["seats"]] == [(0, 0)] * 2
    assert (host.room["match"], host.room["best_levels"]) == (None, 0)
    await next_game([host])
    assert host.room["best_levels"] == 5


async def test_calls_are_made_once_on_anothers_take_and_scored_when_it_ends(server):
    ann, bo, cy = guests = await server.friends(3, seed=7)
    assert await ann.do("call", result="holds") == "calls_closed"
    assert await (await server.join(ann.code)).do("call", result="holds") == "not_seated"
    position = ann.game["position"]
    assert await bo.do("call", result="holds") == await cy.do("call", result="falls") == "done"
    assert await cy.do("call", result="holds") == "calls_closed"
    assert cy.game["position"] == position
    for move in ("4a", "^b"):
        await ann.move(move)
    assert [(s["call"], s["call_points"]) for s in ann.room["seats"]] == [
        (None, 0),
        (None, 1),
        (None, -1),
    ]
    while (game := Game.parse(ann.game["position"])).outcome is None:
        mover, move = guests[game.to_move], min(game.legal_moves, key=game.is_safe)
        caller = guests[game.to_move - 1]
        before = caller.room["seats"][game.to_move - 1]["call_points"]
        if game.held:
            assert await caller.do("call", result="falls") == "calls_closed"
        elif not game.is_safe(move):
            await caller.do("call", result="falls")
        await mover.move(str(move))
        await asyncio.sleep(0.01)
    await ann.until(lambda: ann.phase == "over")
    assert ann.room["seats"][game.to_move - 1]["call_points"] == before + 5


async def test_hurried_bots_play_the_very_same_game_in_less_time(server):
    async def play(hurry):
        seats = [{"bot": "medium"}] * 3 + [{}]
        position = "R1,R2,R3/" * 6 + "R1,R2,R3 4 0 cw * - -"
        host = await server.host(position=position, seed=3, seats=seats)
        began = server.clock.now()
        assert await host.do("hurry", on=hurry) == "done"
        await host.until(lambda: host.game["to_move"] == 3)
        tower = (await server.store.load(host.code)).tower
        return (tower.position, tower.poses), server.clock.now() - began

    (slow, slow_seconds), (quick, quick_seconds) = await play(False), await play(True)
    assert quick == slow and quick_seconds < slow_seconds / 2


async def test_bots_are_not_hurried_in_company(server):
    host = await server.host()
    assert await host.do("hurry") == "done" and host.room["hurried"]
    other = await server.join(host.code)
    assert await other.do("hurry") == "not_alone"
    await other.do("sit")
    assert not other.room["hurried"] and await host.do("hurry") == "not_alone"


async def test_each_player_has_a_colour_of_their_own_and_a_bot_gives_way(server):
    host = await server.host(seats=[{}, {}, {"bot": "easy"}])
    assert await host.do("edit", seat=0, colour="sky") == "colour_taken"
    assert await host.do("edit", seat=0, colour="pink", character="owl") == "done"
    await host.do("sit")
    assert [seat["colour"] for seat in host.room["seats"]] == ["pink", "sky", "orange", "lime"]
    assert host.room["seats"][0]["character"] == "owl"


async def test_a_champion_who_leaves_after_the_match_is_still_the_champion(server):
    guests = await server.friends(3, games=2, seed=1)
    await topple(guests)
    await next_game(guests)
    await topple(guests)
    final = lines(guests[0])
    await guests[final[0][0]].do("leave")
    assert lines(guests[final[0][0]]) == final


async def test_configure_changes_only_the_settings_that_it_names(server):
    host = await server.host(games=3, blocks="short", physics=False, house_rules=["mercy"], first=1)
    before = host.room["settings"]
    assert await host.do("configure", settings={"timer": 30}) == "done"
    assert host.room["settings"] == before | {"timer": 30}


async def test_whoever_sits_after_a_match_has_no_place_in_it(server):
    guests = await server.friends(games=2, seed=1, blocks="short")
    await topple(guests)
    await next_game(guests)
    await topple(guests)
    final, late = lines(guests[0]), await server.join(guests[0].code)
    await late.do("sit", name="Late")
    assert lines(late) == final and late.room["match"]["over"]


async def test_a_stand_ins_blocks_break_no_tie_and_the_story_names_it(server):
    first, second = await server.friends(games=2, blocks=["R1"] * 12)
    await first.leave()
    while second.game["loser"] is None:
        await second.until(lambda: second.game["to_move"] == 1 or second.game["loser"] is not None)
        game = Game.parse(second.game["position"])
        if game.legal_moves:
            await second.move(str(max(game.legal_moves, key=game.is_safe)))
    await second.until(lambda: second.phase == "over")
    stacked = {line["seat"]: line["stacked"] for line in second.room["match"]["standings"]}
    assert stacked[0] == 0 < min(stacked[1], second.game["stood_in"])
    story = (await server.ask(f"/api/tables/{first.code}/games/1/ending"))["story"]
    assert story and all(each["stand_in"] == (each["seat"] == 0) for each in story)


async def test_a_together_game_is_stored_as_one_and_blames_nobody(server):
    host = await server.host(
        position="R1,R1,R1/" * 3 + "R1,R1,R1 2 0 cw * - -", physics=False, together=True
    )
    for move in ("1b", "^a", "2b", "^b", "3b", "^c", "4b", "^a", "1a"):
        await host.move(move)
    await host.until(lambda: host.phase == "over")
    game = f"/api/tables/{host.code}/games/1"
    replay, review = await server.ask(f"{game}/replay"), await server.ask(f"{game}/review")
    assert (replay["cooperative"], replay["turning_point"], review["findings"]) == (True, None, [])
    assert "trap" not in [each["kind"] for each in (await server.ask(f"{game}/ending"))["story"]]


async def test_a_table_from_a_position_names_its_mix(server):
    host = await server.host(position=str(Game.new(2, 1, blocks=BLOCK_SETS["short"])))
    assert host.room["settings"]["blocks"] == "short"


async def test_ten_players_can_call_on_every_take(server):
    guests = await server.friends(10, blocks=["R1"] * 90)
    for _ in range(25):
        game = Game.parse(guests[0].game["position"])
        callers = [guest for seat, guest in enumerate(guests) if seat != game.to_move]
        assert {await guest.do("call", result="holds") for guest in callers} == {"done"}
        await guests[game.to_move].move(str(take := game.safe_moves[0]))
        await guests[game.to_move].move(str(game.play(take).legal_moves[0]))


async def test_big_screens_keep_no_player_out_and_hurrying_has_a_limit(server):
    host = await server.host()
    screens = [await server.screen(host.code) for _ in range(31)]
    assert [bool(screen.closed) for screen in screens] == [False] * 30 + [True]
    assert not (await server.join(host.code)).closed
    answers = [await host.do("hurry", on=toggle % 2 == 0) for toggle in range(100)]
    assert answers.count("done") == 60


async def test_a_rematch_whose_answer_was_lost_does_not_bring_the_old_game_back(
    server, monkeypatch
):
    host = await server.host(position=SMALL, physics=False, games=3)
    await topple([host])
    await host.until(lambda: host.phase == "over")
    save = server.store.save

    async def stored_but_unanswered(change):
        await save(change)
        raise StoreError("store_failed", "the link dropped")

    with monkeypatch.context() as patch:
        patch.setattr(server.store, "save", stored_but_unanswered)
        assert await host.do("rematch") == "store_failed"
    await host.do("edit", seat=0, name="Ann")
    await server.kill()
    assert (await host.join()).game["loser"] is not None


async def test_a_lobby_after_a_game_comes_to_rest(server, monkeypatch):
    host = await server.host(position=SMALL, physics=False)
    await topple([host])
    await host.do("reopen")
    waits, call_later = [], server.clock.call_later

    def counted(seconds, callback):
        waits.append(seconds)
        return call_later(max(seconds, 0.1), callback)

    monkeypatch.setattr(server.clock, "call_later", counted)
    await asyncio.sleep(60)
    assert len(waits) < 5
