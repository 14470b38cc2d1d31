"""Is the site quick enough? Its size, its start, its frames under load, and its memory.

python -m benchmarks.site_speed [size] [start] [frames] [memory]
"""

import argparse
import gzip
import tempfile
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from testkit.browser.chromium import launch_on
from testkit.browser.person import Person
from testkit.browser.positions import NO_WEBGL
from testkit.browser.site import (
    SITE,
    SUB_PATH,
    FileServer,
    HostWorker,
    await_offline,
    open_table,
    renderer_of,
)

PHONE = {"viewport": {"width": 360, "height": 640}}
_WATCH = """
localStorage["stacko.lesson"] = '"over"';
localStorage["stacko.picture"] = '"fast"';
new MutationObserver(() => {
  if (document.querySelector("main[data-my-turn=true][data-phase=choose]"))
    self.touchable ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });
self.Worker = class extends Worker {
  constructor(address, options) {
    super(address, options);
    if (options.name === "host") self.host = this;
  }
};
"""
_WIGGLE = """async (seconds) => {
  const { code } = await stacko.makeTable({ seats: [{}], seed: 2, position: `${"R1,R1,R1/".repeat(14)}R1,R1,R1 1 0 cw * - -` });
  const { port1, port2 } = new MessageChannel();
  host.postMessage({ type: "connect", code }, [port2]);
  let [id, arrivals] = [0, []];
  const send = (command) => port1.postMessage(JSON.stringify({ type: "do", id: ++id, command }));
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  port1.onmessage = ({ data }) => data.byteLength && arrivals.push(performance.now());
  port1.postMessage(JSON.stringify({ type: "hello" }));
  send({ type: "grip", block: 37 });
  for (let tick = -60; tick < 30 * seconds; tick++) {
    if (!tick) arrivals = [];
    send({ type: "drag", x: Math.sin(tick / 8), z: 0 });
    await pause(1000 / 30);
  }
  port1.postMessage(0);
  return arrivals.slice(1).map((at, before) => at - arrivals[before] - 1000 / 30);
}"""  # noqa: E501
_THINK = """
import asyncio, itertools
from stacko import Game
from stacko.bots.ladder import LADDER
from stacko.host.jobs import moves
from stacko.host.slow_work import Urgency
import js

thoughts = []
async def think():
    for seed in itertools.count():
        job = moves.choices, LADDER[-1].strategy, seed, Game.new(2, seed), {}
        thoughts.append(await js.device.host.services.work.run(Urgency.MOVE, *job))
thinking = asyncio.ensure_future(think())
None
"""


def size(visit, files):
    """What the file server is asked for in a first visit, each file as gzip's level 6 packs it."""

    def packed(paths):
        names = [path.removeprefix(f"{SUB_PATH}/") or "index.html" for path in paths]
        return sum(len(gzip.compress((SITE / name).read_bytes(), 6)) for name in names)

    with visit(NO_WEBGL) as context:
        page = context.new_page()
        page.goto(files.link)
        await_offline(page)
        page.wait_for_timeout(5_000)
        own = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    start = [f"{SUB_PATH}/{name.removeprefix(files.link)}" for name in own if "worker" not in name]
    print(f"the start page: {packed([f'{SUB_PATH}/', *start]) / 1e3:.0f} kB")
    print(f"a first visit: {packed(files.sent) / 1e6:.2f} MB in {len(files.sent)} files")


def start(visit, files):
    with visit() as context:
        page = context.new_page()
        page.goto(files.link)
        await_offline(page)
        open_table(page, seats=[{}], position="R1,R1,R1/" * 14 + "R1,R1,R1 1 0 cw * - -")
        Person(page).await_turn()
        address, times, work = page.url, [], []
    for _ in range(7):
        with visit() as context:
            page = context.pages[0]
            page.wait_for_timeout(2_000)
            before = _cpu_seconds(context.browser)
            page.goto(address)
            times.append(page.wait_for_function("self.touchable", polling=250).json_value() / 1000)
            work.append(_cpu_seconds(context.browser) - before)
    print(f"a later visit: {median(times):.2f} s, from {min(times):.2f} to {max(times):.2f}")
    print(f"it took {median(work):.2f} s of CPU, in all of the browser's threads together")


def _cpu_seconds(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return sum(each["cpuTime"] for each in processes)


def frames(visit, files):
    """A block is moved all the time. A frame's delay is its gap from the last, less one tick."""
    with visit(NO_WEBGL) as context:
        page = context.new_page()
        page.goto(files.link)
        worker = HostWorker(page)
        page.evaluate(_WIGGLE, 5)
        for name, program in (("idle", "None"), ("thinking", _THINK)):
            worker.run(program)
            delays = page.evaluate(_WIGGLE, 30)
            usual = quantiles(delays, n=100)[-1]
            print(
                f"{name}: of {len(delays)} frames 99% within {usual:.0f} ms, all {max(delays):.0f}"
            )
        print(f"the bot chose {worker.run('len(thoughts)')} moves meanwhile")


def memory(visit, files):
    """Of the tab's process, with its workers, after each game between hasty bots."""
    with visit() as context:
        page = context.new_page()
        page.goto(files.link)
        for seed in range(10):
            seats = [{"bot": level, "hand": "hasty"} for level in ("atlas", "easy")]
            open_table(page, seats=seats, seed=seed, start=True)
            page.wait_for_selector("main[data-phase=choose]")
            page.wait_for_selector("main[data-phase=over]", timeout=0)
            page.wait_for_timeout(3_000)
            used = renderer_of(context.browser).memory_full_info()
            print(
                f"game {seed + 1}: {used.pss / 1e6:.0f} MB, {used.rss / 1e6:.0f} with shared code"
            )


def main():
    parts = {part.__name__: part for part in (size, start, frames, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", default=list(parts))
    with sync_playwright() as playwright:
        for name in parser.parse_args().parts:
            with FileServer() as files, tempfile.TemporaryDirectory() as profile:

                def visit(script="", profile=profile):
                    context = launch_on(playwright, profile, **PHONE)
                    context.add_init_script(_WATCH + script)
                    return context

                parts[name](visit, files)


if __name__ == "__main__":
    main()
