"""How many frames pass from a pointer's movement until the gripped block is drawn a mm on.

python -m benchmarks.browser.latency
"""

from statistics import median

from anyio.from_thread import start_blocking_portal
from playwright.sync_api import sync_playwright

from testkit.browser.chromium import launch
from testkit.browser.person import Person
from testkit.server.measured import serving
from testkit.server.slow_link import SlowLink

MOVES = 12
# Counted after each frame's own callbacks, so that 1 means the first frame drawn.
_COUNT = """block => {
  const where = () => stacko.block(block).centre;
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.frames_taken = new Promise((done) => {
    addEventListener("pointermove", async () => {
      const [from, start] = [where(), performance.now()];
      let frames = 0;
      do {
        await frame();
        frames++;
      } while (Math.hypot(...where().map((cm, axis) => cm - from[axis])) < 0.1 && frames < 200);
      done([frames, performance.now() - start]);
    }, { once: true, capture: true });
  });
}"""


def measure(page):
    page.get_by_role("button", name="Take the tray away").click()
    person = Person(page)
    block = person.await_turn()["matches"][-1]["block"]
    spot = person.find(block)

    def move(pixels):
        person.pointer.move(spot["x"] + spot["dx"] * pixels, spot["y"] + spot["dy"] * pixels)

    person.pointer.down(spot["x"], spot["y"])
    move(8)
    for step in range(MOVES):
        page.wait_for_timeout(1_000)
        page.evaluate(_COUNT, block)
        move(8 if step % 2 else 18)
        yield page.evaluate("frames_taken")


def main():
    with serving() as served, start_blocking_portal() as portal, sync_playwright() as playwright:
        browser = launch(playwright)
        for round_trip in (0.0, 0.150):
            link = SlowLink(served.port, round_trip, jitter=round_trip / 5)
            with portal.wrap_async_context_manager(link):
                page = browser.new_page(viewport={"width": 640, "height": 480})
                page.add_init_script("""localStorage["stacko.picture"] = '"fast"'""")
                page.goto(f"{link.url}/t/{served.table(seats=[{}], seed=1, start=True)}")
                frames, times = zip(*measure(page), strict=True)
                page.close()
            print(
                f"round trip {round_trip * 1000:.0f} ms: a median of {median(frames):g} frames"
                f" ({median(times):.0f} ms), and at most {max(frames)}, in {MOVES} movements"
            )


if __name__ == "__main__":
    main()
