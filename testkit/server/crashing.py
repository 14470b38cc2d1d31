"""Kills a server at a random moment of play, restarts it, and checks that nothing was lost."""

import asyncio
import math
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from stacko.protocol.poses import unpack_poses
from stacko.record import read_record
from stacko.record.motion import read_motion
from testkit.server.guest import Guest
from testkit.server.remote_hand import play_remotely


class Player:
    """Plays every seat of one table, and remembers what it was told."""

    def __init__(self, served, seed, physics):
        code = served.table(seats=[{}, {}], seed=seed, physics=physics, start=True)
        self.guest, self.seed, self.physics = Guest(served.url, code), seed, physics
        self.announced = []

    async def play(self):
        guest = self.guest
        with suppress(ConnectionClosed):
            if guest.room["stage"] == "build":
                await guest.send("lift")
                await guest.until(lambda: guest.closed or guest.room["stage"] == "play")
            self.seed += 1
            await play_remotely(guest, self.seed, hand="careful" if self.physics else "steady")
        await guest.until(lambda: guest.closed)

    async def check(self, served):
        """The moves stored but not announced, and the furthest that a block has shifted, in cm."""
        guest = self.guest
        told = [event["position"] for event in guest.events if event["type"] != "felt"]
        number, self.announced, guest.events = guest.number, self.announced + told, []
        record = served.get(f"/api/tables/{guest.code}/games/1")
        steps = read_record(record.content).moves if record.status_code == 200 else ()
        stored = [step.position for step in steps]
        # A move can be stored in the instant before the kill, and never announced.
        assert stored[: len(self.announced)] == self.announced
        assert len(stored) <= len(self.announced) + 2
        unannounced, self.announced = len(stored) - len(self.announced), stored
        identity = guest.guest
        await guest.join()
        assert guest.guest == identity and guest.number >= number
        assert not stored or guest.game["position"] == stored[-1]
        return unannounced, self._shift(read_record(record.content)) if stored else 0.0

    def _shift(self, record):
        if self.guest.game["loser"] is not None:
            return 0.0
        poses = unpack_poses(record.opening.poses)
        for step in record.moves:
            for _, moved in read_motion(step.motion, len(poses)):
                poses |= moved
        in_tower = [b for level in self.guest.game["layout"] for b in level if b is not None]
        return max(math.dist(poses[b][:3], self.guest.poses[b][:3]) for b in in_tower)


async def crash_repeatedly(served, kills, chance, tables=3):
    """Yields (moves stored, of them unannounced, greatest shift in cm) after each restart."""
    players = []
    for kill in range(kills):
        for player in [p for p in players if p.guest.game["loser"] is not None]:
            players.remove(player)
            await player.guest.leave()
        while len(players) < tables:
            physics = sum(player.physics for player in players) < tables - 1
            players.append(Player(served, 100 * kill + len(players), physics))
            await players[-1].guest.join()
        before = sum(len(player.announced) for player in players)
        playing = asyncio.gather(*(player.play() for player in players))
        await asyncio.sleep(chance.uniform(0.1, 7))
        served.kill()
        await playing
        await asyncio.to_thread(served.start)
        results = [await player.check(served) for player in players]
        moves = sum(len(player.announced) for player in players) - before
        yield moves, sum(r[0] for r in results), max(r[1] for r in results)
    for player in players:
        await player.guest.leave()
