"""Is it the same game on the site? The physics trials, in the host's worker in Chromium.

python -m benchmarks.site_physics [--sloppy N] [--games N] [HAND ...]
"""

import argparse
import time
from collections import Counter
from statistics import mean, median

from playwright.sync_api import sync_playwright

from testkit.browser.chromium import launch
from testkit.browser.site import FileServer, HostWorker, open_bare_host, renderer_of, slowed
from testkit.physics.skill import score

_TRIALS = """
from stacko.table import Table
from testkit.physics import endings, skill, stability, towers

advance, played = Table.advance, [0.0]
def counted(table, seconds):
    played[0] += seconds * table.moving
    return advance(table, seconds)
Table.advance = counted
None
"""


def speed_of(worker, process, hand, seeds):
    """The blocks stacked, and the time in motion over the worker's CPU time and over real time."""
    worker.run("played[0] = 0\nNone")
    cpu, wall = sum(process.cpu_times()[:2]), time.monotonic()
    stacked = [worker.run(f"skill.score({hand!r}, {seed})") for seed in seeds]
    cpu, wall = sum(process.cpu_times()[:2]) - cpu, time.monotonic() - wall
    played = worker.run("played[0]")
    return stacked, played / cpu, played / wall


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sloppy", type=int, default=300)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--late", type=int, default=20, help="late towers to leave for a minute")
    parser.add_argument("--slowed", type=int, default=2, help="careful games on a slowed CPU")
    parser.add_argument("hands", nargs="*", metavar="HAND", default=["careful", "blind", "hasty"])
    options = parser.parse_args()
    with FileServer() as files, sync_playwright() as playwright, launch(playwright) as browser:
        worker = HostWorker(open_bare_host(browser, files))
        worker.run(_TRIALS)
        process = renderer_of(browser)
        if options.late:
            drifts = worker.run(
                f"[stability.drift(towers.LATE, s, 60) for s in range({options.late})]"
            )
            most = max(mm or 0 for mm in drifts)
            print(f"late towers: {drifts.count(None)} of {len(drifts)} fell, drift {most:.3f} mm")
        for hand in options.hands if options.games else ():
            seeds = range(options.games)
            stacked, by_cpu, by_wall = speed_of(worker, process, hand, seeds)
            native = [score(hand, seed) for seed in seeds]
            print(
                f"{hand}: median {median(stacked):g} against {median(native):g} natively, "
                f"mean {mean(stacked):.1f} against {mean(native):.1f}; "
                f"{by_cpu:.1f} times CPU time, {by_wall:.1f} times real time",
                flush=True,
            )
        if options.sloppy:
            games = (worker.run(f"endings.sloppy_game({seed})") for seed in range(options.sloppy))
            faults = Counter(f"{game[0]} ({seed})" for seed, game in enumerate(games) if game[0])
            print(f"{options.sloppy} sloppy games, faults: {', '.join(faults) or 'none'}")
        if options.slowed:
            # The browser compiles its best code during the first game.
            worker.run("skill.score('blind', 0)")
            with slowed(process, 4):
                _, by_cpu, by_wall = speed_of(worker, process, "careful", range(options.slowed))
            print(f"slowed: {by_wall:.1f} times real time, on {by_wall / by_cpu:.0%} of a core")


if __name__ == "__main__":
    main()
