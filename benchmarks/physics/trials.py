"""Proves the trials, and checks that they come in the order of their measured difficulty.

python -m benchmarks.trials [--tries N] [--browser] [ID ...]

With --browser it runs in the site's worker in Chromium, and leaves out the newcomer.
"""

import argparse
import sys
from contextlib import contextmanager
from itertools import pairwise
from statistics import mean, median

from playwright.sync_api import sync_playwright

from stacko import trials
from testkit.browser.chromium import launch
from testkit.browser.site import FileServer, HostWorker, open_bare_host
from testkit.trials import proof

MOST_DRIFT = 1.0
"""In mm."""


@contextmanager
def in_browser():

    with FileServer() as files, sync_playwright() as playwright, launch(playwright) as browser:
        worker = HostWorker(open_bare_host(browser, files))
        yield lambda *given: worker.run(f"from testkit.trials import proof\nproof.measure{given}")


@contextmanager
def natively():
    yield proof.measure


def faults(found):
    checks = {
        "it does not stand": found["drift"] > MOST_DRIFT,
        "no careful try won three stars": 3 not in found["careful"],
        "a careless try won three stars": 3 in found["careless"],
    }
    return [fault for fault, failed in checks.items() if failed]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=6, help="for each player")
    parser.add_argument("--browser", action="store_true")
    parser.add_argument("names", nargs="*", metavar="ID")
    options = parser.parse_args()
    players = ("careful", "careless") if options.browser else tuple(proof.PLAYERS)
    every = [trial.view.id for chapter in trials.chapters() for trial in chapter.trials]
    results, failed = {}, 0
    print(f"{'':20} drift  seconds  ease  stars of: {', '.join(players)}")
    with in_browser() if options.browser else natively() as measure:
        for name in options.names or every:
            found = results[name] = measure(name, players, options.tries)
            found["ease"] = mean(stars for player in players for stars in found[player])
            stars = " ".join("".join(map(str, found[player])) for player in players)
            figures = f"{found['drift']:5.2f} {found['seconds']:8.0f} {found['ease']:5.2f}"
            print(f"{name:20} {figures}  {stars}  {'; '.join(faults(found))}", flush=True)
            failed += bool(faults(found))
    for player in players:
        stars = [each for found in results.values() for each in found[player]]
        print(f"{player}: won {sum(map(bool, stars))} of {len(stars)}, {stars.count(3)} with three")
    seconds = [found["seconds"] for found in results.values()]
    print(f"seconds: {min(seconds):.0f} to {max(seconds):.0f}, median {median(seconds):.0f}")
    eases = [found["ease"] for name, found in results.items() if not trials.named(name).guide]
    rises = sum(later > earlier for earlier, later in pairwise(eases))
    print(
        f"{len(results) - failed} of {len(results)} proved; {rises} are easier than the one before"
    )
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
