"""Does one guest, file or sweep slow a table in play? Run it on a quiet machine.

    python -m benchmarks.neighbours

The table's mover slides a block in and out at 30 inputs a second. Input delay runs from sending an
input until the frame that answers it. A save is timed from a change of settings until its answer.
Each nuisance comes from its own process and address, and is measured straight after a quiet spell.
"""

import argparse
import asyncio
import math
import multiprocessing
import os
import sqlite3
import tempfile
from collections import deque
from contextlib import closing, suppress
from pathlib import Path
from statistics import median
from time import monotonic

import httpx
import psutil

from stacko import Game, geometry
from stacko.record.reading import MAX_RECORD
from stacko.server.storage.sqlite_file import FILE
from testkit.records.costly import REFUSED, filled_with, frame, longest_game
from testkit.server.guest import Guest
from testkit.server.serving import Served
from testkit.server.stores import fill_store


class Mover(Guest):
    def __init__(self, url, code):
        super().__init__(url, code)
        self.unanswered, self.delays = deque(), []

    def on_frame(self):
        while self.unanswered and self.unanswered[0][0] <= self.head["heard"]:
            self.delays.append(monotonic() - self.unanswered.popleft()[1])

    async def slide(self):
        for block in reversed(self.game["matches"]):
            await self.do("tap", block=block)
            if await self.until(lambda b=block: self.game["feels"].get(str(b))) == "loose":
                break
        await self.do("grip", block=block)
        home, began = self.poses[block], monotonic()
        while True:
            await asyncio.sleep(1 / 30)
            x, _, z, *_ = geometry.shifted(home, 1.5 * math.sin(2 * (monotonic() - began)), 0.0)
            self.unanswered.append((self.last_id + 1, monotonic()))
            await self.send("drag", x=x, z=z)

    async def measure(self, seconds):
        """The median save and the median input delay, in ms."""
        self.delays.clear()
        saves, end = [], monotonic() + seconds
        while monotonic() < end:
            await asyncio.sleep(0.35)
            settings, asked = self.room["settings"], monotonic()
            answer = await self.do(
                "configure", settings=settings | {"hints": not settings["hints"]}
            )
            saves.append(monotonic() - asked)
            assert answer == "done" and self.phase == "pull"
        return 1000 * median(saves), 1000 * median(self.delays)


def client(url, number):
    transport = httpx.AsyncHTTPTransport(local_address=f"127.0.0.{2 + number % 200}")
    return httpx.AsyncClient(base_url=url, transport=transport, timeout=60)


async def leaving(scene, count, commands=("leave",)):
    watcher = await Guest(scene["url"], scene["code"]).join()
    while True:
        for kind in commands:
            await watcher.send(kind)
            count()
            await asyncio.sleep(1 / 80)
        watcher.messages.clear()


async def sitting_and_leaving(scene, count):
    await leaving(scene, count, ("sit", "leave"))


async def asking(scene, count):
    async def loop():
        async with client(scene["url"], 0) as http:
            while True:
                await http.get(f"/api/tables/{scene['long']}")
                count()

    await asyncio.gather(*(loop() for _ in range(10)))


async def uploading(scene, count):
    names = ("combining marks", "nested arrays", "empty frames")
    files = [REFUSED[name][0](MAX_RECORD - 10_000) for name in names]
    files.append(longest_game(filled_with(frame(1))))
    for number in range(1_000):
        async with client(scene["url"], number) as http:
            response = await http.post("/api/replay", content=files[number % len(files)])
            assert response.status_code in (200, 400), response.text
            count()


async def killing_workers(scene, count):
    async def download(number):
        async with client(scene["url"], number) as http:
            await http.post("/api/replay", content=str(number))

    server = psutil.Process(scene["pid"])
    for batch in range(1_000):
        downloads = asyncio.gather(*(download(10 * batch + each) for each in range(10)))
        await asyncio.sleep(0.01)
        for child in server.children():
            with suppress(psutil.Error):
                if "to_process" in " ".join(child.cmdline()):
                    child.kill()
                    count()
                    break
        await downloads
        await asyncio.sleep(1)


NUISANCES = {
    "a watcher repeats leave": leaving,
    "a watcher sits and leaves": sitting_and_leaving,
    "ten loops ask after 50 games": asking,
    "the costliest uploads": uploading,
    "workers die under ten callers": killing_workers,
}


def annoy(name, scene, counter, seconds):
    # A real one would be on another machine, and take nothing from these cores.
    os.nice(19)

    def count():
        counter.value += 1

    with suppress(TimeoutError):
        asyncio.run(asyncio.wait_for(NUISANCES[name](scene, count), seconds))


def report(name, quiet, busy, note):
    save, delay = (
        f"{a:.1f} to {b:.1f} ms ({b / a:.1f} times)" for a, b in zip(quiet, busy, strict=True)
    )
    print(f"{name}: save {save}, input delay {delay}; {note}", flush=True)


async def in_play(served):
    mover = await Mover(served.url, served.table(position=str(Game.new(2, 1)), seed=1)).join()
    sliding = asyncio.create_task(mover.slide())
    await mover.until(lambda: mover.delays)
    return mover, sliding


async def beside_nuisances(folder, seconds):
    (long,) = fill_store(folder, tables=1, games=50, prefix="L")
    spawn = multiprocessing.get_context("spawn")
    with Served(folder) as served:
        mover, sliding = await in_play(served)
        scene = {"url": served.url, "code": mover.code, "long": long, "pid": served.process.pid}
        for name in NUISANCES:
            quiet, counter = await mover.measure(seconds), spawn.Value("i", 0)
            nuisance = spawn.Process(target=annoy, args=(name, scene, counter, seconds + 60))
            nuisance.start()
            while not counter.value:
                assert nuisance.is_alive()
                await asyncio.sleep(0.1)
            busy = await mover.measure(seconds)
            assert nuisance.is_alive()
            nuisance.kill()
            children = len(psutil.Process(served.process.pid).children())
            report(name, quiet, busy, f"{counter.value} times, {children} child processes")
        sliding.cancel()


async def beside_a_sweep(folder, seconds):
    def left():
        with closing(sqlite3.connect(folder / FILE)) as db:
            return db.execute("SELECT count(*) FROM tables WHERE code LIKE 'T0%'").fetchone()[0]

    fill_store(folder, tables=1_000, days_old=100)
    os.sync()
    with Served(folder, "--keep-days", "90") as served:
        began, (mover, sliding) = monotonic(), await in_play(served)
        spells, log = [], 0
        while True:
            spell = await mover.measure(2)
            log = max(log, (folder / f"{FILE}-wal").stat().st_size)
            if not left():
                break
            spells.append(spell)
        took, busy = monotonic() - began, tuple(map(median, zip(*spells, strict=True)))
        note = f"done in {took:.0f} s, with a log of at most {log / 1e6:.1f} MB"
        report("a sweep of 1,000 tables", await mover.measure(seconds), busy, note)
        sliding.cancel()


def start_up(empty, full):
    def timed(folder):
        began = monotonic()
        with Served(folder):
            return monotonic() - began

    fill_store(full, tables=1_200)
    os.sync()
    rounds = [(timed(empty), timed(full)) for _ in range(5)]
    small, large = map(median, zip(*rounds, strict=True))
    size = (full / FILE).stat().st_size / 1e9
    print(f"start-up: {small:.2f} s empty, {large:.2f} s with {size:.2f} GB")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=12)
    seconds = parser.parse_args().seconds
    for run in (beside_nuisances, beside_a_sweep):
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(run(Path(folder), seconds))
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        start_up(Path(empty), Path(full))


if __name__ == "__main__":
    main()
