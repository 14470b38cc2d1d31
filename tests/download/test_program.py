"""The download, on each system that it is built for."""

import asyncio

import httpx
import psutil

from testkit.server.guest import Guest
from testkit.server.launching import as_owner
from testkit.server.whole_game import TABLE, play_to_the_fall
from testkit.waiting import has_ended, until


def test_it_is_small_and_carries_its_licences(archive, program):
    assert archive.stat().st_size < 60e6
    licences = program.with_name("licences")
    for name in ("python", "rapier3d", "numpy", "msgspec", "uvicorn", "segno", "pyinstaller"):
        assert any(file.is_file() for file in (licences / name).rglob("*")), name
    assert "three" in (licences / "page.txt").read_text("utf-8")
    assert not [*program.parent.rglob("*readline*"), *program.parent.rglob("psycopg*")]


def test_with_arguments_it_is_the_usual_command(desktop):
    assert desktop.start("--version").stdout.read().startswith(b"Stacko 0.")
    (desktop.home / "mine.py").write_text(
        "class Mine:\n    def choose(self, game):\n        return game.legal_moves[0]\n"
    )
    arena = desktop.start("arena", "--bots", "mine.py:Mine,random", "--games", "2")
    assert b"forfeit" not in (said := arena.stdout.read()) and arena.wait() == 0, said


def test_a_physics_game_against_a_hard_bot_goes_on_through_a_kill(desktop):
    server, link = desktop.double_click()
    with httpx.Client(timeout=60, trust_env=False) as owner:
        as_owner(owner, link)
        assert "<script" in owner.get("/").text
        table = TABLE | {"seats": [{"bot": "hard"}, {}]}
        code = owner.post("/api/tables", json=table).raise_for_status().json()["code"]
        url = link.partition("/#")[0]

        async def until_the_bot_has_stacked():
            guest = await Guest(url, code).join()
            await guest.until(lambda: guest.game["stacked"] == 1, 120)
            return guest

        before = asyncio.run(until_the_bot_has_stacked())
        workers = psutil.Process(server.pid).children(recursive=True)
        server.kill()
        until(lambda: all(has_ended(each.pid) for each in workers))
        assert workers and list(desktop.home.rglob("stacko.sqlite3"))

        server, link = desktop.double_click()

        async def to_the_fall():
            guest = await Guest(link.partition("/#")[0], code, before.token).join()
            assert guest.game["position"] == before.game["position"]
            await play_to_the_fall(guest)
            await guest.leave()

        asyncio.run(to_the_fall())
        second, link = desktop.double_click()
        assert second.wait(60) == 0
        as_owner(owner, link)
        for path in (f"/api/tables/{code}/games/1/review", "/api/puzzles"):
            owner.get(path).raise_for_status()
        workers = psutil.Process(server.pid).children(recursive=True)
        owner.post("/api/quit", json={}).raise_for_status()
        assert server.wait(60) == 0 and b"Traceback" not in server.stdout.read()
        until(lambda: all(has_ended(each.pid) for each in workers))
