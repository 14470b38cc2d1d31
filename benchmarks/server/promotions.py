"""Is anything lost when PostgreSQL's primary is killed or frozen, and its standby is promoted?

    python -m benchmarks.promotions [--promotions N] [--asynchronous]

It needs nginx and PostgreSQL. It ends with an error if an announced move, a result or a best is
lost or doubled, if a table takes over 10 s to go on, or if /healthz is wrong. With --asynchronous
moves are lost, which shows that it would notice.
"""

import argparse
import asyncio
import tempfile
from dataclasses import dataclass
from math import inf
from random import Random
from statistics import median
from time import monotonic

import httpx

from testkit.server.cluster import Cluster
from testkit.server.failover import Trial
from testkit.server.postgres import Postgres, Replicated

TARGET = 10
STALE_GOOD, STALE_BAD = 0.75, 3
"""A server remembers a good probe for 0.5 s, and a failure for 2 s."""
WAITING = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"


@dataclass
class Promotion:
    how: str
    in_doubt: int = 0
    """Commits that the old primary had made, and that the standby never got."""
    failed: float = inf
    promoted: float = inf
    """When it was asked for."""
    went_on: float = inf
    healthy: float = inf
    cut: float = inf
    """When the servers had to connect again, and choose between two primaries."""


class HealthWatch:
    """Asks each server five times a second, whether or not it has answered the last time."""

    def __init__(self, servers):
        self._servers, self.answers = servers, []

    async def run(self):
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        async with (
            httpx.AsyncClient(timeout=30, limits=limits, trust_env=False) as http,
            asyncio.TaskGroup() as group,
        ):
            while True:
                for server in self._servers:
                    group.create_task(self._ask(http, server))
                await asyncio.sleep(0.2)

    async def _ask(self, http, server):
        asked, answer = monotonic(), await http.get(f"{server.url}/healthz")
        assert answer.status_code in (200, 503)
        self.answers.append((server, asked, monotonic(), answer.status_code == 200))

    def well_since(self, moment):
        well = {server for server, asked, _, ok in self.answers if ok and asked > moment}
        return len(well) == len(self._servers)

    def check(self, promotions):
        """The counts of answers that had to be 503, and that had to be 200."""
        down = up = 0
        for _, asked, answered, ok in self.answers:
            if any(p.failed + STALE_GOOD < asked and answered < p.promoted for p in promotions):
                assert not ok, "/healthz said 200 with no primary"
                down += 1
            elif not any(
                (p.failed < answered and asked < p.healthy)
                or (p.cut < answered and asked < p.cut + STALE_BAD)
                for p in promotions
            ):
                assert ok, "/healthz said 503 while all was well"
                up += 1
        return down, up


async def moment_when(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.02)
    return monotonic()


async def promote(pair, trial, health, chance, number):
    done = Promotion(("kill", "freeze")[number % 2])
    if number // 2 % 2 == 0:
        await asyncio.to_thread(pair.hold_back)
        await asyncio.sleep(chance.uniform(1, 2))
        [(done.in_doubt,)] = await asyncio.to_thread(Postgres.ask, pair.primary.url, WAITING)
    done.failed = monotonic()
    await asyncio.to_thread(getattr(pair.primary, done.how))
    await asyncio.sleep(chance.uniform(0.5, 5))
    numbers = {table.mover: table.mover.number for table in trial.tables}
    sockets = {table.watcher: table.watcher.sockets for table in trial.tables}
    for watcher in sockets:
        watcher.socket.transport.abort()

    def going_on():
        """Each table has announced a newly stored change, and has let its watcher in again."""
        changed = all(mover.number != before for mover, before in numbers.items())
        return changed and all(watcher.sockets > before for watcher, before in sockets.items())

    done.promoted = monotonic()
    await asyncio.to_thread(pair.promote)
    done.went_on, done.healthy = await asyncio.gather(
        moment_when(going_on), moment_when(lambda: health.well_since(done.promoted))
    )
    await asyncio.to_thread(pair.old.come_back)
    done.cut = monotonic()
    await asyncio.to_thread(pair.primary.end_sessions)
    await asyncio.sleep(STALE_BAD + 1)
    await asyncio.to_thread(pair.add_standby)
    await asyncio.sleep(chance.uniform(1, 2))
    return done


async def run(cluster, pair, options):
    chance, health, promotions = Random(0), HealthWatch(cluster.servers), []
    database = f"{pair.url}?target_session_attrs=read-write"
    async with Trial(cluster, database, options.tables) as trial, asyncio.TaskGroup() as group:
        watching = group.create_task(health.run())
        await moment_when(lambda: all(table.mover.told for table in trial.tables))
        for number in range(options.promotions):
            promotions.append(done := await promote(pair, trial, health, chance, number))
            print(
                f"{number + 1}. {done.how}, {done.in_doubt} commits in doubt: tables went on after "
                f"{done.went_on - done.promoted:.1f} s, and /healthz after "
                f"{done.healthy - done.promoted:.1f} s",
                flush=True,
            )
        watching.cancel()
    report(trial, health, promotions)


def report(trial, health, promotions):
    moves, writes, earned = trial.check()
    print(f"none of {moves} announced moves, or of {earned} results and bests, lost or doubled")
    print(f"all {writes} writes were the owner's")
    print(f"{sum(each.in_doubt for each in promotions)} commits never reached the standby")
    for how in ("kill", "freeze"):
        for what in ("went_on", "healthy"):
            if seconds := [getattr(p, what) - p.promoted for p in promotions if p.how == how]:
                print(
                    f"{how} {len(seconds)} times: {what} after a median of "
                    f"{median(seconds):.1f} s, and {max(seconds):.1f} s at most"
                )
    down, up = health.check(promotions)
    print(f"of {len(health.answers)} answers at /healthz, {down} had to be 503 and {up} 200")
    slowest = max(max(each.went_on, each.healthy) - each.promoted for each in promotions)
    assert slowest < TARGET, f"going on took {slowest:.1f} s"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--promotions", type=int, default=30)
    parser.add_argument("--tables", type=int, default=9)
    parser.add_argument("--asynchronous", action="store_true")
    options = parser.parse_args()
    with (
        Replicated(synchronous=not options.asynchronous) as pair,
        tempfile.TemporaryDirectory() as folder,
        Cluster(folder, pair.url, 3) as cluster,
    ):
        asyncio.run(run(cluster, pair, options))


if __name__ == "__main__":
    main()
