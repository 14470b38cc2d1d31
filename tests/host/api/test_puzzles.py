"""Puzzles, a day's tower and par, reviews and the ladder."""

import asyncio
from datetime import timedelta
from typing import get_args

import pytest

from stacko import Game, puzzles
from stacko.bots.ladder import LADDER
from stacko.protocol.requests import LadderBot
from testkit.server.guest import topple

pytestmark = pytest.mark.anyio


def kinds(board):
    return [[None if n is None else board["blocks"][n] for n in level] for level in board["layout"]]


async def test_a_puzzle_is_solved_move_by_move_and_a_wrong_take_is_refuted(server):
    number, puzzle = next((n, p) for n, p in enumerate(puzzles.path(), 1) if p.takes > 1)
    route, start = f"/api/puzzles/{number}", Game.parse(puzzle.position)
    listed = (await server.ask("/api/puzzles"))["path"]
    assert listed[number - 1]["takes"] == puzzle.takes and len(listed) == len(puzzles.path())

    moves, answer = [], {"kind": "on"}
    while answer["kind"] == "on":
        tried = {"moves": moves, "move": puzzle.solution[len(moves)]}
        answer = await server.ask(route, tried)
        moves += [step["move"] for step in answer["steps"]]
        for board in (step["board"] for step in answer["steps"]):
            levels = Game.parse(board["position"]).levels
            assert kinds(board) == [[block and str(block) for block in level] for level in levels]
    assert (answer["kind"], answer["left"], tuple(moves)) == ("solved", 0, puzzle.solution)

    wrong = next(m for m in start.legal_moves if start.is_safe(m) and str(m) != moves[0])
    answer = await server.ask(route, {"moves": [], "move": str(wrong)})
    end = answer["steps"][-1]["board"]
    assert (answer["kind"], end["mine"], end["fatal"]) == ("wrong", True, end["matches"])

    for tried, code in [
        ({"moves": [], "move": "99a"}, "no_such_level"),
        ({"moves": moves[:1], "move": moves[1]}, "not_your_turn"),
        ({"move": 3}, "bad_message"),
    ]:
        assert (await server.ask(route, tried))["error"] == code


async def test_a_flood_of_tries_is_refused_in_words(serve):
    server, tried = (
        await serve(reads_per_second=5),
        {"moves": [], "move": puzzles.path()[0].solution[0]},
    )
    answers = await asyncio.gather(*(server.ask("/api/puzzles/1", tried) for _ in range(60)))
    refused = [answer for answer in answers if "error" in answer]
    assert len(refused) == 40 and "puzzle moves too often" in refused[0]["message"]


async def test_a_day_is_served_up_to_tomorrow_and_no_further(server):
    tomorrow = server.clock.today() + timedelta(days=1)
    shown = await server.ask(f"/api/puzzles/{tomorrow}")
    assert shown["board"]["position"] == puzzles.of_day(tomorrow).position
    for name in (tomorrow + timedelta(days=1), "2025-12-31", "2026-13-01"):
        for route in ("puzzles", "daily"):
            assert (await server.ask(f"/api/{route}/{name}"))["error"] == "no_such_day"
    assert (await server.ask("/api/tables", {"day": "2999-01-01"}))["error"] == "no_such_day"
    assert (await server.ask("/api/puzzles/0"))["error"] == "no_such_puzzle"


async def test_a_date_is_one_tower_whichever_way_it_is_asked_for_and_at_a_rematch(server):
    async def tower(**options):
        return await server.host(start=True, physics=False, **options)

    by_date = await tower(day=str(server.clock.today()))
    assert by_date.game["position"] == (await tower(daily=True)).game["position"]
    past = await tower(day="2026-01-01")
    position = past.game["position"]
    assert position == str(Game.new(1, 739617))
    await past.do("reopen")
    await past.do("start")
    assert (past.room["daily"], past.game["position"]) == ("2026-01-01", position)


async def test_every_days_par_is_30_and_takes_no_work(server):
    answers = [await server.ask(f"/api/daily/2026-01-0{day}") for day in range(1, 6)]
    assert ({answer["par"] for answer in answers}, server.workers.jobs) == ({30}, 0)


async def test_a_stored_game_and_its_file_get_the_same_review(server):
    host = await server.host(position="/".join(["R1,R1,R1"] * 4) + " 2 0 cw * - -", physics=False)
    await topple([host])
    game = f"/api/tables/{host.code}/games/1"
    review = await server.ask(f"{game}/review")
    record = await server.ask(game)
    assert review["points"][0]["safe"] == 9
    assert (await server.ask("/api/review", record)) == review
    assert (await server.ask("/api/review", b"{}"))["error"] == "not_a_record"


@pytest.mark.parametrize("rung", [LADDER[0], LADDER[3]], ids=lambda rung: rung.name)
async def test_a_ladder_bot_sits_under_its_own_name_and_plays(server, rung):
    position = "R1,R2,R3/" * 3 + "R1,R2,R3 2 0 cw * - -"
    host = await server.host(position=position, seats=[{"bot": rung.name}, {}])
    assert host.room["seats"][0]["name"] == rung.name.capitalize()
    await host.until(lambda: host.game["moves"])


def test_the_protocol_names_every_rung():
    assert get_args(LadderBot) == tuple(rung.name for rung in LADDER)
