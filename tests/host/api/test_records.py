import asyncio

import pytest

from stacko.record import read_record
from testkit.host.memory_host import ANYONE, OWNER
from testkit.server.guest import topple

pytestmark = pytest.mark.anyio

SMALL = "R1,G2,B3/Y1,W,R4/G1,G4,B1/B2,Y2,R2 2 0 cw * - -"


async def test_looking_back_through_a_live_game_makes_no_move(server):
    host = await server.host(position=SMALL, physics=False)
    await host.move("1a")
    number = host.number
    replay = await server.ask(f"/api/tables/{host.code}/games/1/replay")
    assert [step["move"] for step in replay["steps"]] == ["1a"]
    record = await server.ask(f"/api/tables/{host.code}/games/1")
    assert (await server.ask("/api/replay", record)) == replay
    await host.move("^a")
    assert (host.number, host.game["moves"]) == (number + 1, 2)


async def test_a_replay_marks_the_move_that_lost(server):
    # Four equal levels are a win for the first player, who throws it away.
    host = await server.host(position="/".join(["R1,R1,R1"] * 4) + " 2 0 cw * - -", physics=False)
    for move in ("1b", "^a", "2b", "^b", "3b", "^c", "4b", "^a", "1a"):
        await host.move(move)
    await host.until(lambda: host.phase == "over")
    replay = await server.ask(f"/api/tables/{host.code}/games/1/replay")
    assert replay["loser"] == 0
    assert replay["turning_point"] in (1, 5)
    assert replay["crash"]
    games = (await server.ask(f"/api/tables/{host.code}"))["games"]
    assert [(game["stacked"], game["loser"]) for game in games] == [(4, 0)]


async def test_a_replay_credits_a_stand_in(server):
    first, second = await server.friends(seed=3)
    await first.move("1a")
    await first.do("leave")
    await second.until(lambda: second.game["stacked"] == 1)
    game = f"/api/tables/{first.code}/games/1"
    record = read_record(await server.ask(game))
    steps = (await server.ask(f"{game}/replay"))["steps"]
    assert [step.stand_in for step in record.moves[:2]] == [False, True]
    assert [(step["stand_in"], step["parsed"]["kind"]) for step in steps[:2]] == [
        (False, "take"),
        (True, "stack"),
    ]


async def finished(server):
    host = await server.host(position=SMALL, physics=False)
    await topple([host])
    await host.until(lambda: host.phase == "over")
    return host


async def test_uploads_and_reviews_never_delay_an_ending(server):
    games = [f"/api/tables/{(await finished(server)).code}/games/1" for _ in range(5)]
    server.workers.seconds, began = 5, server.clock.now()
    slow = [server.ask(f"{game}/review") for game in games[1:]]
    slow += [server.ask("/api/replay", text) for text in (b"1", b"2", b"3")]
    slow = asyncio.gather(*slow)
    await asyncio.sleep(0.1)
    server.workers.seconds = 0
    assert (await server.ask(f"{games[0]}/ending"))["fall"]
    assert server.clock.now() - began < 0.2
    errors = [answer.get("error") for answer in await slow]
    assert errors == [None] * 4 + ["not_a_record"] * 2 + ["server_busy"]


async def test_a_review_that_a_whole_table_opens_is_worked_out_once(server):
    review = f"/api/tables/{(await finished(server)).code}/games/1/review"
    server.workers.seconds = 1
    answers = await asyncio.gather(*(server.ask(review) for _ in range(15)))
    assert all(answer["points"] for answer in [*answers, await server.ask(review)])
    assert server.workers.jobs == 1


async def test_a_share_shows_one_finished_game_and_nothing_that_opens_its_table(server):
    host = await finished(server)
    await host.do("rematch")
    await host.do("lift")
    table = f"/api/tables/{host.code}"
    over, begun = (await server.ask(table))["games"]
    assert begun["share"] is None
    share = over["share"].replace("/r/", "/api/shares/")
    for part in ("", "/replay", "/review"):
        shown = await server.ask(share + part)
        assert shown == await server.ask(f"{table}/games/1{part}") and "error" not in str(shown)
        assert not any(
            secret in f"{share}{shown}" for secret in (host.code, host.token, host.guest)
        )
    for path in (
        "/api/shares/0",
        f"/api/shares/{host.code}",
        f"/api/replay?code={host.code}&round=1",
    ):
        assert (await server.ask(path))["error"] == "no_such_game"
    await server.ask(table, method="DELETE", caller=OWNER)
    assert (await server.ask(share, caller=ANYONE))["error"] == "no_such_game"


async def test_a_whole_table_gets_the_ending_at_once_with_its_story_and_its_last_moves(server):
    host = await server.host(position="/".join(["R1,R2,R3"] * 4) + " 2 0 cw * - -", physics=False)
    ending = f"/api/tables/{host.code}/games/1/ending"
    assert (await server.ask(ending))["error"] == "wrong_stage"
    for move in ("1b", "^a", "2b", "^b", "3b", "^c", "4b", "^a", "1a"):
        await host.move(move)
    await host.until(lambda: host.phase == "over")
    answers = await asyncio.gather(*(server.ask(ending) for _ in range(15)))
    assert answers == answers[:1] * 15
    story, fall = answers[0].values()
    assert [tuple(each.values()) for each in story] == [
        ("trap", 1, "R2", 0, False),
        ("boldest", 0, "R2", 9, False),
    ]
    assert [step["move"] for step in fall["steps"]] == ["1a", "fall"] and fall["crash"]
