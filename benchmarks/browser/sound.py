"""Renders the game's sounds to one file, and prints the levels and spectrum of each.

python -m benchmarks.browser.sound FILE.wav
"""

import sys
import wave

import numpy as np
from playwright.sync_api import sync_playwright

from testkit.browser import sound
from testkit.browser.chromium import launch


def main(path):
    with sync_playwright() as playwright:
        sounds = sound.render_all(launch(playwright).new_page())
    for name, samples in sounds.items():
        print(
            f"{name:12} peak {sound.peak(samples):5.1f} dB,"
            f" loudest 50 ms {sound.loudest(samples):5.1f} dB,"
            f" centre {sound.centroid(samples):4.0f} Hz,"
            f" {sound.share_on_a_phone(samples):4.0%} in 0.3-6 kHz, {sound.onsets(samples)} onsets"
        )
    with wave.open(path, "wb") as file:
        file.setparams((1, 2, sound.RATE, 0, "NONE", ""))
        file.writeframes((np.concatenate([*sounds.values()]) * 32_767).astype("<i2").tobytes())


if __name__ == "__main__":
    main(*sys.argv[1:])
