"""The server's CPU seconds for each second of a busy table, in turns with another checkout.

    python -m benchmarks.cpu OTHER_CHECKOUT

The tables are those of `benchmarks.capacity`. The other checkout runs on this environment's
packages, and needs its page built.
"""

import argparse
import asyncio
from pathlib import Path
from statistics import median
from time import monotonic

import httpx
import psutil
from benchmarks.capacity import Load
from benchmarks.side_by_side import python_in

from testkit.server.measured import serving


async def cores_for_each_table(served, options):
    async with httpx.AsyncClient(base_url=served.url, timeout=60, trust_env=False) as http:
        load, server = Load(served, http), psutil.Process(served.process.pid)
        for code in [await load.table(seed) for seed in range(options.tables)]:
            await load.add_busy(code)
        await asyncio.sleep(1)
        used, began = sum(server.cpu_times()[:2]), monotonic()
        await load.measure(options.seconds)
        used = sum(server.cpu_times()[:2]) - used
        load.stop()
        return used / (monotonic() - began) / options.tables


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path)
    parser.add_argument("--tables", type=int, default=12)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=8)
    options = parser.parse_args()
    checkouts = {"other": options.other.resolve(), "this": Path(__file__).parents[2]}
    cores = {name: [] for name in checkouts}
    for _ in range(options.rounds):
        for name, checkout in checkouts.items():
            with serving(python_in(checkout, "from stacko.cli import main; main()")) as served:
                cores[name].append(asyncio.run(cores_for_each_table(served, options)))
    for name, each in cores.items():
        print(f"{name}: {median(each):.4f} cores a table, from {min(each):.4f} to {max(each):.4f}")
    ratios = [this / other for other, this in zip(*cores.values(), strict=True)]
    print(f"this over other: {median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}")


if __name__ == "__main__":
    main()
