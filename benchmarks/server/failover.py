"""Is anything lost when one server of three is killed or frozen, with tables in play?

    python -m benchmarks.failover [--kills N] [--freezes N]

It needs nginx and PostgreSQL. A move that was lost or told twice, or a write by any server but the
table's owner, stops the run with an error.
"""

import argparse
import asyncio
import signal
import tempfile
from random import Random
from statistics import median

from testkit.server.cluster import Cluster
from testkit.server.failover import Trial
from testkit.server.postgres import Postgres


async def run(cluster, database, options):
    chance, results = Random(0), {signal.SIGKILL: [], signal.SIGSTOP: []}
    faults = [signal.SIGKILL] * options.kills + [signal.SIGSTOP] * options.freezes
    chance.shuffle(faults)
    async with Trial(cluster, database, options.tables) as trial:
        for number, how in enumerate(faults):
            if number % 40 == 0:
                told = sum(len(table.mover.told) for table in trial.tables)
                print(f"{number} faults so far, and {told} moves", flush=True)
            await asyncio.sleep(chance.uniform(0.1, 1.0))
            results[how].append(await trial.disturb(chance.choice(cluster.servers), how))
    moves, writes, earned = trial.check()
    print(f"none of {moves} announced moves lost or doubled; all {writes} writes were the owner's")
    print(f"none of {earned} results and bests lost or doubled")
    for how, found in results.items():
        if seconds := [each for each, tables, _ in found if tables]:
            print(
                f"{how.name} {len(found)} times, {len(seconds)} of them with tables, "
                f"which moved {sum(each[1] for each in found)} times, "
                f"{sum(each[2] for each in found)} in mid-pull: all back after a median of "
                f"{median(seconds):.1f} s, and {max(seconds):.1f} s at most"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--freezes", type=int, default=20)
    parser.add_argument("--tables", type=int, default=9)
    options = parser.parse_args()
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        database = postgres.new_database()
        with Cluster(folder, database, 3) as cluster:
            asyncio.run(run(cluster, database, options))


if __name__ == "__main__":
    main()
