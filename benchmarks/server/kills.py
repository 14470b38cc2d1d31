"""Is anything lost when the server is killed at a random moment of play?

    python -m benchmarks.kills

Three tables play throughout. After each restart, every move that was announced must be in the
record, and each player's token must open the same seats. A loss stops the run with an error.
"""

import argparse
import asyncio
from random import Random

from testkit.server.crashing import crash_repeatedly
from testkit.server.measured import serving


async def run(served, kills):
    results = [result async for result in crash_repeatedly(served, kills, Random(0))]
    moves, unannounced, shifts = zip(*results, strict=True)
    print(
        f"{len(results)} kills: none of {sum(moves)} moves lost, {sum(unannounced)} of them stored "
        f"but not yet announced; no block more than {10 * max(shifts):.2f} mm from where it was"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100)
    with serving() as served:
        asyncio.run(run(served, parser.parse_args().kills))


if __name__ == "__main__":
    main()
