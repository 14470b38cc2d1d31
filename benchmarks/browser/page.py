"""What the page costs: bytes to the first playable frame, draw calls, and frames at rest.

python -m benchmarks.browser.page
"""

from playwright.sync_api import sync_playwright

from testkit.browser.chromium import launch
from testkit.browser.person import Person
from testkit.server.measured import serving

_BYTES = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"
_WATCH_CALLS = """
  localStorage["stacko.picture"] = '"best"';
  window.mostCalls = 0;
  setInterval(() => (mostCalls = Math.max(mostCalls, window.stacko?.drawCalls() ?? 0)), 10);
"""


def main():
    with serving() as served, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 640, "height": 480})
        page.add_init_script(_WATCH_CALLS)
        page.goto(f"{served.url}/t/{served.table(seats=[{}] * 10, seed=1, start=True)}")
        page.get_by_role("button", name="Take the tray away").click()
        person = Person(page)
        person.await_turn()
        person.settle()
        print(f"{page.evaluate(_BYTES) / 1000:.0f} kB to the first playable frame, with headers")
        for _ in range(2):
            person.play()
        person.await_turn()
        page.wait_for_timeout(5_000)
        drawn = page.evaluate("stacko.drawn()")
        page.wait_for_timeout(10_000)
        print(f"{page.evaluate('stacko.drawn()') - drawn} frames drawn in 10 s at rest")
        print(f"up to {page.evaluate('mostCalls')} draw calls, shadows included, with ten players")


if __name__ == "__main__":
    main()
