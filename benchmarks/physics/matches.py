"""Does a match stay open, and does skill still win it? Party matches of three, on the real host.

    python -m benchmarks.matches [--matches N] [--no-finale] HAND HAND ...

Each hand is a medium bot's seat: careful, blind or hasty, or steady at every seat. The seats move
round by one for each match.
"""

import argparse
import asyncio
from collections import Counter

from stacko.host.formats import TWISTS
from testkit.cores import on_every_core
from testkit.host.memory_host import MemoryHost
from testkit.host.virtual_time import VirtualLoop


async def match(seed, hands, finale):
    """The first game's loser, and the champions."""
    host, physics = MemoryHost(), "steady" not in hands
    seats = [{"bot": "medium", "hand": hand if physics else None} for hand in hands]
    party = {"house_rules": ["mercy"], "games": 3, "twists": list(filter(None, TWISTS))}
    table = await host.host(
        seats=seats, seed=seed, physics=physics, finale=finale, start=True, **party
    )
    losers = []
    for played in (1, 2, 3):
        await table.until(lambda n=played: table.room["match"]["played"] == n, seconds=10_000)
        losers.append(table.game["loser"])
        lines = table.room["match"]["standings"]
        await table.do("rematch")
    await host.aclose()
    return losers[0], [line["seat"] for line in lines if line["place"] == 1]


def play(seed, hands, finale):
    """Whether the first game's loser is champion, and each kind of hand's share of the title."""
    hands = hands[seed % len(hands) :] + hands[: seed % len(hands)]
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        toppler, champions = runner.run(match(seed, hands, finale))
    share = 1 / len(champions)
    return share * (toppler in champions), [(hands[seat], share) for seat in champions]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--no-finale", action="store_true")
    parser.add_argument("hands", nargs="+", choices=["careful", "blind", "hasty", "steady"])
    options = parser.parse_args()
    count, titles = options.matches, Counter()
    trials = [(1_000 + n, options.hands, not options.no_finale) for n in range(count)]
    results = on_every_core(play, trials)
    for hand, share in (title for _, each in results for title in each):
        titles[hand] += share
    comebacks = sum(comeback for comeback, _ in results)
    print(f"of {count} matches, whoever toppled game one was champion in {comebacks / count:.1%}")
    print(*(f"{hand} won {won / count:.1%}" for hand, won in titles.items()), sep=", ")


if __name__ == "__main__":
    main()
