"""Plays a bot's hand over the wire, with nothing but what the socket delivers."""

import asyncio

import msgspec

from stacko import Game, bots
from stacko.bots.hands import make_hand
from stacko.protocol.observation import Reading, Sight
from stacko.protocol.views import GameView
from testkit.server.guest import Guest


async def sit_down(served, seed, kind=Guest, url=None):
    """A guest with both seats of a new physics game."""
    code = await asyncio.to_thread(served.table, position=str(Game.new(2, seed)), seed=seed)
    return await kind(url or served.url, code).join()


async def draw(guest, block, cm, axis="x", speed=3.75):
    """Pull a block along a world axis at a steady pace."""
    await guest.do("grip", block=block)
    home = {"x": guest.poses[block][0], "z": guest.poses[block][2]}
    for step in range(1, round(cm * 30 / speed) + 1):
        await guest.send("drag", **home | {axis: home[axis] + step * speed / 30})
        await asyncio.sleep(1 / 30)


def sight_of(guest):
    game, head = msgspec.convert(guest.game, GameView, str_keys=True), guest.head
    reading = Reading(head["resistance"], head["sway"], head["warning"])
    poses = [guest.poses[block] for block in range(len(game.blocks))]
    seen = (game.layout, poses, head["in_hand"], reading, game.feels, game.spots, game.stopped)
    return Sight(Game.parse(game.position), head["phase"], *seen)


async def play_remotely(guest, seed, stop=lambda: False, hand="careful"):
    """Move for every seat with random safe choices, until the tower falls or `stop` says so."""
    bot, hand = bots.make("random", seed=seed), make_hand(hand, seed=seed)
    clock = asyncio.get_running_loop().time
    decided, last = None, clock()
    while guest.game["loser"] is None and not stop() and not guest.closed:
        sight, now = sight_of(guest), clock()
        if decided != guest.game["moves"]:
            decided = guest.game["moves"]
            hand.begin(bots.weigh(bot, sight.game))
        if command := hand.act(sight, now - last):
            fields = msgspec.to_builtins(command)
            await guest.send(fields.pop("type"), **fields)
        last = now
        await asyncio.sleep(1 / 30)
