"""What do one server and two carry behind nginx, and what does a table cost the database?

    python -m benchmarks.cluster

It needs nginx and PostgreSQL, and a quiet machine. Busy tables are those of `benchmarks.capacity`.
They make no moves, so the writes are counted at tables where bots play without a pause.
"""

import argparse
import asyncio
import gc
import tempfile

import httpx
import psutil
from benchmarks.capacity import Load, allow_many_sockets

from testkit.server.cluster import Cluster
from testkit.server.guest import Guest
from testkit.server.postgres import Postgres

LIMIT, STEP, BOT_TABLES = 0.05, 4, 10


def cpu_seconds(*processes):
    """With their children's, whether those run or have ended."""
    parents = [psutil.Process(process.pid) for process in processes]
    family = [each for parent in parents for each in (parent, *parent.children())]
    return sum(sum(each.cpu_times()[:4]) for each in family)


def cpu_of_servers_and_nginx(cluster):
    return cpu_seconds(*(each.process for each in cluster.servers)), cpu_seconds(cluster.nginx)


async def capacity(cluster, options):
    # The first line of each measurement gives this one's CPU and memory.
    cluster.process = cluster.servers[0].process
    async with httpx.AsyncClient(base_url=cluster.url, timeout=60, trust_env=False) as http:
        load, late = Load(cluster, http), 0
        codes = [await load.table(seed) for seed in range(80)]
        gc.disable()
        while late < 2 and codes:
            for _ in range(STEP if load.busy else options.first):
                await load.add_busy(codes.pop())
            await asyncio.sleep(1)
            before = cpu_of_servers_and_nginx(cluster)
            late = late + 1 if await load.measure(options.seconds) > LIMIT else 0
            servers, nginx = (
                (now - was) / options.seconds / len(load.busy)
                for was, now in zip(before, cpu_of_servers_and_nginx(cluster), strict=True)
            )
            print(f"  cores for each table: servers {servers:.3f}, nginx {nginx:.4f}", flush=True)
        load.stop()
        gc.enable()


async def writes(cluster, postgres, database, seconds):
    seats = [{"bot": "medium"}] * 3
    codes = [
        cluster.table(seats=seats, start=True, house_rules=["mercy"]) for _ in range(BOT_TABLES)
    ]
    guests = [await Guest(cluster.url, code).join() for code in codes]
    for guest in guests:
        await guest.do("lift")

    def totals():
        [(wal, size)] = Postgres.ask(
            database, "SELECT pg_current_wal_lsn() - '0/0', pg_database_size(current_database())"
        )
        return (
            sum(g.number for g in guests),
            float(wal),
            size,
            sum(g.bytes for g in guests),
            *cpu_of_servers_and_nginx(cluster),
            cpu_seconds(postgres.process),
        )

    before = totals()
    await asyncio.sleep(seconds)
    saves, wal, stored, sent, servers, nginx, postgresql = (
        (now - was) / seconds / BOT_TABLES for was, now in zip(before, totals(), strict=True)
    )
    print(
        f"a table of bots, each second: {saves:.2f} writes, "
        f"{wal / 1000:.1f} kB of the database's log, {stored / 1000:.1f} kB stored, "
        f"{8 * sent / 1000:.0f} kbit to one client; cores: server {servers:.3f}, "
        f"nginx {nginx:.4f}, PostgreSQL {postgresql:.4f}"
    )
    for guest in guests:
        await guest.leave()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--first", type=int, default=16, help="busy tables to begin with")
    parser.add_argument("--seconds", type=float, default=6)
    options = parser.parse_args()
    allow_many_sockets()
    with Postgres() as postgres:
        for size in (1, 2):
            database = postgres.new_database()
            with (
                tempfile.TemporaryDirectory() as folder,
                Cluster(folder, database, size) as cluster,
            ):
                print(f"{size} of Stacko:")
                if size == 1:
                    asyncio.run(writes(cluster, postgres, database, 10 * options.seconds))
                asyncio.run(capacity(cluster, options))


if __name__ == "__main__":
    main()
