"""The protocol page's example bot works as written, and so does the released one."""

import asyncio
import re
import sys
from pathlib import Path

import pytest

from testkit import FIXTURES

PAGE = Path(__file__).parents[2] / "docs" / "protocol.md"


@pytest.mark.anyio
@pytest.mark.parametrize("page", [PAGE, FIXTURES / "manual-1.md"], ids=["now", "released"])
async def test_the_example_bot_takes_a_seat_and_plays(server, page):
    host = await server.host(seats=[{}], physics=False, seed=7)
    example = re.search(r"(# guest\.py .*?)```", page.read_text("utf-8"), re.S)[1]
    bot = await asyncio.create_subprocess_exec(sys.executable, "-c", example, server.url, host.code)
    try:
        await host.until(lambda: len(host.room["seats"]) == 2)
        assert await host.do("start") == await host.do("lift") == "done"
        for move in ("4a", "^b"):
            await host.move(move)
        await host.until(lambda: host.game["stacked"] == 2)
        assert [event["seat"] for event in host.events] == [0, 0, 1, 1]
    finally:
        bot.kill()
        await bot.wait()
