"""A child who cannot read: it does with a finger whatever the ghost hand does, and nothing else."""

import time

from testkit.browser.person import Finger

# One loop of the hand as it is drawn: when its ring shows, and where the ring is.
_WATCH = """() => {
  const ring = document.querySelector(".ghost i");
  const motions = ring?.closest(".ghost").getAnimations({ subtree: true });
  if (!motions?.length) return null;
  const seen = [];
  for (let ms = 0; ms < motions[0].effect.getTiming().duration; ms += 80) {
    for (const motion of motions) motion.currentTime = ms;
    const { x, y, width, height } = ring.getBoundingClientRect();
    if (getComputedStyle(ring).opacity > 0.9) seen.push([ms / 1000, x + width / 2, y + height / 2]);
  }
  return seen.map(([seconds, x, y]) => [seconds, Math.round(x), Math.round(y)]);
}"""

_PULL_IS_DONE = """() => document.querySelector(".let-go, .play:not([data-phase=pull])")"""
_STARS = """async () => {
  const read = async (path) => (await fetch(path)).json();
  const [player] = (await read("/api/players")).players;
  return player ? (await read(`/api/players/${player.id}`)).trials : {};
}"""


class Mimic:
    def __init__(self, page):
        self.page, self.finger, self.presses = page, Finger(page), 0

    def copy(self):
        """Waits for the hand to show the same thing twice, and does it once."""
        path, before, deadline = None, None, time.monotonic() + 90
        while not path or path != before:
            assert time.monotonic() < deadline, "the ghost hand shows nothing"
            time.sleep(0.4)
            before, path = path, self.page.evaluate(_WATCH)
        size = self.page.viewport_size
        assert all(0 < x < size["width"] and 0 < y < size["height"] for _, x, y in path)
        (first, *start), began = path[0], time.monotonic()
        self.finger.down(*start)
        if path[-1][1:] != start:
            for seconds, x, y in path:
                time.sleep(max(0, seconds - first - (time.monotonic() - began)))
                self.finger.move(x, y)
            # On a busy machine the block lags behind the finger.
            self.page.wait_for_function(_PULL_IS_DONE)
        self.finger.up()
        self.presses += 1

    def learn(self, lessons):
        """From the start page, and yields after each press. In the end it has their stars."""
        self.page.locator(".play-now").tap()
        self.presses += 1
        while len(self.stars()) < lessons:
            assert self.presses < 10 * lessons, f"stuck at {self.page.url}"
            self.copy()
            self.page.wait_for_timeout(300)
            yield

    def stars(self):
        return self.page.evaluate(_STARS)
