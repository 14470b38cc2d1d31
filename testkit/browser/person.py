"""Plays the real page as a person would: by what it shows, through real input events."""

import itertools
import math
import random
import time

from stacko.geometry import clamp

_STATE = """() => {
  const play = document.querySelector("main.play");
  if (!play?.dataset.phase) return {};
  const matches = [...document.querySelectorAll(".flat-tower .match")].map((button) => ({
    block: Number(button.dataset.block),
    fatal: "fatal" in button.dataset,
    feel: button.dataset.feel ?? null,
  }));
  const moment = document.querySelector(".dock").classList[1];
  return { ...play.dataset, moment, matches, warning: !!document.querySelector(".meter.warning") };
}"""
_BOXES = """(selector) =>
  [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect().toJSON())"""
_FEELS = {"loose": 0, "snug": 1, None: 2, "tight": 3}


class Mouse:
    def __init__(self, page):
        self.page = page
        self.move, self.up = page.mouse.move, page.mouse.up

    def down(self, x, y):
        self.page.mouse.move(x, y)
        self.page.mouse.down()


class Finger:
    def __init__(self, page):
        self._cdp = page.context.new_cdp_session(page)

    def touch(self, kind, *points):
        self.at = points[0] if points else None
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def down(self, x, y):
        self.touch("touchStart", (x, y))

    def move(self, x, y):
        self.touch("touchMove", (x, y))

    def up(self):
        self.touch("touchEnd")


class Person:
    """`reaction` is in seconds, `waver` in pixels and `speed` in pixels a second.

    After tapping `tests` blocks in search of a loose one, a snug one will do.
    """

    def __init__(self, page, *, touch=False, seed=0, reaction=0.0, waver=0.0, speed=100, tests=5):
        self.page = page
        self.pointer = Finger(page) if touch else Mouse(page)
        self.chance = random.Random(seed)
        self.reaction, self.waver, self.speed, self.tests = reaction, waver, speed, tests
        self.stacked = 0

    def see(self):
        return self.page.evaluate(_STATE)

    def wait(self, condition, seconds=90):
        deadline = time.monotonic() + seconds
        while not ((seen := self.see()) and condition(seen)):
            assert time.monotonic() < deadline, f"the page stayed at {seen}"
            time.sleep(0.03)
        return seen

    def await_turn(self):
        """Until there is something to do, or the tower lies on the table."""
        ready = {("take", "choose"), ("stack", "place"), ("name", "name"), ("over", "over")}
        return self.wait(lambda seen: (seen["moment"], seen["phase"]) in ready)

    def play(self, reckless=False):
        """One move. False once the game is over."""
        seen = self.await_turn()
        if seen["moment"] == "over":
            return False
        if seen["moment"] == "take":
            self.take(seen, reckless)
        elif seen["moment"] == "stack":
            self.stack()
        else:
            self.name()
        after = self.wait(lambda now: now["position"] != seen["position"])
        self.stacked += seen["moment"] == "stack" and "fallen" not in after["position"]
        return True

    def take(self, seen, reckless=False):
        """Test for a loose block, pull it, and try another if the tower starts to follow."""
        matches = seen["matches"]
        blocks = [m["block"] for m in matches if m["fatal"] == reckless] or [
            m["block"] for m in matches
        ]
        self.chance.shuffle(blocks)
        feels = {}
        for block in [] if reckless else blocks:
            feels[block] = self.test(block)
            enough = len(feels) >= self.tests and "snug" in feels.values()
            if feels[block] == "loose" or enough or self._moved_on(seen):
                break
        blocks.sort(key=lambda block: _FEELS[feels.get(block)])
        for block in blocks[:3]:
            if self._moved_on(seen) or self.pull(block, heed=not reckless):
                return
        for _ in range(60):
            if self._moved_on(seen):
                return
            self.test(blocks[0])
        self.pull(blocks[0], heed=False)

    def test(self, block):
        before = self.see()["position"]
        spot = self.find(block)
        self.tap(spot["x"], spot["y"])
        time.sleep(0.15)
        seen = self.wait(
            lambda now: (
                now["position"] != before or (now["phase"] == "choose" and _feel(now, block))
            )
        )
        time.sleep(self.reaction)
        return _feel(seen, block)

    def tap(self, x, y):
        self.pointer.down(x, y)
        self.pointer.up()

    def pull(self, block, heed=True, until=None):
        """Drag a block out by its near end. False if it was put back."""
        before = self.see()["position"]
        spot = self.find(block)
        self.pointer.down(spot["x"], spot["y"])
        size = self.page.viewport_size
        travel, last, warned, gripped = 0.0, time.monotonic(), None, False
        while (seen := self.see())["position"] == before:
            now = time.monotonic()
            warned = warned or (now if heed and seen["warning"] else None)
            if warned and now - warned >= self.reaction:
                break
            if until and until(travel):
                return False
            if gripped and seen["phase"] in ("return", "choose"):
                break
            gripped = gripped or seen["phase"] == "pull"
            assert travel < 3000, "the pull never ended"
            travel += self.speed * min(now - last, 0.15)
            last = now
            x, y = (spot[axis] + spot["d" + axis] * travel + self._shake() for axis in "xy")
            self.pointer.move(clamp(x, 2, size["width"] - 2), clamp(y, 2, size["height"] - 2))
            time.sleep(0.015)
        self.pointer.up()
        seen = self.wait(lambda now: now["position"] != before or now["phase"] == "choose")
        return seen["position"] != before

    def drag(self, *corners):
        """Press at the first point, go through the others, and let go."""
        self.pointer.down(*corners[0])
        for start, end in itertools.pairwise(corners):
            steps = math.ceil(math.dist(start, end) / self.speed / 0.05)
            for step in range(1, steps + 1):
                part = step / steps
                self.pointer.move(*(a + (b - a) * part for a, b in zip(start, end, strict=True)))
                time.sleep(0.05)
        self.pointer.up()

    def stack(self):
        self._press_any("button.slot")

    def name(self):
        self._press_any(".colours button:not(.hint)")

    def find(self, block):
        """Where a block's end is, after walking round the tower if it is hidden."""
        for _ in range(24):
            self.settle()
            spot = self.page.evaluate("block => stacko.block(block)", block)
            if spot["visible"]:
                return spot
            self.orbit(45)
        raise AssertionError(f"block {block} cannot be seen from any side")

    def settle(self):
        """Until the picture stands still."""
        self.page.evaluate(
            """async () => {
              for (let drawn = -1; drawn !== stacko.drawn(); ) {
                drawn = stacko.drawn();
                await new Promise(requestAnimationFrame);
                await new Promise(requestAnimationFrame);
              }
            }"""
        )

    def orbit(self, pixels):
        (window,) = self._boxes(".window")
        x, y = window["x"] + 12, window["y"] + 60
        self.pointer.down(x, y)
        self.pointer.move(x + pixels, y)
        self.pointer.up()

    def _press_any(self, selector):
        box = self.chance.choice(self._boxes(selector))
        self.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def _boxes(self, selector):
        return self.page.evaluate(_BOXES, selector)

    def _moved_on(self, seen):
        return self.see()["position"] != seen["position"]

    def _shake(self):
        return self.chance.uniform(-self.waver, self.waver)


def _feel(seen, block):
    return next((match["feel"] for match in seen["matches"] if match["block"] == block), None)
