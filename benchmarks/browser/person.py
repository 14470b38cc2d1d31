"""Can a person play? A driver works the real page in Chromium through the mouse.

    python -m benchmarks.browser.person

It goes by what the page shows, reacts after 250 ms and wavers by up to 3 pixels. It plays both
seats of a two-player game, and picks among the matches that their level can spare by feel alone.
With `--orbit 70` it walks round the tower, and so pulls from every side.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

from playwright.sync_api import sync_playwright

from testkit.browser.chromium import launch
from testkit.browser.person import Person
from testkit.server.measured import serving


def game(served, orbit, seed):
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 800, "height": 600})
        # Without a graphics chip, anything richer would take the cores from the server.
        page.add_init_script("""localStorage["stacko.picture"] = '"fast"'""")
        page.goto(f"{served.url}/t/{served.table(seats=[{}, {}], seed=seed, start=True)}")
        page.get_by_role("button", name="Take the tray away").click()
        person = Person(page, seed=seed, reaction=0.25, waver=3)
        while person.play():
            if orbit and person.await_turn()["moment"] == "take":
                person.orbit(orbit)
        print(f"seed {seed}: {person.stacked} blocks", flush=True)
        return person.stacked


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--at-once", type=int, default=2)
    parser.add_argument("--orbit", type=int, default=0, help="pixels to turn by before each take")
    options = parser.parse_args()
    with serving() as served, ThreadPoolExecutor(options.at_once) as players:
        stacked = list(players.map(partial(game, served, options.orbit), range(options.games)))
    print(f"median {median(stacked)}; {sum(n >= 15 for n in stacked)} games reached 15 blocks")


if __name__ == "__main__":
    main()
