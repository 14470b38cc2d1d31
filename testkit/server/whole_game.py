"""A short physics game against a bot, played over the socket to its fall."""

import asyncio

from stacko import Game
from testkit.server.remote_hand import play_remotely

TABLE = {
    "position": "R1,R1,R1/R1,R1,R1/R1,R1,R1 2 0 cw * - -",
    "seats": [{"bot": "medium"}, {}],
    "physics": True,
    "seed": 2,
}


async def play_to_the_fall(guest):
    """`guest` has the person's seat at a `TABLE`."""

    def is_over():
        return guest.game["loser"] is not None

    def bot_to_move():
        return Game.parse(guest.game["position"]).to_move == 0

    async with asyncio.timeout(240):
        while not is_over():
            await guest.until(lambda: is_over() or not bot_to_move())
            await play_remotely(guest, 2, stop=bot_to_move)
            assert not guest.closed, guest.messages[-1]
        await guest.until(lambda: guest.phase == "over")
    assert guest.room["settings"]["physics"]
    # The bot finished a turn, so the game could go on only by the guest's hand.
    assert guest.game["stacked"] >= 1
