"""The host needs nothing that a browser's worker lacks."""

import _thread
import builtins
import socket
import sqlite3
import threading

import pytest

from testkit.server.guest import topple

pytestmark = pytest.mark.anyio


async def test_a_whole_match_is_played_with_no_socket_thread_or_file(server, monkeypatch):
    def forbidden(*_, **__):
        raise AssertionError("the host reached for the machine")

    with monkeypatch.context() as patch:
        for owner, name in (
            (socket, "socket"),
            (threading.Thread, "start"),
            (_thread, "start_new_thread"),
            (builtins, "open"),
            (sqlite3, "connect"),
        ):
            patch.setattr(owner, name, forbidden)
        ann, *_ = guests = await server.friends(3, games=3, blocks="short", seed=1)
        for game in (1, 2, 3):
            await ann.until(lambda game=game: ann.room["round"] == game)
            await topple(guests)
            await ann.until(lambda: ann.phase == "over")
            assert (await server.ask(f"/api/tables/{ann.code}/games/{game}/ending"))["fall"]
            if game < 3:
                await ann.do("rematch")
    assert ann.room["match"]["over"]
    assert sum(line["points"] for line in ann.room["match"]["standings"]) == 12
