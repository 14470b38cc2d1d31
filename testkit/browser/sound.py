"""Renders the page's sounds in a browser, from a simulated table's contacts, and measures them."""

import base64
import subprocess
from pathlib import Path

import numpy as np

from stacko.protocol.commands import Stack
from stacko.table import Table
from testkit.physics.towers import FULL, game_of, pull, run
from tools.node import find_npm

RATE = 44_100
_WEB = Path(__file__).parents[2] / "web"
_BUNDLE = "exec --no -- rolldown testkit/soundReel.ts --format iife --name reel"
_SEEDED = "() => { let n = 1; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647; }"


class _HeardTable(Table):
    frames: list

    def advance(self, seconds):
        events = super().advance(seconds)
        reading = self.sight().reading
        self.frames.append((reading.scrape, reading.knock, reading.resistance))
        return events


def _contacts():
    table, heard = _HeardTable(game_of(["###", "##.", *FULL[2:]]), seed=1, gentle=[0]), {}
    table.frames = heard["pull"] = []
    pull(table, 0, 1)
    table.frames = heard["landing"] = []
    run(table, Stack("b"))
    table.frames = []
    pull(table, 4, 1)
    table.frames = heard["crash"] = []
    run(table, through_the_fall=True)
    return heard


def render_all(page):
    """Each sound's samples, by its name."""
    page.evaluate(_SEEDED)
    page.add_script_tag(
        content=subprocess.check_output([find_npm(), *_BUNDLE.split()], cwd=_WEB, text=True)
    )
    takes = {f"{feel} tap": {"tap": feel, "seconds": 0.4} for feel in ("loose", "snug", "tight")}
    for name, frames in _contacts().items():
        takes[name] = {"frames": frames, "seconds": len(frames) / 30 + 0.3}
    takes["calm music"] = {"tightness": 0, "seconds": 14}
    takes["tight music"] = {"tightness": 1, "seconds": 14}
    return {name: _render(page, take) for name, take in takes.items()}


def _render(page, take):
    address = page.evaluate("take => reel.render(take)", take | {"rate": RATE})
    return np.frombuffer(base64.b64decode(address.partition(",")[2]), np.float32)


def peak(samples):
    """In dB below full scale."""
    return 20 * np.log10(np.abs(samples).max())


def loudest(samples):
    """The RMS of the loudest 50 ms, in dB below full scale."""
    window = RATE // 20
    energy = np.cumsum(samples.astype(float) ** 2)
    return 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


def _spectrum(samples):
    power = np.abs(np.fft.rfft(samples)) ** 2
    return np.fft.rfftfreq(len(samples), 1 / RATE), power / power.sum()


def centroid(samples):
    """The spectrum's centre, in Hz."""
    return np.dot(*_spectrum(samples))


def share_on_a_phone(samples):
    """Of its energy, the part between 300 Hz and 6 kHz, which a small speaker can play."""
    pitches, power = _spectrum(samples)
    return power[(pitches > 300) & (pitches < 6_000)].sum()


def onsets(samples):
    """How often the level leaps from one 20 ms to the next."""
    window = RATE // 50
    levels = samples[: len(samples) // window * window].reshape(-1, window).std(axis=1)
    leaps = (levels > 1.3 * np.append(0, levels[:-1])) & (levels > levels.max() / 10)
    return int((leaps & ~np.append(False, leaps[:-1])).sum())
