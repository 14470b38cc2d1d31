import asyncio

import pytest

from stacko.record import read_record
from stacko.server.workers import jobs

pytestmark = pytest.mark.anyio

SMALL = "R1,G2,B3/Y1,W,R4/G1,G4,B1/B2,Y2,R2 2 0 cw * - -"


async def test_looking_back_through_a_live_game_makes_no_move(server):
    host = await server.host(position=SMALL, physics=False)
    await host.move("1a")
    number = host.number
    replay = (await server.http.get(f"/api/tables/{host.code}/games/1/replay")).json()
    assert [step["move"] for step in replay["steps"]] == ["1a"]
    record = await server.http.get(f"/api/tables/{host.code}/games/1")
    assert (await server.http.post("/api/replay", content=record.content)).json() == replay
    await host.move("^a")
    assert (host.number, host.game["moves"]) == (number + 1, 2)


async def test_a_replay_marks_the_move_that_lost(server):
    # Four equal levels are a win for the first player, who throws it away.
    host = await server.host(position="/".join(["R1,R1,R1"] * 4) + " 2 0 cw * - -", physics=False)
    for move in ("1b", "^a", "2b", "^b", "3b", "^c", "4b", "^a", "1a"):
        await host.move(move)
    await host.until(lambda: host.phase == "over")
    replay = (await server.http.get(f"/api/tables/{host.code}/games/1/replay")).json()
    assert replay["loser"] == 0
    assert replay["turning_point"] in (1, 5)
    assert replay["crash"]
    games = (await server.http.get(f"/api/tables/{host.code}")).json()["games"]
    assert [(game["stacked"], game["loser"]) for game in games] == [(4, 0)]


async def test_an_upload_is_limited_in_size_and_nesting(server):
    async def endless():
        for _ in range(17):
            yield b" " * 1_000_000

    assert (await server.http.post("/api/replay", content=endless())).status_code == 413
    response = await server.http.post("/api/replay", content=b"[" * 1_000_000)
    assert "not a Stacko record" in response.json()["message"]


async def test_a_replay_credits_a_stand_in(server):
    first, second = await server.friends(seed=3)
    await first.move("1a")
    await first.do("leave")
    await second.until(lambda: second.game["stacked"] == 1)
    game = f"/api/tables/{first.code}/games/1"
    record = read_record((await server.http.get(game)).content)
    steps = (await server.http.get(f"{game}/replay")).json()["steps"]
    assert [step.stand_in for step in record.moves[:2]] == [False, True]
    assert [(step["stand_in"], step["parsed"]["kind"]) for step in steps[:2]] == [
        (False, "take"),
        (True, "stack"),
    ]


class StuckPool:
    """Takes jobs and never finishes one."""

    def __init__(self):
        self.taken, self.dropped = asyncio.Queue(), asyncio.Queue()

    async def run(self, job, *_):
        self.taken.put_nowait(job)
        try:
            await asyncio.Future()
        finally:
            self.dropped.put_nowait(job)


async def test_uploads_never_delay_a_tables_own_replay_and_go_with_their_callers(
    server, monkeypatch
):
    stuck, code = StuckPool(), await server.table(position=SMALL)
    monkeypatch.setattr(server.services.workers.uploads, "run", stuck.run)
    async with asyncio.timeout(60):
        uploads = [
            asyncio.create_task(server.http.post("/api/replay", content=b"{}")) for _ in "ab"
        ]
        assert [await stuck.taken.get() for _ in uploads] == [jobs.replay_of_file] * 2
        assert (await server.http.post("/api/replay", content=b"{}")).json()[
            "error"
        ] == "server_busy"
        assert (await server.http.get(f"/api/tables/{code}/games/1/replay")).status_code == 200
        for upload in uploads:
            upload.cancel()
            await stuck.dropped.get()


async def test_a_download_goes_with_its_caller(server, monkeypatch):
    stuck, code = StuckPool(), await server.table(position=SMALL)
    monkeypatch.setattr(server.services.workers.records, "run", stuck.run)
    async with asyncio.timeout(60):
        download = asyncio.create_task(server.http.get(f"/api/tables/{code}/games/1"))
        await stuck.taken.get()
        download.cancel()
        assert await stuck.dropped.get() is jobs.file_of_game


async def test_a_whole_table_gets_the_ending_at_once_with_its_story_and_its_last_moves(server):
    host = await server.host(position="/".join(["R1,R2,R3"] * 4) + " 2 0 cw * - -", physics=False)
    ending = f"/api/tables/{host.code}/games/1/ending"
    assert (await server.http.get(ending)).json()["error"] == "wrong_stage"
    for move in ("1b", "^a", "2b", "^b", "3b", "^c", "4b", "^a", "1a"):
        await host.move(move)
    await host.until(lambda: host.phase == "over")
    answers = await asyncio.gather(*(server.http.get(ending) for _ in range(15)))
    assert {answer.status_code for answer in answers} == {200}
    story, fall = answers[0].json().values()
    assert [tuple(each.values()) for each in story] == [
        ("trap", 1, "R2", 0, False),
        ("boldest", 0, "R2", 9, False),
    ]
    assert [step["move"] for step in fall["steps"]] == ["1a", "fall"] and fall["crash"]
